#pragma once

#include <QTextBrowser>
#include <QTimer>

namespace nimscope {

// Shows the Markdown pages of docs/ as a browser would: pictures fit the width, and a link can lead to a heading.
class ManualPage final : public QTextBrowser {
public:
    explicit ManualPage(QWidget* parent);

    // Unlike source(), this is up to date while sourceChanged() is emitted. It has no heading.
    [[nodiscard]] const QUrl& page() const { return page_; }
    // Returns the name by which a link refers to a heading, such as "the-format".
    [[nodiscard]] static QString anchorOf(const QString& heading);

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void dressBlocks();
    void fitPictures();

    QUrl page_;
    QTimer resized_;
};

}  // namespace nimscope
