#pragma once

#include <QTextDocument>
#include <QWidget>
#include <memory>

namespace nimscope {

// A headline of the user's own, with its formulas set. It is as tall as its width makes it.
class MarkdownLabel : public QWidget {
    Q_OBJECT

public:
    explicit MarkdownLabel(QWidget* parent = nullptr);

    void setMarkdown(const QString& markdown, bool formulas);
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::unique_ptr<QTextDocument> laidOut(int width) const;

    QString markdown_;
    bool formulas_ = false;
};

}  // namespace nimscope
