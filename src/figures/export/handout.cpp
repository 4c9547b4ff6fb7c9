#include "figures/export/handout.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>

#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "figures/export/figure.h"
#include "figures/markdown.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

constexpr qreal textPoints = 10;
constexpr qreal marginMillimetres = 16;

// A piece of a section, measured before it is placed.
struct Block {
    std::unique_ptr<QTextDocument> text;
    std::optional<Figure> board;
    qreal height = 0;
};

class HandoutPainter {
    Q_DECLARE_TR_FUNCTIONS(nimscope::HandoutPainter)

public:
    HandoutPainter(const Handout& handout, QPagedPaintDevice& device) : handout_(handout), device_(device) {
        const QSizeF paper = device.pageLayout().fullRect(QPageLayout::Millimeter).size();
        page_ = (paper - QSizeF(2, 2) * marginMillimetres) * unitsPerMillimetre_;
        if (paper.width() < 100 || paper.height() < 100) {
            throw badInput(phrase("Figure", "a handout's page must be at least 100 mm each way"));
        }
        if (!painter_.begin(&device)) {
            throw badInput(phrase("Figure", "the printer could not be started"));
        }
        const qreal scale = device.logicalDpiX() / 25.4 / unitsPerMillimetre_;
        painter_.scale(scale, scale);
        painter_.translate(QPointF(1, 1) * marginMillimetres * unitsPerMillimetre_);
    }

    void paint(const Job& job) {
        if (!handout_.title.isEmpty()) {
            place(plain(handout_.title, 1.6, true));
        }
        for (std::size_t index = 0; index < handout_.sections.size(); ++index) {
            job.report(index, handout_.sections.size());
            const std::vector<Block> blocks = blocksOf(handout_.sections[index], index + 1, job);
            qreal height = 0;
            for (const Block& block : blocks) {
                height += block.height;
            }
            if (y_ + height > page_.height() && height <= page_.height()) {
                turnPage();  // a section stays in one piece if it can
            }
            for (const Block& block : blocks) {
                place(block);
            }
            y_ += 1.2 * em_;
        }
        paintPageNumber();
    }

private:
    [[nodiscard]] Block measured(std::unique_ptr<QTextDocument> text) const {
        text->setUseDesignMetrics(true);
        text->setDocumentMargin(0);
        text->setTextWidth(page_.width());
        const qreal height = text->size().height() + (0.4 * em_);
        return {std::move(text), std::nullopt, height};
    }

    [[nodiscard]] Block plain(const QString& text, qreal scale = 1, bool bold = false) const {
        auto document = std::make_unique<QTextDocument>(text);
        QFont font = typeface_.font(bold ? TextSize::Bold : TextSize::Normal);
        font.setPixelSize(qRound(em_ * scale));
        document->setDefaultFont(font);
        return measured(std::move(document));
    }

    [[nodiscard]] Block boardOf(std::shared_ptr<const Analysis> analysis, Player mover) const {
        FigureSettings settings;
        settings.width = {page_.width() / unitsPerMillimetre_};
        settings.height = {hasWalkedBoard(analysis->position()) ? 52.0 : 38.0};
        settings.fontSize = 9;
        settings.transparent = true;
        settings.answers = handout_.answers;
        return {nullptr, Figure(boardFigure, std::move(analysis), mover, settings),
                settings.height.amount * unitsPerMillimetre_};
    }

    static QString questionOf(const Exercise& exercise) {
        const QString mover = toQString(nameOf(exercise.mover));
        if (exercise.question == Question::None) {
            return tr("%1 moves first. Who wins? If %1 does, find a winning move.").arg(mover);
        }
        return (exercise.question == Question::WhoWins ? tr("%1 moves first. Who wins?")
                                                       : tr("%1 moves first. Find a winning move."))
            .arg(mover);
    }

    static QString solutionOf(const Analysis& analysis, Player mover) {
        const SumMoveSet& winning = analysis.winning(mover);
        QStringList lines{
            tr("%1 wins. The value is %2.")
                .arg(toQString(nameOf(analysis.verdict().winner(mover))), toQString(analysis.briefValue()))};
        QStringList moves;
        for (const SumMove& move : winning.page(0, 24)) {
            moves << toQString(describe(analysis.position(), move));
        }
        if (!moves.empty()) {
            lines << tr("Winning moves (%1): %2")
                         .arg(typeset(winning.count()),
                              moves.join("; ") + (winning.count() > moves.size() ? "; …" : ""));
        }
        return lines.join('\n');
    }

