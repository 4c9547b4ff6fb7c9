#include "app/boards/graph/graph_editor.h"
#include "app/boards/spot_picker.h"
#include "model/solve/graphs/graph_values.h"

namespace nimscope {
namespace {

// A vertex or an edge is one pick. A token is picked and then its target, unless the target alone says which move
// is meant.
class GraphPicker final : public SpotPicker {
public:
    using SpotPicker::SpotPicker;

    [[nodiscard]] bool isMidMove() const override { return picked_.has_value(); }

    void drag(const Hit& from, const Hit& to) override {
        if (from.part == Hit::Part::Spot && holdsToken(from.cell, from.spot)) {
            picked_ = {from.cell, {from.spot}};
        }
        hover(to.cell == from.cell && picked_ ? to : from);
    }

    void drop(const Hit& from, const Hit& to) override {
        const bool onBoard = from.part == Hit::Part::Spot && to.part == Hit::Part::Spot && to.cell == from.cell;
        if (onBoard && picked_ && to.spot != from.spot) {
            const SumMove move = slideTowards(to.spot);
            cancel();
            match().attempt(move);
            return;
        }
        cancel();
        if (onBoard && to.spot == from.spot) {
            click(from);
        }
    }

    void cancel() override {
        picked_.reset();
        SpotPicker::cancel();
    }

    void decorate(Scene& scene) const override {
        if (picked_) {
            scene.picked = picked_;
            scene.move.reset();
        }
        SpotPicker::decorate(scene);
    }

    [[nodiscard]] QString prompt(CellRef cell) const override {
        const Component& game = position()[cell.component];
        if (!isDrawn(GraphState(*game.state))) {
            return MovePicker::tr("%1: choose a move from the list");
        }
        const std::array prompts{MovePicker::tr("%1: pick a vertex with a ring"),
                                 MovePicker::tr("%1: pick an edge"),
                                 picked_ ? MovePicker::tr("%1: pick the vertex to slide to")
                                         : MovePicker::tr("%1: pick a token, or drag it along an arrow")};
        return prompts[static_cast<std::size_t>(game.boardAs<Graph>().setup().pick)];
    }

protected:
    [[nodiscard]] std::vector<SumMove> movesAt(CellRef cell, std::size_t spot) const override {
        const GraphDiagram* diagram = diagramOf(view(), cell);
        if (diagram != nullptr && diagram->setup().vertexColours) {
            const std::size_t vertex = diagram->partAt(spot).number;
            const Player role = position()[cell.component].roleOf(match().study().mover());
            // The other colour is legal only in the game's impartial version.
            return {{cell.component, graphs::colouring(vertex, role)},
                    {cell.component, graphs::colouring(vertex, opponent(role))}};
        }
        if (diagram == nullptr || diagram->setup().pick != Graph::Pick::Slide) {
            return SpotPicker::movesAt(cell, spot);
        }
        if (picked_ && picked_->cell == cell) {
            return {slideTowards(spot)};
        }
        const std::size_t vertex = diagram->partAt(spot).number;
        std::vector<SumMove> moves = legal().allIn(cell);
        std::erase_if(moves, [&, token = holdsToken(cell, spot)](const SumMove& move) {
            return (token ? slideFrom(move.move) : slideTo(move.move)) != vertex;
        });
        if (const std::vector<std::size_t> tokens = diagram->graph().occupied(); moves.empty() && !tokens.empty()) {
            moves.push_back({cell.component, sliding(tokens.size() == 1 ? tokens.front() : vertex, vertex)});
        }
        return moves.empty() ? SpotPicker::movesAt(cell, spot) : moves;
    }

    void pickSpot(CellRef cell, std::size_t spot) override {
        const std::vector<SumMove> moves = movesAt(cell, spot);
        const std::optional<Scene::Picked> held = std::exchange(picked_, std::nullopt);
        const bool begun = held && held->cell == cell;
        if (begun && !legal().contains(moves.front()) && holdsToken(cell, spot)) {
            // The same token drops the move, and another starts a new one.
            if (held->spots.front() != spot) {
                picked_ = {cell, {spot}};
            }
        } else if (!begun && moves.size() > 1 && holdsToken(cell, spot)) {
            picked_ = {cell, {spot}};
        } else {
            choose(moves);
        }
    }

private:
    [[nodiscard]] bool holdsToken(CellRef cell, std::size_t spot) const {
        const GraphDiagram* diagram = diagramOf(view(), cell);
        return diagram != nullptr && diagram->hasPieceOn(spot);
    }

    [[nodiscard]] SumMove slideTowards(std::size_t spot) const {
        const GraphDiagram& diagram = *diagramOf(view(), picked_->cell);
        return {picked_->cell.component,
                sliding(diagram.partAt(picked_->spots.front()).number, diagram.partAt(spot).number)};
    }

    std::optional<Scene::Picked> picked_;
};

}  // namespace

template <>
Controls makeControls<Graph>() {
    return controlsOf<GraphEditor, GraphPicker>;
}

}  // namespace nimscope
