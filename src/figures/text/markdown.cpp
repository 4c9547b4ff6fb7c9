#include "figures/text/markdown.h"

#include <QFontInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextEdit>
#include <QTextTable>
#include <ranges>

#include "figures/text/formula_objects.h"

namespace nimscope {
namespace {

// While Markdown is read, a formula is its number between two characters that Unicode keeps out of all text.
constexpr QChar opening(0xfde0);
constexpr QChar closing(0xfde1);

QString withStandIns(const QString& markdown, const std::vector<FormulaSpan>& spans) {
    QString text;
    qsizetype done = 0;
    for (const FormulaSpan& span : spans) {
        text += markdown.mid(done, span.start - done) + opening + QString::number(&span - spans.data()) + closing;
        done = span.start + span.length;
    }
    return text + markdown.mid(done);
}

// What is not understood, or turns out to be in a block of code, comes back as it was typed.
void restoreFormulas(QTextDocument& document, const QString& markdown, const std::vector<FormulaSpan>& spans) {
    static const QRegularExpression standIn(opening + QString("([0-9]+)") + closing);
    auto* objects = new FormulaObjects(&document);
    for (QTextCursor cursor = document.find(standIn); !cursor.isNull(); cursor = document.find(standIn, cursor)) {
        const FormulaSpan& span = spans.at(cursor.selectedText().mid(1).chopped(1).toULongLong());
        QTextBlockFormat block = cursor.blockFormat();
        if (!span.formula || block.hasProperty(QTextFormat::BlockCodeLanguage) || block.nonBreakableLines()) {
            cursor.insertText(markdown.mid(span.start, span.length));
            continue;
        }
        if (span.displayed && cursor.block().text() == cursor.selectedText()) {
            block.setAlignment(Qt::AlignHCenter);
            cursor.setBlockFormat(block);
        }
        objects->insert(cursor, *span.formula, span.displayed);
        if (cursor.currentTable() != nullptr) {
            // A line with no text in it would have neither the font's height nor its baseline.
            QTextCharFormat text = cursor.charFormat();
            text.setObjectType(QTextFormat::NoObject);
            text.setVerticalAlignment(QTextCharFormat::AlignNormal);
            cursor.insertText(QChar(0x200a), text);
        }
    }
}

// As in a book: padded, with rules between the rows and none between the columns.
void ruleTable(QTextTable& table, qreal em) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setTopMargin(0.5 * em);
    format.setBottomMargin(0.7 * em);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat look = cell.format().toTableCellFormat();
        look.setPadding(0.15 * em);
        look.setLeftPadding(0.45 * em);
        look.setRightPadding(0.45 * em);
        look.setBottomBorder(std::max(em / (cell.row() == 0 ? 10 : 25), 1.0));
        look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        look.setBottomBorderBrush(QColor(128, 128, 128, cell.row() == 0 ? 255 : 110));
        cell.setFormat(look);
    }
}

// Images are fetched only when a document is laid out, and this one is not until they are gone.
void restyle(QTextDocument* document, const QFont& font) {
    struct Piece {
        int start;
        int length;
        QTextCharFormat format;
    };
    std::vector<Piece> pieces;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing;
        spacing.setTopMargin(0);
        const qreal gap = block.textList() != nullptr ? 0.25 : 0.5;
        spacing.setBottomMargin(QTextCursor(block).currentTable() != nullptr ? 0
                                                                             : gap * QFontInfo(font).pixelSize());
        QTextCursor(block).mergeBlockFormat(spacing);
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            pieces.push_back({part.fragment().position(), part.fragment().length(), part.fragment().charFormat()});
        }
    }
    QTextCursor cursor(document);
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
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            ruleTable(*table, QFontInfo(font).pixelSize());
        }
    }
}

}  // namespace

std::unique_ptr<QTextDocument> safeMarkdown(const QString& markdown, const QFont& font, bool formulas) {
    // A stand-in that was typed, as itself or as an entity, must not pass for one of ours.
    static const QRegularExpression forged(R"([\x{fde0}\x{fde1}]|&#(0*6499[23]|x0*fde[01]);)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString text = QString(markdown).replace(forged, QChar(QChar::ReplacementCharacter));
    const std::vector<FormulaSpan> spans = formulas ? findFormulas(text) : std::vector<FormulaSpan>();
    auto document = std::make_unique<QTextDocument>();
    document->setDefaultFont(font);
    document->setMarkdown(
        withStandIns(text, spans),
        QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) | QTextDocument::MarkdownNoHTML);
    restyle(document.get(), font);
    if (!spans.empty()) {
        restoreFormulas(*document, text, spans);
    }
    return document;
}

void showMarkdown(QTextEdit& view, const QString& markdown, bool formulas) {
    const QTextDocument* old = view.document()->parent() == &view ? view.document() : nullptr;
    QTextDocument* fresh = safeMarkdown(markdown, view.font(), formulas).release();
    fresh->setParent(&view);
    fresh->setDocumentMargin(10);
    view.setDocument(fresh);
    delete old;
}

}  // namespace nimscope
