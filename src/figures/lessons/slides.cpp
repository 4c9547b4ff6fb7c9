// A lesson as slides: a page for the question, and one for each stage of its answer, as the window reveals them.
#include "common/wording.h"
#include "figures/lessons/paper.h"
#include "figures/step_picture.h"
#include "model/explain/explanation.h"

namespace nimscope {
namespace {

// In ems.
constexpr qreal pageWidth = 52;
constexpr qreal margin = 1.6;
constexpr qreal sideWidth = 16.5;

enum class Stage : std::uint8_t { Question, Winner, Values, Moves };

// The pages of one section.
class SlidePainter {
public:
    SlidePainter(const Handout& handout, std::size_t index, const Paper& paper, const Job& job)
        : handout_(handout),
          index_(index),
          section_(handout.sections[index]),
          paper_(paper),
          job_(job),
          parts_(section_, job) {}

    void paint() {
        if (!parts_.asks()) {
            paintPage(Stage::Moves);
            return;
        }
        if (asksForMarks(section_.exercise.question)) {
            graph_ = positionsToMark(section_.exercise, job_);
        }
        for (const Stage stage : {Stage::Question, Stage::Winner, Stage::Values, Stage::Moves}) {
            if (!graph_ || stage == Stage::Question || stage == Stage::Moves) {
                paintPage(stage);
            }
        }
    }

private:
    // The text shrinks until it fits. Returns the height that it takes.
    qreal fitText(QTextDocument& text, const QRectF& area, const QColor& colour) const {
        if (text.isEmpty()) {
            return 0;
        }
        qreal scale = 1;
        for (text.setTextWidth(area.width());
             std::max(text.size().height() / area.height(), text.size().width() / area.width() / 1.01) * scale >
                 1 &&
             scale > 0.02;) {
            scale *= 0.92;
            text.setTextWidth(area.width() / scale);
        }
        painter_->save();
        painter_->translate(area.topLeft());
        painter_->scale(scale, scale);
        SectionParts::paintText(*painter_, text, 0, text.size().height() + em_, colour);
        painter_->restore();
        return text.size().height() * scale;
    }

    // Writes at the top of the area, in at most that share of it, and leaves the rest.
    void write(QRectF& area, const SectionParts::Text& text, qreal share, const QColor& colour) const {
        const qreal height = fitText(*text, {area.topLeft(), QSizeF(area.width(), area.height() * share)}, colour);
        area.setTop(area.top() + height + (height > 0 ? 0.45 * em_ : 0));
    }

    void paintPage(Stage stage) {
        painter_ = &paper_.nextPage();
        const qreal scale = paper_.millimetres.width() / (pageWidth * em_);
        painter_->scale(scale, scale);
        QRectF area = QRectF({}, paper_.millimetres / scale).marginsRemoved(QMarginsF(1, 0.7, 1, 1) * margin * em_);
        PainterCanvas canvas(*painter_, exportTypeface());
        canvas.text(area.bottomRight() + QPointF(0, 0.7 * em_), Qt::AlignRight,
                    QString("%1 / %2").arg(index_ + 1).arg(handout_.sections.size()), theme_.muted, TextSize::Tiny);
        canvas.text(area.bottomLeft() + QPointF(0, 0.7 * em_), Qt::AlignLeft, handout_.title.simplified().left(100),
                    theme_.muted, TextSize::Tiny);
        write(area, SectionParts::plain(section_.title, 1.5, true), 0.15, theme_.text);
        if (!parts_.hasBoard()) {
            paintWords(area, stage);
            return;
        }
        write(area, SectionParts::plain(parts_.rules(), 0.85), 0.16, theme_.muted);
        // The board keeps its place from page to page.
        if (!graph_ || (handout_.notes && !section_.notes.isEmpty()) || !section_.answer.isEmpty()) {
            paintWords({area.right() - (sideWidth * em_), area.top(), sideWidth * em_, area.height()}, stage);
            area.setRight(area.right() - ((sideWidth + 1.2) * em_));
        }
        paintBanner(area, stage);
        paintPictures(area, stage);
    }

    // It is as tall as the question needs, on every page, so that the board below stays put.
    void paintBanner(QRectF& area, Stage stage) const {
        const SectionParts::Text question = parts_.markdown(parts_.question(), true);
        question->setTextWidth(area.width() - (1.6 * em_));
        const qreal headline = std::clamp(question->size().height(), 1.65 * em_, 4.2 * em_);
        const QRectF banner(area.topLeft(), QSizeF(area.width(), headline + ((graph_ ? 0.6 : 1.95) * em_)));
        PainterCanvas(*painter_, exportTypeface())
            .box(banner, 0.4 * em_, stage == Stage::Question ? theme_.accentFill : theme_.winFill);
        QRectF inside = banner.marginsRemoved(QMarginsF(0.8, 0.3, 0.8, 0) * em_);
        if (!graph_) {
            fitText(
                *SectionParts::plain(
                    stage >= Stage::Values ? parts_.whoStarts() + ' ' + parts_.value() : parts_.whoStarts(), 0.9),
                inside.adjusted(0, headline, 0, 0), theme_.muted);
        }
        inside.setHeight(headline + (0.25 * em_));
        fitText(stage == Stage::Question || graph_ ? *question : *SectionParts::plain(parts_.winner(), 1.15, true),
                inside, theme_.text);
        area.setTop(banner.bottom() + (0.3 * em_));
    }

