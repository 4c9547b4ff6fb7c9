// A lesson as a worksheet, a sheet for each student of a class, or the answer key of either.
#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "figures/lessons/paper.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

constexpr qreal textPoints = 10;
constexpr qreal marginMillimetres = 16;
constexpr QColor grey(70, 70, 70);

// A piece of a section, measured before it is placed: text, a picture, or room to write.
struct Block {
    qreal height = 0;
    SectionParts::Text text = {};
    QColor colour = Qt::black;
    std::function<void(QPainter&, const QRectF&)> paint = {};
};

class WorksheetPainter {
    Q_DECLARE_TR_FUNCTIONS(nimscope::WorksheetPainter)

public:
    WorksheetPainter(const Handout& handout, const Paper& paper)
        : handout_(handout),
          paper_(paper),
          page_((paper.millimetres - (QSizeF(2, 2) * marginMillimetres)) * unitsPerMillimetre_) {}

    void paint(const Job& job) {
        if (!handout_.sheets.empty() && !isKey()) {
            for (std::size_t index = 0; index < handout_.sheets.size(); ++index) {
                job.report(index, handout_.sheets.size());
                paintSheet(index, job);
            }
            return;
        }
        beginWithHeading();
        place(measured(SectionParts::plain(handout_.origin, 0.92), grey));
        for (std::size_t index = 0; index < handout_.sheets.size(); ++index) {
            job.report(index, handout_.sheets.size());
            paintKeyOfSheet(index, job);
        }
        if (!isKey() && handout_.roomToWrite) {
            place(measured(SectionParts::plain(tr("Name: ______________________"), 0.92)));
            y_ += em_;
        }
        for (std::size_t index = 0; index < handout_.sections.size(); ++index) {
            job.report(index, handout_.sections.size());
            const SectionParts parts(handout_.sections[index], job);
            placeTogether(blocksOf(parts, index, job), index == 0);
        }
    }

private:
    void beginWithHeading() {
        turnPage();
        place(measured(SectionParts::plain(heading(), 1.6, true)));
    }

    // They stay on one page if they can, but do not leave a heading alone on the page before.
    void placeTogether(const std::vector<Block>& blocks, bool first) {
        qreal height = 0;
        for (const Block& block : blocks) {
            height += block.height;
        }
        if (y_ + height > page_.height() && height <= page_.height() && !first) {
            turnPage();
        }
        for (const Block& block : blocks) {
            place(block);
        }
        y_ += 1.2 * em_;
    }

    [[nodiscard]] QString nameOfSheet(std::size_t index) const {
        const QString& student = handout_.sheets[index].student;
        return student.isEmpty() ? tr("Sheet %1").arg(index + 1) : tr("Sheet %1: %2").arg(index + 1).arg(student);
    }

    [[nodiscard]] static Handout::Section sectionOf(const Exercise& exercise) {
        Handout::Section section;
        section.exercise = exercise;
        return section;
    }

    // The exercises are of one game, so its rules come once.
    void paintSheet(std::size_t index, const Job& job) {
        const Handout::Sheet& sheet = handout_.sheets[index];
        footer_ = tr("Sheet %1").arg(index + 1);
        pageNumber_ = 0;
        beginWithHeading();
        place(measured(SectionParts::plain(sheet.student.isEmpty() ? nameOfSheet(index) + "        " +
                                                                         tr("Name: ______________________")
                                                                   : nameOfSheet(index))));
        for (std::size_t number = 1; number <= sheet.exercises.size(); ++number) {
            const Handout::Section section = sectionOf(sheet.exercises[number - 1]);
            const SectionParts parts(section, job);
            const Question question = section.exercise.question;
            if (number == 1) {
                place(measured(SectionParts::plain(parts.rules(), 0.92), grey));
                y_ += em_;
            }
            std::vector<Block> blocks;
            blocks.push_back(
                measured(SectionParts::plain(QString::number(number) + ". " + parts.question(), 1.1, true)));
            if (!asksForMarks(question) && question != Question::FindValue) {
                blocks.push_back(measured(SectionParts::plain(parts.whoStarts(), 0.92)));
            }
            if (question != Question::MarkHeaps) {
                blocks.push_back(boardOf(parts));
            }
            blocks.push_back(asksForMarks(question) ? markingOf(section.exercise, job) : Block{3 * em_});
            placeTogether(blocks, number == 1);
        }
    }

