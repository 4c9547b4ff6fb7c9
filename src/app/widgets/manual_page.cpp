#include "app/widgets/manual_page.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "figures/theme.h"

namespace nimscope {
namespace {

constexpr int margin = 18;

void padTables(const QTextDocument& document, const Theme& theme) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(theme.border);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

}  // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent) {
    document()->setDocumentMargin(margin);
    setOpenExternalLinks(true);
    resized_.setSingleShot(true);
    resized_.setInterval(50);
    connect(&resized_, &QTimer::timeout, this, &ManualPage::fitPictures);
    // Going back also comes here, but not to doSetSource().
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        page_ = url.adjusted(QUrl::RemoveFragment);
        dressBlocks();
        fitPictures();
        scrollToAnchor(url.fragment());
    });
}

QString ManualPage::anchorOf(const QString& heading) {
    static const QRegularExpression signs("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(signs).replace(' ', '-');
}

void ManualPage::doSetSource(const QUrl& url, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(page_.resolved(url), QTextDocument::MarkdownResource);
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    resized_.start();
}

// Qt's Markdown gives a heading no anchor and no room, and sets code apart by its font alone.
void ManualPage::dressBlocks() {
    const Theme theme = Theme::of(palette());
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block.position() == 0 ? 0 : margin);
            format.setBottomMargin(6);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(theme.window);
            format.setNonBreakableLines(false);
        }
        cursor.setBlockFormat(format);
    }
    padTables(*document(), theme);
    edit.endEditBlock();
}

// Each is scaled here, as the browser would do it without smoothing, and garble the text in a screenshot.
void ManualPage::fitPictures() {
    const qreal room = width() - verticalScrollBar()->sizeHint().width() - (3 * margin);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        QTextImageFormat format = cursor.charFormat().toImageFormat();
        if (!format.isValid() || block.text().isEmpty()) {
            continue;
        }
        const QUrl url = page_.resolved(QUrl(format.name()));
        const QImage picture(':' + url.path());
        format.setWidth(std::min<qreal>(room, picture.width()));
        document()->addResource(
            QTextDocument::ImageResource, url,
            picture.scaledToWidth(qRound(format.width() * devicePixelRatioF()), Qt::SmoothTransformation));
        cursor.setCharFormat(format);
    }
}

}  // namespace nimscope
