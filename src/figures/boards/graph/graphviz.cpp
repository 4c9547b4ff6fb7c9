#include "figures/boards/graph/graphviz.h"

#include <gvc.h>

#include <memory>
#include <mutex>
#include <string>

#include "model/import/graph_files.h"

namespace nimscope {
namespace {

constexpr qreal pointsPerInch = 72;

// Older releases of Graphviz take their strings as char*.
void declare(Agraph_t* graph, int kind, std::string name, std::string value) {
    agattr(graph, kind, name.data(), value.data());
}

}  // namespace

std::vector<QPointF> graphvizLayout(std::size_t vertices, const std::vector<LayoutLink>& links, LayoutStyle style) {
    const std::scoped_lock lock(graphvizMutex());
    static GVC_t* const context = gvContext();
    const bool layers = style == LayoutStyle::Layers;
    const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(
        agopen(std::string("g").data(), layers ? Agstrictdirected : Agstrictundirected, nullptr), agclose);
    // No edges are routed, and no text is measured. The limits on rounds keep the largest graphs quick.
    for (const auto& [name, value] : {std::pair("splines", "none"),
                                      {"nodesep", "0.8"},
                                      {"ranksep", "0.8"},
                                      {"maxiter", "150"},
                                      {"mclimit", "0.5"},
                                      {"nslimit", "5"}}) {
        declare(graph.get(), AGRAPH, name, value);
    }
    if (!layers) {
        declare(graph.get(), AGRAPH, "pack", "24");
    }
    declare(graph.get(), AGNODE, "shape", "point");
    declare(graph.get(), AGNODE, "label", "");
    declare(graph.get(), AGNODE, "width", "0.2");
    declare(graph.get(), AGEDGE, "minlen", "1");
    std::vector<Agnode_t*> nodes;
    nodes.reserve(vertices);
    for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
        nodes.push_back(agnode(graph.get(), std::to_string(vertex).data(), 1));
    }
    for (const LayoutLink& link : links) {
        Agedge_t* edge = agedge(graph.get(), nodes[link.from], nodes[link.to], nullptr, 1);
        if (edge != nullptr && link.level) {
            agset(edge, std::string("minlen").data(), std::string("0").data());
        }
    }
    std::vector<QPointF> points;
    if (gvLayout(context, graph.get(), layers ? "dot" : "neato") == 0) {
        for (Agnode_t* node : nodes) {
            points.emplace_back(ND_coord(node).x / pointsPerInch, ND_coord(node).y / pointsPerInch);
        }
        gvFreeLayout(context, graph.get());
    }
    return points;
}

}  // namespace nimscope
