#pragma once

#include <QPainterPath>

#include "model/boards/graph/graph.h"

namespace nimscope {

// Where the vertices of a graph lie and how its edges run, in lengths of an edge, with y downwards. The ground is
// the line y = 0.
class GraphShape {
public:
    // A cubic Bézier curve, from the centre of one vertex to that of the other.
    struct Curve {
        std::array<QPointF, 4> points;
        bool straight = true;

        [[nodiscard]] QPointF at(qreal share) const;
        // Returns what is left when so much is cut from each end.
        [[nodiscard]] Curve trimmed(qreal start, qreal end) const;
        [[nodiscard]] QPainterPath path() const;
        [[nodiscard]] qreal distanceTo(QPointF point) const;
    };

    GraphShape() = default;
    GraphShape(const Graph::Setup& setup, GraphState graph, const std::vector<std::optional<VertexPlace>>& places);

    [[nodiscard]] QPointF pointOf(std::size_t vertex) const { return points_[vertex]; }
    [[nodiscard]] const Curve& curveOf(std::size_t edge) const { return curves_[edge]; }
    // Returns the box around the centres of the vertices and all of the edges.
    [[nodiscard]] QRectF bounds() const;

private:
    [[nodiscard]] QLineF chordOf(const GraphEdge& edge) const;
    [[nodiscard]] qreal bendPastVertices(const GraphEdge& edge, const QLineF& chord) const;
    [[nodiscard]] Curve loopAt(GraphState graph, std::size_t vertex, std::size_t earlier) const;
    [[nodiscard]] bool isGround(std::size_t vertex) const { return grounded_ && vertex == 0; }

    bool grounded_ = false;
    bool rooted_ = false;  // the ground has a place, at which the edges near it meet
    qreal right_ = 0;      // where the loops on the ground begin
    std::vector<QPointF> points_;
    std::vector<Curve> curves_;
};

}  // namespace nimscope