    [[nodiscard]] static QString briefAnswerOf(const SectionParts& parts, Question question) {
        if (question == Question::WhoWins) {
            return parts.whoStarts() + ' ' + parts.winner();
        }
        return question == Question::FindValue ? parts.value()
                                               : parts.whoStarts() + ' ' + parts.winningMoves(60, "; ");
    }

    // A line for each exercise, so that a whole class can be marked from a few pages.
    void paintKeyOfSheet(std::size_t index, const Job& job) {
        std::vector<Block> blocks;
        blocks.push_back(measured(SectionParts::plain(nameOfSheet(index), 1.2, true)));
        int number = 0;
        for (const Exercise& exercise : handout_.sheets[index].exercises) {
            const Handout::Section section = sectionOf(exercise);
            const QString lead = QString("%1.  %2  —  ").arg(++number).arg(exactText(exercise.position));
            const SectionParts parts(section, job);
            const bool marks = asksForMarks(exercise.question);
            blocks.push_back(measured(SectionParts::plain(
                lead + (marks ? parts.question() : briefAnswerOf(parts, exercise.question)), 0.92)));
            if (marks) {
                blocks.push_back(markingOf(exercise, job));
            }
        }
        placeTogether(blocks, index == 0);
    }

    [[nodiscard]] bool isKey() const { return handout_.kind == Handout::Kind::Key; }

    [[nodiscard]] QString heading() const {
        if (!isKey()) {
            return handout_.title;
        }
        return handout_.title.isEmpty() ? tr("Answer key") : tr("%1: answer key").arg(handout_.title);
    }

    [[nodiscard]] Block measured(SectionParts::Text text, const QColor& colour = Qt::black) const {
        text->setTextWidth(page_.width());
        const qreal height = text->isEmpty() ? 0 : text->size().height() + (0.3 * em_);
        return {height, std::move(text), colour};
    }

    // The written answer names the winner, as a rule, and once is enough.
    [[nodiscard]] static QString solutionOf(const SectionParts& parts, const Handout::Section& section) {
        const bool named = section.answer.contains(parts.winner().chopped(1));
        QStringList lines{named ? parts.value() : parts.winner() + ' ' + parts.value(),
                          parts.winningMoves(24, "; ")};
        lines.removeAll({});
        return lines.join('\n');
    }

    [[nodiscard]] Block boardOf(const SectionParts& parts) const {
        FigureSettings settings;
        settings.answers = isKey() && parts.asks();
        settings.cards = true;  // with the names of squares and edges, by which moves are given
        settings.key = KeyPlace::Right;
        return {.height = (hasDiagram(parts.analysis()->position()) ? 52 : 38) * unitsPerMillimetre_,
                .paint = [&parts, settings](QPainter& painter, const QRectF& area) {
                    parts.paintFigure(painter, area, boardFigure, settings, 0.9);
                }};
    }

    [[nodiscard]] Block markingOf(const Exercise& exercise, const Job& job) const {
        GameGraph graph = positionsToMark(exercise, job);
        const auto nodes = static_cast<qreal>(graph.nodes.size());
        const qreal perNode = hasDiagram(exercise.position) ? 6 : 1.3;  // each is then a small board
        const qreal millimetres =
            exercise.question == Question::MarkHeaps ? 20 + (0.7 * nodes) : 30 + (perNode * nodes);
        return {.height = std::min(millimetres * unitsPerMillimetre_, page_.height()),
                .paint = [graph = std::move(graph), solved = isKey()](QPainter& painter, const QRectF& area) {
                    SectionParts::paintGraph(painter, area, graph, solved);
                }};
    }