    // Null if the chapter shows none.
    [[nodiscard]] const ChartKind* chartKind() const {
        const ChartKind* kind = chartKindFor(section_.exercise.position, section_.chart);
        if (kind == nullptr || section_.chart == graphFigure) {
            return nullptr;
        }
        const bool worthwhile = !defaultsOf({kind->name, parts_.subject(), {}}).saysLittle;
        return section_.chartOpen.value_or(worthwhile) ? kind : nullptr;
    }

    void paintPictures(QRectF area, Stage stage) const {
        if (graph_) {
            SectionParts::paintGraph(*painter_, area, *graph_, stage == Stage::Moves);
            return;
        }
        FigureSettings settings;
        settings.answers = stage >= Stage::Values;
        settings.bare = stage < Stage::Moves;
        settings.cards = true;
        settings.key = KeyPlace::None;
        const QRectF lower = area.adjusted(0, area.height() / 2, 0, 0);
        const std::optional<GameGraph> graph =
            stage == Stage::Moves && section_.chart == graphFigure && section_.chartOpen.value_or(true)
                ? gameGraph(section_.exercise.position, job_)
                : std::nullopt;
        if (graph) {
            SectionParts::paintGraph(*painter_, lower, *graph, true);
            area.setBottom(lower.top());
        } else if (const ChartKind* kind = stage >= Stage::Values ? chartKind() : nullptr) {
            FigureSettings view = kind->name == section_.chart ? section_.chartView : FigureSettings();
            view.bare = settings.bare;
            view.title = QString();
            parts_.paintFigure(*painter_, lower, kind->name, view, 0.75);
            area.setBottom(lower.top());
        }
        parts_.paintFigure(*painter_, area, boardFigure, settings, 1);
    }

    // The step of Why that comes nearest to the verdict and has a picture, or else the verdict's own.
    void paintReason(QRectF area) const {
        std::vector<Step> steps = explain(*parts_.analysis(), section_.exercise.mover, {CellRef(), {}}, job_);
        std::erase_if(steps, [](const Step& step) { return step.move.has_value(); });
        const auto pictured =
            std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) { return step.picture.index() > 0; });
        if (pictured != steps.rend()) {
            write(area, SectionParts::plain(toQString(pictured->heading), 1, true), 0.15, theme_.text);
            write(area, SectionParts::plain(asParagraph(pictured->sentences), 0.9), 0.35, theme_.text);
            const qreal height = heightOf(pictured->picture, exportTypeface(), area.width());
            const qreal scale = std::min(0.65 * area.height() / height, 1.0);
            painter_->save();
            painter_->translate(area.topLeft());
            painter_->scale(scale, scale);
            PainterCanvas canvas(*painter_, exportTypeface());
            std::visit(StepPicture(canvas, theme_, area.width()), pictured->picture);
            painter_->restore();
            area.setTop(area.top() + (height * scale) + (0.5 * em_));
        }
        write(area, SectionParts::plain(asParagraph(steps.back().sentences), 0.9), 1, theme_.text);
    }

    void paintWords(QRectF area, Stage stage) const {
        if (stage == Stage::Values) {
            paintReason(area);
            return;
        }
        const bool answering = stage == Stage::Moves && (parts_.asks() || section_.notes.isEmpty());
        QStringList texts{handout_.notes && !(answering && !section_.answer.isEmpty()) ? section_.notes : QString(),
                          parts_.asks() ? QString() : section_.wording,
                          stage == Stage::Moves ? section_.answer : QString()};
        texts.removeAll({});
        const bool listsMoves = answering && !graph_ && !parts_.winningMoves(1, {}).isEmpty();
        write(area, parts_.markdown(texts.join("\n\n")), listsMoves ? 0.7 : 1, theme_.text);
        if (listsMoves) {
            const auto lines = static_cast<std::size_t>(std::max((area.height() / (1.25 * em_)) - 2, 3.0));
            write(area, SectionParts::plain(parts_.winningMoves(lines, "\n"), 0.9), 1, theme_.winText);
        }
    }

    const Handout& handout_;
    std::size_t index_;
    const Handout::Section& section_;
    const Paper& paper_;
    const Job& job_;
    SectionParts parts_;
    std::optional<GameGraph> graph_;  // the positions to mark
    Theme theme_ = Theme::of(Theme::lightPalette());
    qreal em_ = exportTypeface().em();
    QPainter* painter_ = nullptr;
};

}  // namespace

void paintSlides(const Handout& handout, const Paper& paper, const Job& job) {
    for (std::size_t index = 0; index < handout.sections.size(); ++index) {
        job.report(index, handout.sections.size());
        SlidePainter(handout, index, paper, job).paint();
    }
}

}  // namespace nimscope
