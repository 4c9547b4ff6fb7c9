#include "figures/boards/graph/auto_layout.h"

#include <QPolygonF>
#include <QTransform>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "figures/boards/graph/graphviz.h"
#include "model/boards/graph/named_graphs.h"
#include "model/support/recent_results.h"

namespace nimscope {
namespace {

// In lengths of an edge, with y upwards.
using Points = std::vector<QPointF>;
using Links = std::vector<LayoutLink>;
using Places = std::vector<std::optional<VertexPlace>>;

// Without loops.
Links linksOf(GraphState graph) {
    Links links;
    for (std::size_t number = 0; number < graph.edges(); ++number) {
        if (const GraphEdge edge = graph.edge(number); edge.from != edge.to) {
            links.push_back({edge.from, edge.to});
        }
    }
    return links;
}

// Clockwise from the top.
Points ring(std::size_t vertices) {
    const qreal step = 2 * std::numbers::pi / static_cast<qreal>(vertices);
    const qreal radius = vertices > 2 ? std::max(0.5 / std::sin(step / 2), 0.9) : 1;
    Points points;
    for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
        const qreal angle = step * (static_cast<qreal>(vertex) - (vertices % 2 == 0 ? 0.5 : 0));
        points.emplace_back(radius * std::sin(angle), radius * std::cos(angle));
    }
    return points;
}

Points orRing(Points points, std::size_t vertices) { return points.empty() ? ring(vertices) : std::move(points); }

Points layOutNamed(const NamedGraph& named, GraphState graph) {
    using enum NamedGraph::Family;
    if (named.family == Cycle || named.family == Complete) {
        return ring(graph.vertices());
    }
    if (named.family == Star) {
        Points points = ring(named.size);
        points.insert(points.begin(), QPointF());
        return points;
    }
    // A long path winds to and fro.
    const Count columns = named.family == Grid ? named.columns : std::max<Count>(12, named.size / 8);
    Points points(graph.vertices());
    for (std::size_t at = 0; at < points.size(); ++at) {
        const Count row = at / columns;
        const Count column = named.family == Path && row % 2 == 1 ? columns - 1 - (at % columns) : at % columns;
        points[named.family == Grid ? *graph.find(NamedGraph::nameInGrid(row, column)) : at] = {
            static_cast<qreal>(column), -static_cast<qreal>(row)};
    }
    return points;
}

// Turns the drawing so that it is widest from side to side, as a board is, with its first vertex on the left.
Points lyingFlat(Points points) {
    QPointF mean;
    for (const QPointF point : points) {
        mean += point / static_cast<qreal>(points.size());
    }
    qreal wider = 0;
    qreal slant = 0;
    for (QPointF& point : points) {
        point -= mean;
        wider += (point.x() * point.x()) - (point.y() * point.y());
        slant += 2 * point.x() * point.y();
    }
    const QTransform turn = QTransform().rotateRadians(-std::atan2(slant, wider) / 2);
    const qreal flip = turn.map(points.front()).x() > 0 ? -1 : 1;
    for (QPointF& point : points) {
        point = turn.map(point) * flip;
    }
    return points;
}

// Returns whether there is no cycle, and the arrows skip so few layers that dot is quick and clear.
bool suitsLayers(std::size_t vertices, const Links& links) {
    std::vector<std::size_t> depths(vertices);
    for (bool changed = true; std::exchange(changed, false);) {
        for (const LayoutLink& link : links) {
            if (depths[link.to] <= depths[link.from]) {
                depths[link.to] = depths[link.from] + 1;
                changed = true;
            }
        }
        if (std::ranges::max(depths) > 16) {
            return false;
        }
    }
    std::size_t length = 0;
    for (const LayoutLink& link : links) {
        length += depths[link.to] - depths[link.from];
    }
    return length <= 200;
}

Points layOutFreely(const Graph::Setup& setup, GraphState graph) {
    if (const std::optional<NamedGraph> named = setup.directed ? std::nullopt : NamedGraph::matching(graph)) {
        return layOutNamed(*named, graph);
    }
    const Links links = linksOf(graph);
    if (!setup.directed || !suitsLayers(graph.vertices(), links)) {
        return lyingFlat(orRing(graphvizLayout(graph.vertices(), links, LayoutStyle::Springs), graph.vertices()));
    }
    Points points = orRing(graphvizLayout(graph.vertices(), links, LayoutStyle::Layers), graph.vertices());
    for (QPointF& point : points) {
        point = {-1.25 * point.y(), -point.x()};
    }
    return points;
}

// Returns how many edges lie between each vertex and the ground. A part that floats starts at 1.
std::vector<int> heightsOf(std::size_t vertices, const Links& links) {
    std::vector<int> heights(vertices, -1);
    for (std::size_t root = 0; root < vertices; ++root) {
        if (heights[root] >= 0) {
            continue;
        }
        heights[root] = root == 0 ? 0 : 1;
        std::vector<std::size_t> queue{root};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const LayoutLink& link : links) {
                const std::size_t other = link.from == queue[next] ? link.to : link.from;
                if ((link.from == queue[next] || link.to == queue[next]) && heights[other] < 0) {
                    heights[other] = heights[queue[next]] + 1;
                    queue.push_back(other);
                }
            }
        }
    }
    return heights;
}

