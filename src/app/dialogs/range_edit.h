#pragma once

#include "app/widgets/form.h"
#include "common/range.h"

namespace nimscope {
// Two whole numbers. They are line edits, because Qt's spin boxes cannot count to 10^18.
class RangeEdit : public QWidget {
    Q_OBJECT

public:
    explicit RangeEdit(QWidget* parent = nullptr);

    void setRange(Range range);
    // Throws Error if a field is not a whole number.
    [[nodiscard]] Range range() const;

signals:
    void edited();

private:
    UiForm<Ui::RangeEdit> ui_;
};

}  // namespace nimscope
