#pragma once

#include "figures/boards/board_figure.h"
#include "figures/boards/graph/graph_shape.h"

namespace nimscope {

// A vertex or an edge, by its number in the state.
struct GraphPart {
    bool isEdge = false;
    std::size_t number = 0;

    friend bool operator==(const GraphPart&, const GraphPart&) = default;
};

// Its spots are the vertices and edges that are not gone. Those that a move picks come first. A graph that is too
// large to draw has none.
class GraphDiagram final : public Diagram {
    Q_DECLARE_TR_FUNCTIONS(nimscope::GraphDiagram)

public:
    GraphDiagram(Component game, const BoardOptions& options);

    [[nodiscard]] QSizeF size() const override { return frame_.size(); }
    [[nodiscard]] std::size_t spotCount() const override { return parts_.size(); }
    [[nodiscard]] QRectF areaOf(std::size_t spot) const override;
    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF point) const override;
    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t spot, int key) const override;
    [[nodiscard]] QString nameOf(std::size_t spot) const override;
    [[nodiscard]] Move moveAt(std::size_t spot) const override;
    [[nodiscard]] bool hasPieceOn(std::size_t spot) const override;
    [[nodiscard]] QStringList captions() const override;
    void paint(const Look& look) const override;

    [[nodiscard]] const Graph::Setup& setup() const { return game_.boardAs<Graph>().setup(); }
    [[nodiscard]] GraphState graph() const { return GraphState(*game_.state); }
    [[nodiscard]] GraphPart partAt(std::size_t spot) const { return parts_[spot]; }
    [[nodiscard]] std::optional<std::size_t> spotOf(GraphPart part) const;
    [[nodiscard]] bool isGround(std::size_t vertex) const { return setup().grounded && vertex == 0; }
    // By vertex. Empty if the game has none just now.
    [[nodiscard]] const std::vector<std::string>& vertexLabels() const { return labels_; }

    // These are in the figure's own coordinates.
    using Diagram::unit;
    [[nodiscard]] QPointF pointOf(std::size_t vertex) const { return fromShape(shape_.pointOf(vertex)); }
    [[nodiscard]] QPointF pointOf(VertexPlace place) const;
    [[nodiscard]] GraphShape::Curve curveOf(std::size_t edge) const;
    [[nodiscard]] qreal radius(qreal em) const;
    [[nodiscard]] qreal edgeWidth(qreal em) const;

    // These are the editor's. A place snaps to a fine grid, and stays above the ground.
    [[nodiscard]] const std::vector<std::optional<VertexPlace>>& places() const { return places_; }
    [[nodiscard]] VertexPlace placeAt(QPointF point) const;
    // Shows a vertex at another place while it is dragged, or at its own again.
    void carry(std::size_t vertex, std::optional<VertexPlace> place);

private:
    [[nodiscard]] QPointF fromShape(QPointF point) const { return toFigure(point - frame_.topLeft()); }
    [[nodiscard]] QPointF handleOf(GraphPart part) const;
    [[nodiscard]] bool isOnOffer(GraphPart part) const;
    void findParts();
    void chooseFrame(bool plain);

    Component game_;
    bool editing_;
    std::vector<std::optional<VertexPlace>> places_;
    GraphShape shape_;
    GraphShape resting_;        // with nothing carried
    QRectF frame_{0, 0, 5, 2};  // the part of the shape's plane that is shown
    std::vector<GraphPart> parts_;
    std::vector<std::string> labels_;
};

// A drawing that stands on the ground has a figure of its own, without a card.
[[nodiscard]] const BoardFigure& groundedGraphFigure();

}  // namespace nimscope