Points layOutStanding(GraphState graph) {
    Links links = linksOf(graph);
    const std::vector<int> heights = heightsOf(graph.vertices(), links);
    for (LayoutLink& link : links) {
        if (std::pair(heights[link.from], link.from) > std::pair(heights[link.to], link.to)) {
            std::swap(link.from, link.to);
        }
        link.level = heights[link.from] == heights[link.to];
    }
    // So that dot has the floating parts in their layers too.
    for (std::size_t vertex = 1; vertex < graph.vertices(); ++vertex) {
        if (heights[vertex] == 1) {
            links.push_back({0, vertex});
        }
    }
    // dot is slow at many edges within a layer.
    if (links.size() > 100) {
        std::erase_if(links, [](const LayoutLink& link) { return link.level; });
    }
    Points points = orRing(graphvizLayout(graph.vertices(), links, LayoutStyle::Layers), graph.vertices());
    for (std::size_t vertex = 0; vertex < points.size(); ++vertex) {
        points[vertex].setY(heights[vertex]);
    }
    return points;
}

// The two feet of a cycle meet in one point of the ground, so that a triangle looks like one.
std::optional<VertexPlace> placeOfGround(GraphState graph, const Places& places) {
    Links links = linksOf(graph);
    std::set<std::size_t> tops;
    std::erase_if(links, [&](const LayoutLink& link) {
        if (link.from == 0 || link.to == 0) {
            tops.insert(link.from + link.to);
        }
        return link.from == 0 || link.to == 0;
    });
    if (tops.size() != 2) {
        return std::nullopt;
    }
    const std::size_t first = *tops.begin();
    const std::size_t second = *tops.rbegin();
    links.push_back({0, first});
    // Without its own foot, the second starts again from 1 unless it hangs on the first.
    return heightsOf(graph.vertices(), links)[second] > 1
               ? std::optional(VertexPlace{(places[first]->x + places[second]->x) / 2, 0})
               : std::nullopt;
}

Places automaticPlaces(const Graph::Setup& setup, GraphState graph) {
    const Points points = setup.grounded ? layOutStanding(graph) : layOutFreely(setup, graph);
    QPointF centre = QPolygonF(QList<QPointF>(points.begin(), points.end())).boundingRect().center();
    centre.setY(setup.grounded ? 0 : centre.y());
    Places places;
    for (const QPointF point : points) {
        const QPoint rounded = ((point - centre) * edgeLength).toPoint();
        places.emplace_back(VertexPlace{rounded.x(), rounded.y()});
    }
    if (setup.grounded) {
        places.front() = placeOfGround(graph, places);
    }
    return places;
}

// Returns all that the automatic layout depends on.
State keyOf(const Graph::Setup& setup, GraphState graph) {
    State key{Count{setup.directed}, Count{setup.grounded}, graph.vertices()};
    for (const Count code : graph.edgeCodes()) {
        key.push_back(code & ~graph_code::gone & ~graph_code::colour);
    }
    for (std::size_t vertex = 0; vertex < graph.vertices(); ++vertex) {
        key.push_back(std::hash<std::string>()(graph.nameOf(vertex)));
    }
    return key;
}

bool isCrowded(const Places& places, VertexPlace place) {
    return std::ranges::any_of(places, [place](const std::optional<VertexPlace>& other) {
        return other && std::hypot(other->x - place.x, other->y - place.y) < edgeLength / 2.0;
    });
}

}  // namespace

Places placesOf(const Graph::Setup& setup, GraphState graph) {
    Places places;
    for (std::size_t vertex = 0; vertex < graph.vertices(); ++vertex) {
        places.push_back(graph.placeOf(vertex));
    }
    const std::size_t first = setup.grounded ? 1 : 0;
    const auto placed = static_cast<std::size_t>(std::ranges::count_if(
        std::span(places).subspan(first), [](const auto& place) { return place.has_value(); }));
    if (first + placed == places.size()) {
        return places;
    }
    static const RecentResults<State, Places> known;
    const State key = keyOf(setup, graph);
    std::shared_ptr<const Places> automatic = known.find(key);
    if (!automatic) {
        automatic = known.keep(key, automaticPlaces(setup, graph), key.size());
    }
    if (placed == 0) {
        return *automatic;
    }
    for (std::size_t vertex = first; vertex < places.size(); ++vertex) {
        VertexPlace place = *(*automatic)[vertex];
        while (!places[vertex] && isCrowded(places, place)) {
            place.x += edgeLength / 2;
        }
        places[vertex] = places[vertex].value_or(place);
    }
    return places;
}

}  // namespace nimscope
