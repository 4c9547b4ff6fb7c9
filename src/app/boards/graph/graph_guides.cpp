// What the graph editor draws over the board: what a click or a drag is about to do, and a line on how to draw.
#include "app/boards/graph/graph_editor.h"
#include "figures/boards/tree/edges.h"

namespace nimscope {
namespace {

// As many as fit, along the top of the card.
void paintHints(Canvas& canvas, const Theme& theme, const QRectF& card, QStringList hints) {
    const qreal em = canvas.typeface().em();
    const auto line = [&] { return hints.join("  ·  "); };
    while (!hints.isEmpty() && canvas.typeface().width(line(), TextSize::Small) > card.width() - (3.2 * em)) {
        hints.removeLast();
    }
    canvas.text({card.center().x(), card.top() + (0.8 * em)}, Qt::AlignHCenter, line(), theme.muted,
                TextSize::Small);
}

void paintHalo(Canvas& canvas, const Theme& theme, const GraphDiagram& diagram, GraphPart part) {
    const qreal em = canvas.typeface().em();
    QColor glow = theme.left;
    glow.setAlphaF(0.25F);
    if (part.isEdge) {
        canvas.shape(diagram.curveOf(part.number).trimmed(diagram.radius(em), diagram.radius(em)).path(), {},
                     {glow, diagram.edgeWidth(em) + (0.4 * em)});
    } else if (!diagram.isGround(part.number)) {
        canvas.disc(diagram.pointOf(part.number), diagram.radius(em) + (0.18 * em), {}, {glow, 0.32 * em});
    }
}

void paintNewVertex(Canvas& canvas, const Theme& theme, const GraphDiagram& diagram, VertexPlace place) {
    canvas.disc(diagram.pointOf(place), diagram.radius(canvas.typeface().em()), {},
                {theme.muted, canvas.typeface().hairline(), true});
}

}  // namespace

QStringList GraphEditor::hintsFor(const GraphDiagram& diagram, CellRef cell) const {
    const Graph::Setup& setup = diagram.setup();
    if (joining_ && joining_->cell == cell) {
        return {tr("Go to the other end and press J"), tr("Esc: cancel")};
    }
    const bool pointed = hovered_.part != Hit::Part::Nothing && hovered_.cell == cell && !hovered_.at.isNull();
    if (!pointed && !pull_ && view().hasFocus() && view().keyboard().showsSpot() &&
        study().selectedCell() == cell) {
        return {tr("N: new vertex"), tr("A: new edge"), tr("J: join"),
                tr("Del: remove"),   tr("L: lay out"),  tr("Shift+arrows: move")};
    }
    if (pointed && hovered_.part == Hit::Part::Spot && diagram.partAt(hovered_.spot).isEdge) {
        return {setup.grounded ? tr("Click to recolour") : tr("Click to select"), tr("Right-click for more")};
    }
    if (pointed && hovered_.part == Hit::Part::Spot && diagram.isGround(diagram.partAt(hovered_.spot).number)) {
        return {tr("Click or drag to grow an edge from the ground")};
    }
    if (pull_ || (pointed && hovered_.part == Hit::Part::Spot)) {
        QStringList hints{tr("Drag to move, or onto a vertex to join"), tr("Shift+drag: new edge")};
        if (!pull_ && (setup.vertexColours || setup.tokens != Graph::Tokens::None)) {
            hints.insert(1, setup.vertexColours ? tr("Click to recolour") : tr("Click for a token"));
        }
        return hints;
    }
    return {tr("Click to add a vertex"), tr("Drag to join or move"), tr("Right-click for more")};
}

void GraphEditor::paintPull(Canvas& canvas, const Theme& theme, const GraphDiagram& diagram,
                            const Pull& pull) const {
    const qreal em = canvas.typeface().em();
    const auto pointOf = [&](const End& end, const End& other) {
        if (end.vertex && diagram.isGround(*end.vertex)) {
            const QPointF top = other.vertex ? diagram.pointOf(*other.vertex) : diagram.pointOf(other.place);
            return QPointF(top.x(), diagram.pointOf(0).y());
        }
        return end.vertex ? diagram.pointOf(*end.vertex) : diagram.pointOf(end.place);
    };
    for (const End& end : {pull.from, pull.to}) {
        end.vertex ? paintHalo(canvas, theme, diagram, {false, *end.vertex})
                   : paintNewVertex(canvas, theme, diagram, end.place);
    }
    const QLineF chord(pointOf(pull.from, pull.to), pointOf(pull.to, pull.from));
    const qreal cut = diagram.radius(em) / std::max(chord.length(), 1.0);
    if (cut >= 0.45) {
        return;
    }
    const QLineF line(chord.pointAt(cut), chord.pointAt(1 - cut));
    if (diagram.setup().grounded) {
        paintEdge(canvas, theme, colourOfNewEdge(diagram.graph()), chord, diagram.edgeWidth(em), 0.35F);
    } else if (diagram.setup().directed) {
        canvas.arrow(line.p1(), line.p2(), {theme.left, 1.3 * diagram.edgeWidth(em)});
    } else {
        canvas.line(line.p1(), line.p2(), {theme.left, 1.3 * diagram.edgeWidth(em)});
    }
}

void GraphEditor::paintOver(Canvas& canvas, const Theme& theme) const {
    for (const CellBox& box : view().boardLayout().cells()) {
        const GraphDiagram* diagram = diagramOf(view(), box.cell);
        if (diagram == nullptr) {
            continue;
        }
        paintHints(canvas, theme, box.card, hintsFor(*diagram, box.cell));
        if (pull_ && pull_->cell == box.cell && !pull_->moves) {
            paintPull(canvas, theme, *diagram, *pull_);
        } else if (joining_ && joining_->cell == box.cell) {
            const std::optional<GraphPart> part = keyboardPart(box.cell);
            const std::size_t to = part && !part->isEdge ? part->number : joining_->vertex;
            paintPull(canvas, theme, *diagram, {box.cell, {joining_->vertex, {}}, {to, {}}});
        } else if (hovered_.cell == box.cell && hovered_.part == Hit::Part::Spot) {
            paintHalo(canvas, theme, *diagram, diagram->partAt(hovered_.spot));
        } else if (hovered_.cell == box.cell && hovered_.part == Hit::Part::Card) {
            paintNewVertex(canvas, theme, *diagram, diagram->placeAt(hovered_.at));
        }
    }
}

}  // namespace nimscope
