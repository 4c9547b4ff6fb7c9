#pragma once

#include <QCoreApplication>
#include <QPainter>
#include <QTextDocument>

#include "figures/export/figure.h"
#include "figures/lessons/handout.h"

// What worksheets and slides share.
namespace nimscope {

struct Paper {
    QSizeF millimetres;
    // Begins a page, and returns its painter, which measures in millimetres.
    std::function<QPainter&()> nextPage;
};

void paintWorksheet(const Handout& handout, const Paper& paper, const Job& job);
void paintSlides(const Handout& handout, const Paper& paper, const Job& job);

// Sets the parts of one section, in the units of exportTypeface().
class SectionParts {
    Q_DECLARE_TR_FUNCTIONS(nimscope::SectionParts)

public:
    using Text = std::unique_ptr<QTextDocument>;

    SectionParts(const Handout::Section& section, const Job& job);

    [[nodiscard]] const std::shared_ptr<const Analysis>& analysis() const { return analysis_; }
    [[nodiscard]] FigureSubject subject() const {
        return {analysis_->position(), section_.exercise.mover, analysis_};
    }
    [[nodiscard]] bool hasBoard() const { return !section_.exercise.position.empty(); }
    [[nodiscard]] bool asks() const { return hasBoard() && section_.exercise.question != Question::None; }

    [[nodiscard]] static Text plain(const QString& text, qreal scale = 1, bool bold = false);
    [[nodiscard]] Text markdown(const QString& text, bool bold = false) const;
    // The name and the rule of each game on the board.
    [[nodiscard]] QString rules() const;
    [[nodiscard]] QString whoStarts() const;
    // In the author's words, if there are any. It is Markdown.
    [[nodiscard]] QString question() const;
    [[nodiscard]] QString winner() const;
    [[nodiscard]] QString value() const;
    [[nodiscard]] QString winningMoves(std::size_t most, const QString& separator) const;

    // These fill `area`. The figure's text is `scale` times the usual size.
    void paintFigure(QPainter& painter, const QRectF& area, const QString& name, FigureSettings settings,
                     qreal scale) const;
    static void paintGraph(QPainter& painter, const QRectF& area, const GameGraph& graph, bool solved);
    // From `top` down to `bottom` of the text, with the first at the painter's origin.
    static void paintText(QPainter& painter, QTextDocument& text, qreal top, qreal bottom, const QColor& colour);

private:
    const Handout::Section& section_;
    const Job& job_;
    std::shared_ptr<const Analysis> analysis_;
};

}  // namespace nimscope
