#include "app/boards/graph/graph_editor.h"

#include <QGuiApplication>

namespace nimscope {

GraphDiagram* diagramOf(BoardView& view, CellRef cell) {
    const CellBox* box = view.boardLayout().find(cell);
    auto* diagram = box != nullptr ? dynamic_cast<GraphDiagram*>(box->diagram.get()) : nullptr;
    return diagram != nullptr && isDrawn(diagram->graph()) ? diagram : nullptr;
}

void GraphEditor::click(const Hit& hit) {
    const GraphDiagram* diagram = diagramOf(view(), hit.cell);
    if (diagram == nullptr) {
        return;
    }
    if (hit.part != Hit::Part::Spot) {
        addVertex(hit.cell, diagram->placeAt(hit.at));
        return;
    }
    const GraphPart part = diagram->partAt(hit.spot);
    const std::optional<Joining> begun = std::exchange(joining_, std::nullopt);
    if (begun && begun->cell == hit.cell && !part.isEdge) {
        connect(hit.cell, {begun->vertex, {}}, {part.number, {}});
    } else if (!part.isEdge && diagram->isGround(part.number)) {
        const int x = hit.at.isNull() ? 0 : diagram->placeAt(hit.at).x;
        connect(hit.cell, {0, {}}, {std::nullopt, {x, edgeLength}});
    } else {
        // So that it is plain what Delete would remove.
        view().keyboard().follow(hit, true);
        const std::optional<Command> usual = usualCommand(hit.cell, part);
        if (usual && (!part.isEdge || diagram->setup().grounded)) {
            usual->run();
        }
    }
}

void GraphEditor::hover(const Hit& hit) {
    const Hit before = std::exchange(hovered_, hit);
    if (diagramOf(view(), before.cell) != nullptr || diagramOf(view(), hit.cell) != nullptr) {
        view().viewport()->update();
    }
}

std::optional<GraphEditor::Pull> GraphEditor::pullOf(const Hit& from, const Hit& to) const {
    const GraphDiagram* diagram = diagramOf(view(), from.cell);
    if (diagram == nullptr || to.part == Hit::Part::Nothing || to.cell != from.cell ||
        (from.part == Hit::Part::Spot && diagram->partAt(from.spot).isEdge)) {
        return std::nullopt;
    }
    const auto endAt = [diagram](const Hit& hit) -> End {
        const bool onVertex = hit.part == Hit::Part::Spot && !diagram->partAt(hit.spot).isEdge;
        return {onVertex ? std::optional(diagram->partAt(hit.spot).number) : std::nullopt,
                diagram->placeAt(hit.at)};
    };
    Pull pull{from.cell, endAt(from), endAt(to)};
    const bool draws = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) || !pull.from.vertex ||
                       diagram->isGround(*pull.from.vertex);
    pull.moves = !draws && (!pull.to.vertex || pull.to.vertex == pull.from.vertex);
    return pull;
}

void GraphEditor::drag(const Hit& from, const Hit& to) {
    cancel();
    pull_ = pullOf(from, to);
    if (pull_ && pull_->moves) {
        diagramOf(view(), from.cell)->carry(*pull_->from.vertex, pull_->to.place);
    }
}

void GraphEditor::drop(const Hit& from, const Hit& to) {
    cancel();
    const std::optional<Pull> pull = pullOf(from, to);
    if (!pull) {
        return;
    }
    const VertexPlace start = pull->from.place;
    if (pull->moves) {
        moveVertex(pull->cell, *pull->from.vertex, pull->to.place);
    } else if (!pull->from.vertex && !pull->to.vertex &&
               std::hypot(start.x - pull->to.place.x, start.y - pull->to.place.y) < edgeLength / 2.0) {
        addVertex(pull->cell, start);  // a click that slipped
    } else {
        connect(pull->cell, pull->from, pull->to);
    }
}

void GraphEditor::cancel() {
    if (GraphDiagram* diagram = pull_ && pull_->moves ? diagramOf(view(), pull_->cell) : nullptr) {
        diagram->carry(*pull_->from.vertex, std::nullopt);
    }
    pull_.reset();
    joining_.reset();
    hovered_ = {};
}

void GraphEditor::change(const QString& name, CellRef cell, const Change& change, int gesture) {
    const GraphDiagram* diagram = diagramOf(view(), cell);
    if (diagram == nullptr) {
        return;
    }
    GraphDraft draft(diagram->setup(), diagram->graph());
    for (std::size_t vertex = 0; vertex < diagram->places().size(); ++vertex) {
        draft.place(vertex, diagram->places()[vertex]);
    }
    const std::optional<std::size_t> focus = change(draft);
    if (!edit({name, gesture}, cell, [&](const State&) { return draft.state(); }) || !focus) {
        return;
    }
    if (const GraphDiagram* changed = diagramOf(view(), cell)) {
        const std::size_t vertex = changed->graph().find(draft.nameOf(*focus)).value_or(0);
        view().keyboard().setSpot(changed->spotOf({false, vertex}).value_or(0));
    }
}

// A drawing in one colour goes on in that colour.
EdgeColour GraphEditor::colourOfNewEdge(GraphState graph) const {
    for (std::size_t edge = 1; edge < graph.edges(); ++edge) {
        if (graph.edge(edge).colour != graph.edge(0).colour) {
            return brush_;
        }
    }
    return graph.edges() > 0 ? graph.edge(0).colour : brush_;
}

void GraphEditor::connect(CellRef cell, End from, End to) {
    const EdgeColour colour = colourOfNewEdge(GraphState(*study().position()[cell.component].state));
    change(tr("Add an edge"), cell, [&](GraphDraft& draft) {
        const std::size_t first = from.vertex ? *from.vertex : draft.addVertex(from.place);
        const std::size_t second = to.vertex ? *to.vertex : draft.addVertex(to.place);
        draft.join(first, second, colour);
        return second;
    });
}

void GraphEditor::addVertex(CellRef cell, VertexPlace place) {
    change(tr("Add a vertex"), cell, [&](GraphDraft& draft) { return draft.addVertex(place); });
}

void GraphEditor::moveVertex(CellRef cell, std::size_t vertex, VertexPlace place, int gesture) {
    change(
        tr("Move a vertex"), cell,
        [&](GraphDraft& draft) {
            draft.place(vertex, place);
            return vertex;
        },
        gesture);
}

}  // namespace nimscope