    [[nodiscard]] std::vector<Block> blocksOf(const SectionParts& parts, std::size_t index, const Job& job) const {
        const Handout::Section& section = handout_.sections[index];
        const bool marks = parts.asks() && asksForMarks(section.exercise.question);
        std::vector<Block> blocks;
        blocks.push_back(
            measured(SectionParts::plain(QString::number(index + 1) + ". " + section.title, 1.2, true)));
        blocks.push_back(measured(parts.markdown(handout_.notes ? section.notes : QString())));
        if (parts.hasBoard()) {
            blocks.push_back(measured(
                SectionParts::plain(marks ? parts.rules() : parts.rules() + ' ' + parts.whoStarts(), 0.92), grey));
        }
        if (parts.hasBoard() && section.exercise.question != Question::MarkHeaps) {
            blocks.push_back(boardOf(parts));
        }
        if (parts.asks() || !section.wording.isEmpty()) {
            blocks.push_back(measured(parts.markdown(parts.question(), true)));
        }
        if (marks) {
            blocks.push_back(markingOf(section.exercise, job));
        } else if (parts.asks() && isKey()) {
            blocks.push_back(measured(SectionParts::plain(solutionOf(parts, section))));
        } else if ((parts.asks() || !section.wording.isEmpty()) && handout_.roomToWrite && !isKey()) {
            blocks.push_back({5 * em_});
        }
        blocks.push_back(measured(parts.markdown(isKey() ? numberedHints(section.hints) : QString()), grey));
        blocks.push_back(measured(parts.markdown(isKey() && !section.answer.trimmed().isEmpty()
                                                     ? "**" + tr("Answer") + "**\n\n" + section.answer
                                                     : QString())));
        return blocks;
    }

    void turnPage() {
        painter_ = &paper_.nextPage();
        painter_->translate(marginMillimetres, marginMillimetres);
        painter_->scale(1 / unitsPerMillimetre_, 1 / unitsPerMillimetre_);
        y_ = 0;
        PainterCanvas canvas(*painter_, exportTypeface());
        const qreal foot = page_.height() + (2 * em_);
        canvas.text({page_.width() / 2, foot}, Qt::AlignHCenter, QString::number(++pageNumber_), Qt::darkGray,
                    TextSize::Small);
        if (!footer_.isEmpty()) {
            canvas.text({page_.width(), foot}, Qt::AlignRight, footer_, Qt::black, TextSize::Bold);
        }
    }

    void paintText(const Block& block, qreal top, qreal bottom) {
        painter_->translate(0, y_);
        SectionParts::paintText(*painter_, *block.text, top, bottom, block.colour);
        painter_->translate(0, -y_);
        y_ += bottom - top;
    }

    // Text is cut between lines only.
    void place(const Block& block) {
        if (!block.text) {
            if (block.paint && y_ + block.height > page_.height()) {
                turnPage();
            }
            if (block.paint) {
                block.paint(*painter_, QRectF(0, y_, page_.width(), block.height));
            }
            y_ += block.height;
            return;
        }
        qreal top = 0;
        for (QTextBlock paragraph = block.text->begin(); paragraph.isValid() && block.height > 0;
             paragraph = paragraph.next()) {
            const qreal paragraphTop = block.text->documentLayout()->blockBoundingRect(paragraph).top();
            for (int index = 0; index < paragraph.layout()->lineCount(); ++index) {
                const QRectF line = paragraph.layout()->lineAt(index).rect().translated(0, paragraphTop);
                if (y_ + line.bottom() - top > page_.height()) {
                    paintText(block, top, line.top());
                    turnPage();
                    top = line.top();
                }
            }
        }
        paintText(block, top, block.height);
    }

    const Handout& handout_;
    const Paper& paper_;
    qreal em_ = exportTypeface().em();
    qreal unitsPerMillimetre_ = em_ / textPoints * 72 / 25.4;
    QSizeF page_;  // inside the margins
    QPainter* painter_ = nullptr;
    qreal y_ = 0;
    int pageNumber_ = 0;
    QString footer_ = isKey() ? tr("Answer key") : QString();
};

}  // namespace

void paintWorksheet(const Handout& handout, const Paper& paper, const Job& job) {
    WorksheetPainter(handout, paper).paint(job);
}

}  // namespace nimscope
