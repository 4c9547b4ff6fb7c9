#include "figures/markdown.h"

#include <QFontInfo>
#include <QTextBlock>
#include <QTextCursor>
#include <ranges>

namespace nimscope {

// Images are fetched only when a document is laid out, and this one is not until they are gone.
std::unique_ptr<QTextDocument> safeMarkdown(const QString& markdown, const QFont& font) {
    auto document = std::make_unique<QTextDocument>();
    document->setDefaultFont(font);
    document->setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                        QTextDocument::MarkdownNoHTML);
    struct Piece {
        int start;
        int length;
        QTextCharFormat format;
    };
    std::vector<Piece> pieces;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing;
        spacing.setTopMargin(0);
        spacing.setBottomMargin(QFontInfo(font).pixelSize() * (block.textList() != nullptr ? 0.25 : 0.5));
        QTextCursor(block).mergeBlockFormat(spacing);
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            pieces.push_back({part.fragment().position(), part.fragment().length(), part.fragment().charFormat()});
        }
    }
    QTextCursor cursor(document.get());
    for (auto& [start, length, format] : pieces | std::views::reverse) {
        cursor.setPosition(start);
        cursor.setPosition(start + length, QTextCursor::KeepAnchor);
        if (format.isImageFormat()) {
            cursor.insertText('[' + format.stringProperty(QTextFormat::ImageAltText) + ']', QTextCharFormat());
            continue;
        }
        // Qt pins code to the size of the desktop's fixed font, which would not grow for a projector.
        for (const int property : {QTextFormat::FontPointSize, QTextFormat::FontPixelSize, QTextFormat::IsAnchor,
                                   QTextFormat::AnchorHref}) {
            format.clearProperty(property);
        }
        if (format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)) {
            format.setFontFamilies(font.families());
            format.setFontFixedPitch(false);
            format.setFontWeight(QFont::DemiBold);
        }
        cursor.setCharFormat(format);
    }
    return document;
}

}  // namespace nimscope
