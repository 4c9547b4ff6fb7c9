// The graph editor's keys, which are also its context menu.
#include <cmath>

#include "app/boards/graph/graph_editor.h"

namespace nimscope {
namespace {

// Returns a free place near a vertex. A drawing on the ground grows upwards, and any other to the right.
VertexPlace placeBeside(const GraphDiagram& diagram, std::optional<std::size_t> vertex) {
    const VertexPlace centre = (vertex ? diagram.places()[*vertex] : std::nullopt).value_or(VertexPlace());
    const bool grounded = diagram.setup().grounded;
    const auto isFree = [&](VertexPlace place) {
        return (!grounded || place.y > 0) && std::ranges::none_of(diagram.places(), [&](const auto& other) {
                   return other && std::hypot(other->x - place.x, other->y - place.y) < 0.8 * edgeLength;
               });
    };
    const bool onGround = vertex && diagram.isGround(*vertex);
    for (int reach = vertex && !onGround ? edgeLength : 0;; reach += edgeLength) {
        for (const auto& [ahead, aside] : {std::pair(1, 0), {1, 1}, {1, -1}, {0, 1}, {0, -1}, {-1, 0}}) {
            const VertexPlace place =
                grounded
                    ? VertexPlace{centre.x + (aside * reach), onGround ? edgeLength : centre.y + (ahead * reach)}
                    : VertexPlace{centre.x + (ahead * reach), centre.y + (aside * reach)};
            if (isFree(place)) {
                return place;
            }
        }
    }
}

}  // namespace

std::optional<GraphPart> GraphEditor::keyboardPart(CellRef cell) const {
    const GraphDiagram* diagram = diagramOf(view(), cell);
    const std::optional<std::size_t> spot =
        study().selectedCell() == cell ? view().keyboard().spot() : std::nullopt;
    return diagram != nullptr && spot ? std::optional(diagram->partAt(*spot)) : std::nullopt;
}

// These edits change no place, so a graph that is laid out automatically stays so.
CellEditor::Command GraphEditor::changing(const QString& name, Qt::Key key, CellRef cell,
                                          std::function<void(GraphDraft&)> act) {
    return {name, key, [this, name, cell, act = std::move(act)] {
                edit({name}, cell, [&](const State& state) {
                    GraphDraft draft(gameOf(cell).boardAs<Graph>().setup(), GraphState(state));
                    act(draft);
                    return draft.state();
                });
            }};
}

std::optional<CellEditor::Command> GraphEditor::usualCommand(CellRef cell, GraphPart part) {
    const Graph::Setup& setup = gameOf(cell).boardAs<Graph>().setup();
    const GraphState graph(*gameOf(cell).state);
    const std::size_t number = part.number;
    if (part.isEdge && setup.grounded) {
        return changing(tr("Recolour this edge"), Qt::Key_Return, cell,
                        [this, number](GraphDraft& draft) { brush_ = draft.recolourEdge(number); });
    }
    if (part.isEdge) {
        const Command reverse{tr("Reverse this arrow"), Qt::Key_Return, [=, this] {
                                  change(tr("Reverse this arrow"), cell, [=](GraphDraft& draft) {
                                      draft.reverseEdge(number);
                                      return std::nullopt;
                                  });
                              }};
        return setup.directed ? std::optional(reverse) : std::nullopt;
    }
    if (setup.vertexColours) {
        return changing(tr("Recolour this vertex"), Qt::Key_Return, cell,
                        [number](GraphDraft& draft) { draft.recolourVertex(number); });
    }
    if (setup.tokens == Graph::Tokens::Many && graph.tokensOn(number) > 0) {
        return changing(tr("Take a token away"), Qt::Key_Return, cell,
                        [number](GraphDraft& draft) { draft.removeToken(number); });
    }
    if (setup.tokens != Graph::Tokens::None) {
        return changing(tr("Put a token here"), Qt::Key_Return, cell,
                        [number](GraphDraft& draft) { draft.addToken(number); });
    }
    return std::nullopt;
}

void GraphEditor::addVertexCommands(std::vector<Command>& commands, CellRef cell, std::size_t vertex) {
    const GraphDiagram& diagram = *diagramOf(view(), cell);
    commands.push_back(
        {tr("Add an edge to a new vertex"), Qt::Key_A,
         [=, this, place = placeBeside(diagram, vertex)] { connect(cell, {vertex, {}}, {std::nullopt, place}); }});
    if (joining_ && joining_->cell == cell) {
        commands.push_back({tr("End the edge here"), Qt::Key_J, [=, this, from = joining_->vertex] {
                                joining_.reset();
                                connect(cell, {from, {}}, {vertex, {}});
                            }});
    } else {
        commands.push_back({tr("Start an edge here"), Qt::Key_J, [=, this] { joining_ = {cell, vertex}; }});
    }
    if (diagram.setup().loops || diagram.setup().grounded) {
        commands.push_back({tr("Add a loop"), Qt::Key_O, [=, this] { connect(cell, {vertex, {}}, {vertex, {}}); }});
    }
    if (diagram.setup().tokens == Graph::Tokens::Many) {
        commands.push_back(changing(tr("Add one more token"), Qt::Key_T, cell,
                                    [vertex](GraphDraft& draft) { draft.addToken(vertex); }));
    }
}

std::vector<CellEditor::Command> GraphEditor::commandsAt(CellRef cell) {
    const GraphDiagram* diagram = diagramOf(view(), cell);
    if (diagram == nullptr) {
        return {};
    }
    const std::optional<GraphPart> part = keyboardPart(cell);
    const std::optional<std::size_t> vertex = part && !part->isEdge ? std::optional(part->number) : std::nullopt;
    std::vector<Command> commands{{tr("Add a vertex"), Qt::Key_N,
                                   [=, this, place = placeBeside(*diagram, vertex)] { addVertex(cell, place); }}};
    if (vertex) {
        addVertexCommands(commands, cell, *vertex);
    }
    if (diagram->setup().grounded) {
        commands.push_back(
            {CellEditor::tr("Grow an edge from the ground"), Qt::Key_G,
             [=, this, place = placeBeside(*diagram, 0)] { connect(cell, {0, {}}, {std::nullopt, place}); }});
    }
    if (const std::optional<Command> usual = part ? usualCommand(cell, *part) : std::nullopt) {
        commands.push_back(*usual);
    }
    if (part && (diagram->spotCount() > 1 || !diagram->setup().grounded)) {
        const QString name = vertex ? tr("Remove this vertex") : CellEditor::tr("Remove this edge");
        commands.push_back({name, Qt::Key_Delete, [=, this] {
                                change(name, cell, [&](GraphDraft& draft) {
                                    vertex ? draft.removeVertex(*vertex) : draft.removeEdge(part->number);
                                    return std::nullopt;
                                });
                            }});
    }
    commands.push_back(changing(tr("Lay out automatically"), Qt::Key_L, cell, &GraphDraft::forgetPlaces));
    return commands;
}

std::function<void()> GraphEditor::actionOf(CellRef cell, const QKeyEvent& key) {
    static const std::map<int, VertexPlace> nudges{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const std::optional<GraphPart> part = keyboardPart(cell);
    const GraphDiagram* diagram = diagramOf(view(), cell);
    if (part && !part->isEdge && !diagram->isGround(part->number) && nudges.contains(key.key()) &&
        key.modifiers().testFlag(Qt::ShiftModifier)) {
        const VertexPlace from = *diagram->places()[part->number];
        const VertexPlace way = nudges.at(key.key());
        const VertexPlace to = diagram->placeAt(
            diagram->pointOf({from.x + (way.x * edgeLength / 3), from.y + (way.y * edgeLength / 3)}));
        return [=, this, name = diagram->graph().nameOf(part->number)] {
            nudged_ = {name, nudged_.first == name ? nudged_.second : Edit::newGesture()};
            moveVertex(cell, part->number, to, nudged_.second);
        };
    }
    int meant = key.key() == Qt::Key_Backspace ? Qt::Key_Delete : key.key();
    meant = joining_ && isEnter(key) ? Qt::Key_J : meant;
    std::function<void()> action = CellEditor::actionOf(cell, QKeyEvent(QEvent::KeyPress, meant, Qt::NoModifier));
    if (!action) {
        return nullptr;
    }
    return [this, cell, action = std::move(action)] {
        // From now on, the board shows where the keys act.
        view().keyboard().follow({.part = Hit::Part::Card, .cell = cell, .at = {}}, true);
        hovered_ = {};
        action();
    };
}

}  // namespace nimscope
