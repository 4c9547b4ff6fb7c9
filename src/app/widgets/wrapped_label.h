#pragma once

#include <QLabel>
#include <map>

namespace nimscope {

// A paragraph of plain text. Layouts ask for its height again and again, and QLabel would set the text each time.
class WrappedLabel : public QLabel {
public:
    explicit WrappedLabel(QWidget* parent = nullptr);

    [[nodiscard]] int heightForWidth(int width) const override;

private:
    mutable std::tuple<QString, QFont, QMargins> measured_;
    mutable std::map<int, int> heights_;  // of that, by width
};

}  // namespace nimscope
