#include "figures/boards/graph/graph_shape.h"

#include <QLineF>
#include <algorithm>
#include <cmath>
#include <map>

#include "figures/boards/graph/auto_layout.h"

namespace nimscope {
namespace {

using Curve = GraphShape::Curve;

constexpr int samples = 24;

QPointF between(QPointF from, QPointF to, qreal share) { return from + ((to - from) * share); }

// The curve's polar form, which gives its points and the control points of any piece of it.
QPointF blossom(const std::array<QPointF, 4>& p, qreal a, qreal b, qreal c) {
    const QPointF middle = between(p[1], p[2], a);
    return between(between(between(p[0], p[1], a), middle, b), between(middle, between(p[2], p[3], a), b), c);
}

// Returns the share of the way along the line at which it is nearest to the point.
qreal shareNearest(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const qreal square = QPointF::dotProduct(along, along);
    return square > 0 ? std::clamp(QPointF::dotProduct(point - line.p1(), along) / square, 0.0, 1.0) : 0;
}

QPointF normalOf(const QLineF& line) {
    return line.length() > 0 ? QPointF(line.dy(), -line.dx()) / line.length() : QPointF(0, -1);
}

Curve bent(const QLineF& chord, QPointF aside) {
    const QPointF pull = aside * 4 / 3;
    return {{chord.p1(), chord.pointAt(1.0 / 3) + pull, chord.pointAt(2.0 / 3) + pull, chord.p2()}, aside.isNull()};
}

}  // namespace

QPointF Curve::at(qreal share) const { return blossom(points, share, share, share); }

Curve Curve::trimmed(qreal start, qreal end) const {
    const auto shareBeyond = [this](qreal tip, qreal distance) {
        qreal inside = tip;
        qreal outside = 0.5;
        for (int halving = 0; halving < 12; ++halving) {
            const qreal middle = (inside + outside) / 2;
            (QLineF(at(tip), at(middle)).length() < distance ? inside : outside) = middle;
        }
        return inside;
    };
    const qreal a = shareBeyond(0, start);
    const qreal b = shareBeyond(1, end);
    return {{at(a), blossom(points, a, a, b), blossom(points, a, b, b), at(b)}, straight};
}

QPainterPath Curve::path() const {
    QPainterPath path(points[0]);
    straight ? path.lineTo(points[3]) : path.cubicTo(points[1], points[2], points[3]);
    return path;
}

qreal Curve::distanceTo(QPointF point) const {
    const int pieces = straight ? 1 : samples;
    qreal least = std::numeric_limits<qreal>::infinity();
    for (int piece = 0; piece < pieces; ++piece) {
        const QLineF line(at(static_cast<qreal>(piece) / pieces), at((piece + 1.0) / pieces));
        least = std::min(least, QLineF(line.pointAt(shareNearest(line, point)), point).length());
    }
    return least;
}

GraphShape::GraphShape(const Graph::Setup& setup, GraphState graph,
                       const std::vector<std::optional<VertexPlace>>& places)
    : grounded_(setup.grounded), rooted_(setup.grounded && places.front()) {
    for (const std::optional<VertexPlace>& place : places) {
        QPointF point = place ? QPointF(place->x, -place->y) / edgeLength : QPointF();
        if (grounded_) {
            point.setY(points_.empty() ? 0 : std::min(point.y(), -0.25));
        }
        points_.push_back(point);
        right_ = place ? std::max(right_, point.x() + 1) : right_;
    }
    // Edges between the same two vertices fan out.
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::size_t>> bundles;
    for (std::size_t edge = 0; edge < graph.edges(); ++edge) {
        const GraphEdge ends = graph.edge(edge);
        bundles[std::minmax(ends.from, ends.to)].push_back(edge);
    }
    curves_.resize(graph.edges());
    for (const auto& [ends, bundle] : bundles) {
        const GraphEdge first{ends.first, ends.second};
        const QLineF across = chordOf(first);
        const qreal detour = first.from == first.to ? 0 : bendPastVertices(first, across);
        const auto others = static_cast<qreal>(bundle.size() - 1);
        for (std::size_t at = 0; at < bundle.size(); ++at) {
            const qreal bend = detour + ((static_cast<qreal>(at) - (others / 2)) * 0.32);
            curves_[bundle[at]] = first.from == first.to
                                      ? loopAt(graph, first.from, at)
                                      : bent(chordOf(graph.edge(bundle[at])), normalOf(across) * bend);
        }
    }
}

// An edge from the ground stands upright, unless it is near the ground's own place.
QLineF GraphShape::chordOf(const GraphEdge& edge) const {
    const auto endAt = [this](std::size_t vertex, std::size_t other) {
        const bool meets = rooted_ && std::abs(points_[other].x() - points_[0].x()) < 1.05;
        return isGround(vertex) && !meets ? QPointF(points_[other].x(), 0) : points_[vertex];
    };
    return {endAt(edge.from, edge.to), endAt(edge.to, edge.from)};
}

// An edge that ran through a vertex would seem to end there.
qreal GraphShape::bendPastVertices(const GraphEdge& edge, const QLineF& chord) const {
    for (std::size_t vertex = 0; vertex < points_.size(); ++vertex) {
        const qreal share = shareNearest(chord, points_[vertex]);
        const QPointF off = points_[vertex] - chord.pointAt(share);
        if (vertex != edge.from && vertex != edge.to && !isGround(vertex) && share > 0.1 && share < 0.9 &&
            std::hypot(off.x(), off.y()) < (grounded_ ? 0.12 : 0.25)) {
            return (0.25 + (0.1 * std::min(chord.length(), 8.0))) *
                   (QPointF::dotProduct(off, normalOf(chord)) > 0.02 ? -1 : 1);
        }
    }
    return 0;
}

// A loop points away from the vertex's other edges. Those on the ground stand in a row.
Curve GraphShape::loopAt(GraphState graph, std::size_t vertex, std::size_t earlier) const {
    QPointF base = points_[vertex];
    QPointF away(0, -0.05);
    qreal size = (grounded_ ? 0.75 : 0.85) + (0.3 * static_cast<qreal>(earlier));
    if (isGround(vertex)) {
        base = {right_ + (0.7 * static_cast<qreal>(earlier)), 0};
        size = 0.9;
    }
    for (std::size_t number = 0; number < graph.edges() && !isGround(vertex); ++number) {
        const GraphEdge edge = graph.edge(number);
        const QLineF chord = chordOf(edge);
        if ((edge.from == vertex || edge.to == vertex) && chord.length() > 0) {
            away += (chord.p1() - chord.p2()) / chord.length() * (edge.from == vertex ? 1 : -1);
        }
    }
    const QPointF aside = normalOf({{}, away}) * size;
    const QPointF tip = base + QPointF(-aside.y(), aside.x());
    return {{base, tip + (aside * 0.85), tip - (aside * 0.85), base}, false};
}

QRectF GraphShape::bounds() const {
    QPolygonF all(QList<QPointF>(points_.begin() + (grounded_ && points_.size() > 1 ? 1 : 0), points_.end()));
    for (const Curve& curve : curves_) {
        for (int sample = 0; sample <= samples && !curve.straight; ++sample) {
            all << curve.at(static_cast<qreal>(sample) / samples);
        }
    }
    return all.boundingRect();
}

}  // namespace nimscope
