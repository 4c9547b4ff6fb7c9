#include "model/solve/graphs/depth_first.h"

namespace nimscope {
namespace {

// Each step of the walk needs the one before it, so in a large tangle it mostly waits for memory. With these lists
// it waits once for a vertex: a neighbour is given by where its own list ends, and a list is read from there back
// to the item with this mark.
constexpr std::uint32_t firstInList = 1U << 31U;

Groups<std::uint32_t> linkedLists(GraphState graph) {
    Groups<std::uint32_t> lists(graph.vertices(), [graph](const auto& add) {
        add(0, 0);  // so that the start has a list
        for (std::size_t number = 0; number < graph.edges(); ++number) {
            if (const GraphEdge edge = graph.edge(number); !edge.gone) {
                add(edge.from, static_cast<std::uint32_t>(edge.to));
                add(edge.to, static_cast<std::uint32_t>(edge.from));
            }
        }
    });
    const std::span<std::uint32_t> items = lists.items();
    for (std::uint32_t& neighbour : items) {
        neighbour = static_cast<std::uint32_t>(lists.startOf(neighbour + 1) - 1);
    }
    for (std::size_t vertex = 0; vertex < lists.size() && lists.startOf(vertex) < items.size(); ++vertex) {
        items[lists.startOf(vertex)] |= firstInList;
    }
    return lists;
}

// Returns the parents. Each list that it reaches is left with its vertex's number at its end, and `reached` there.
LargeVector<std::uint32_t> walk(Groups<std::uint32_t>& lists, std::vector<bool>& reached, const Job& job) {
    struct Way {
        std::uint32_t list;
        std::uint32_t parent;
    };
    const std::span<std::uint32_t> items = lists.items();
    LargeVector<std::uint32_t> parents;
    parents.reserve(lists.size());
    LargeVector<Way> untried;
    untried.reserve((items.size() / 2) + 1);
    untried.push_back({static_cast<std::uint32_t>(lists.startOf(1) - 1), 0});
    while (!untried.empty()) {
        const Way way = untried.back();
        untried.pop_back();
        if (reached[way.list]) {
            continue;
        }
        reached[way.list] = true;
        const auto number = static_cast<std::uint32_t>(parents.size());
        job.step(number, lists.size());
        parents.push_back(way.parent);
        for (std::uint32_t place = way.list, item = 0; item < firstInList; --place) {
            item = items[place];
            if (const std::uint32_t list = item % firstInList; !reached[list]) {
                __builtin_prefetch(&items[list]);
                __builtin_prefetch(&items[list - std::min(list, 4U)]);
                untried.push_back({list, number});
            }
        }
        items[way.list] = number;
    }
    return parents;
}

}  // namespace

DepthFirstTree depthFirstTree(GraphState graph, const Job& job) {
    Groups<std::uint32_t> lists = linkedLists(graph);
    std::vector<bool> reached(lists.items().size());
    DepthFirstTree tree;
    tree.parents = walk(lists, reached, job);
    tree.numbers.assign(graph.vertices(), DepthFirstTree::unreached);
    tree.vertices.resize(tree.parents.size());
    for (std::uint32_t vertex = 0; vertex < graph.vertices(); ++vertex) {
        if (!lists[vertex].empty() && reached[lists.startOf(vertex + 1) - 1]) {
            tree.numbers[vertex] = lists[vertex].back();
        }
    }
    for (std::uint32_t vertex = 0; vertex < graph.vertices(); ++vertex) {
        if (tree.numbers[vertex] != DepthFirstTree::unreached) {
            tree.vertices[tree.numbers[vertex]] = vertex;
        }
    }
    return tree;
}

}  // namespace nimscope
