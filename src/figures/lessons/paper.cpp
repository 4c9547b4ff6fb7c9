#include "figures/lessons/paper.h"

#include <QAbstractTextDocumentLayout>

#include "common/wording.h"
#include "figures/graph_picture.h"
#include "figures/text/markdown.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

SectionParts::Text forPaper(SectionParts::Text text) {
    text->setUseDesignMetrics(true);
    text->setDocumentMargin(0);
    return text;
}

}  // namespace

SectionParts::SectionParts(const Handout::Section& section, const Job& job)
    : section_(section), job_(job), analysis_(std::make_shared<const Analysis>(section.exercise.position, job)) {}

SectionParts::Text SectionParts::plain(const QString& text, qreal scale, bool bold) {
    QFont font = exportTypeface().font(bold ? TextSize::Bold : TextSize::Normal);
    font.setPixelSize(qRound(font.pixelSize() * scale));
    auto document = std::make_unique<QTextDocument>(text);
    document->setDefaultFont(font);
    return forPaper(std::move(document));
}

SectionParts::Text SectionParts::markdown(const QString& text, bool bold) const {
    return forPaper(
        safeMarkdown(text, exportTypeface().font(bold ? TextSize::Bold : TextSize::Normal), section_.formulas));
}

QString SectionParts::rules() const {
    constexpr std::size_t mostGames = 6;
    const Position& position = section_.exercise.position;
    QStringList lines;
    for (const SharedRuleset& game :
         std::span(position.rulesets()).first(std::min(position.rulesets().size(), mostGames))) {
        lines << toQString(ruleWithName(game->description()));
    }
    const Ending ending = endingOf(position);
    const QString last = toQString(position.components().size() > 1 ? ending.inSum : ending.alone);
    return lines.join('\n') + (lines.size() > 1 ? '\n' : ' ') + last;
}

QString SectionParts::whoStarts() const {
    return tr("%1 moves first.").arg(toQString(nameOf(section_.exercise.mover)));
}

QString SectionParts::question() const {
    return section_.wording.trimmed().isEmpty() ? toQString(wordingOf(section_.exercise)) : section_.wording;
}

QString SectionParts::winner() const {
    const std::optional<Player> winner = analysis_->verdict().winner(section_.exercise.mover);
    return winner ? tr("%1 wins.").arg(toQString(nameOf(winner))) : tr("It is a draw.");
}

QString SectionParts::value() const {
    if (const auto& scores = analysis_->verdict().scores) {
        return tr("The final score is %1.").arg(typeset((*scores)[indexOf(section_.exercise.mover)]));
    }
    if (!analysis_->position().hasValues()) {
        return analysis_->worth().empty() ? QString() : tr("It has %1.").arg(toQString(analysis_->worth()));
    }
    return tr("The value is %1.").arg(toQString(analysis_->briefValue()));
}

QString SectionParts::winningMoves(std::size_t most, const QString& separator) const {
    const SumMoveSet& winning = analysis_->winning(section_.exercise.mover);
    QStringList moves;
    for (const SumMove& move : winning.page(0, most)) {
        moves << toQString(describe(analysis_->position(), move));
    }
    if (winning.count() > moves.size()) {
        moves << "…";
    }
    return moves.empty() ? QString()
                         : tr("Winning moves (%1):").arg(typeset(winning.count())) + separator.right(1) +
                               moves.join(separator);
}

void SectionParts::paintFigure(QPainter& painter, const QRectF& area, const QString& name, FigureSettings settings,
                               qreal scale) const {
    // Only the shape and the share of the text count, as the figure is scaled to the area.
    constexpr qreal points = 10;
    const qreal inchesPerUnit = points / 72 / exportTypeface().em();
    settings.width = {area.width() * inchesPerUnit, Length::Unit::Inches};
    settings.height = {area.height() * inchesPerUnit, Length::Unit::Inches};
    settings.fontSize = points * scale;
    settings.transparent = true;
    const Figure figure({name, subject(), settings}, job_);
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / figure.size().width(), area.width() / figure.size().width());
    figure.paint(painter);
    painter.restore();
}

void SectionParts::paintGraph(QPainter& painter, const QRectF& area, const GameGraph& graph, bool solved) {
    const GraphPicture picture(graph, Player::Left, exportTypeface(), area.size());
    GraphPicture::Marks marks = GraphPicture::solutionOf(graph);
    if (!solved) {
        std::ranges::fill(marks.outcomes, std::nullopt);
    }
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(picture.scale(), picture.scale());
    PainterCanvas canvas(painter, exportTypeface());
    picture.paint(canvas, Theme::of(Theme::lightPalette()), {}, marks);
    painter.restore();
}

void SectionParts::paintText(QPainter& painter, QTextDocument& text, qreal top, qreal bottom,
                             const QColor& colour) {
    const qreal em = exportTypeface().em();
    painter.save();
    painter.translate(0, -top);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, colour);
    context.clip = QRectF(0, top, text.size().width(), bottom - top);
    painter.setClipRect(context.clip.adjusted(-em, 0, em, 0));
    text.documentLayout()->draw(&painter, context);
    painter.restore();
}

}  // namespace nimscope