    [[nodiscard]] std::vector<Block> blocksOf(const Handout::Section& section, std::size_t number,
                                              const Job& job) const {
        std::vector<Block> blocks;
        const auto addMarkdown = [&](const QString& markdown) {
            if (!markdown.trimmed().isEmpty()) {
                blocks.push_back(measured(safeMarkdown(markdown, typeface_.font(TextSize::Normal))));
            }
        };
        blocks.push_back(plain(QString::number(number) + ". " + section.title, 1.2, true));
        addMarkdown(section.notes);
        if (!section.exercise.position.empty()) {
            const auto analysis = std::make_shared<const Analysis>(section.exercise.position, job);
            blocks.push_back(boardOf(analysis, section.exercise.mover));
            blocks.push_back(plain(questionOf(section.exercise), 1, true));
            blocks.push_back(handout_.answers ? plain(solutionOf(*analysis, section.exercise.mover))
                                              : plain("\n"));  // room to write
        }
        if (handout_.answers) {
            addMarkdown(section.answer);
        }
        return blocks;
    }

    void paintPageNumber() {
        PainterCanvas(painter_, typeface_)
            .text({page_.width() / 2, page_.height() + (2 * em_)}, Qt::AlignHCenter, QString::number(pageNumber_),
                  Qt::darkGray, TextSize::Small);
    }

    void turnPage() {
        paintPageNumber();
        device_.newPage();
        ++pageNumber_;
        y_ = 0;
    }

    // Down to `bottom` of the text. It is cut between lines only.
    void paintText(QTextDocument& text, qreal top, qreal bottom) {
        painter_.save();
        painter_.translate(0, y_ - top);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        context.clip = QRectF(0, top, page_.width(), bottom - top);
        painter_.setClipRect(context.clip.adjusted(-em_, 0, em_, 0));
        text.documentLayout()->draw(&painter_, context);
        painter_.restore();
        y_ += bottom - top;
    }

    void place(const Block& block) {
        if (block.board) {
            if (y_ + block.height > page_.height()) {
                turnPage();
            }
            painter_.save();
            painter_.translate(0, y_);
            const qreal scale = page_.width() / block.board->size().width();
            painter_.scale(scale, scale);
            block.board->paint(painter_);
            painter_.restore();
            y_ += block.height;
            return;
        }
        qreal top = 0;
        for (QTextBlock paragraph = block.text->begin(); paragraph.isValid(); paragraph = paragraph.next()) {
            const qreal paragraphTop = block.text->documentLayout()->blockBoundingRect(paragraph).top();
            for (int index = 0; index < paragraph.layout()->lineCount(); ++index) {
                const QRectF line = paragraph.layout()->lineAt(index).rect().translated(0, paragraphTop);
                if (y_ + line.bottom() - top > page_.height()) {
                    paintText(*block.text, top, line.top());
                    turnPage();
                    top = line.top();
                }
            }
        }
        paintText(*block.text, top, block.height);
    }

    const Handout& handout_;
    QPagedPaintDevice& device_;
    Typeface typeface_ = exportTypeface();
    qreal em_ = typeface_.em();
    qreal unitsPerMillimetre_ = em_ / textPoints * 72 / 25.4;
    QPainter painter_;
    QSizeF page_;  // inside the margins
    qreal y_ = 0;
    int pageNumber_ = 1;
};

}  // namespace

void paintHandout(const Handout& handout, QPagedPaintDevice& device, const Job& job) {
    HandoutPainter(handout, device).paint(job);
}

Content handoutPdf(Handout handout, const QPageSize& page) {
    return [handout = std::move(handout), page](const ByteSink& sink, const Job& job) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setCreator("Nimscope");
        writer.setTitle(handout.title);
        writer.setPageLayout({page, QPageLayout::Portrait, {}});
        paintHandout(handout, writer, job);
        sink(buffer.buffer().toStdString());
    };
}

}  // namespace nimscope
