// The ways of working that only a large graph takes, each against a plain one.
#include <ranges>

#include "model/games/registry.h"
#include "model/import/tables.h"
#include "model/solve/graphs/depth_first.h"
#include "model/solve/graphs/green_drawing.h"
#include "model/solve/graphs/stalk_values.h"
#include "model/solve/loopy/generalised_sg.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

Pairs randomPairs(Random& random, std::size_t size, Count below) {
    Pairs pairs(size);
    for (auto& [first, second] : pairs) {
        first = static_cast<std::uint32_t>(random.below(below));
        second = static_cast<std::uint32_t>(random.below(below));
    }
    return pairs;
}

auto eachOf(const Pairs& pairs) {
    return [&pairs](const auto& add) {
        for (const auto& [first, second] : pairs) {
            add(first, second);
        }
    };
}

// Most arrows lead downwards, so that there are high values as well as draws.
Digraph randomDigraph(Random& random, std::size_t nodes, std::size_t arrows) {
    Pairs pairs = randomPairs(random, arrows, nodes);
    for (auto& [from, to] : pairs) {
        if (from < to && random.below(20) > 0) {
            std::swap(from, to);
        }
    }
    return Digraph::of(nodes, eachOf(pairs));
}

// Each sweep decides the nodes that are one move further from the end.
std::vector<Fate> plainFates(const Digraph& graph, Result atEnd) {
    std::vector<Fate> fates(graph.size());
    for (std::uint32_t moves = 0, found = 1; std::exchange(found, 0) > 0; ++moves) {
        const std::vector<Fate> known = fates;
        for (std::size_t node = 0; node < graph.size(); ++node) {
            const auto count = [&](Result result) {
                return std::ranges::count(graph.from(node), result, [&](auto to) { return known[to].result; });
            };
            if (known[node].result == Result::Draw && (count(Result::Loss) > 0 || count(Result::Draw) == 0)) {
                const Result result = count(Result::Loss) > 0 ? Result::Win : Result::Loss;
                fates[node] = {moves == 0 ? atEnd : result, moves};
                ++found;
            }
        }
    }
    return fates;
}

// By the definition, until nothing changes.
LargeVector<std::uint32_t> plainValues(const Digraph& graph) {
    LargeVector<std::uint32_t> values(graph.size(), GeneralisedSg::infinite);
    const auto reaches = [&](std::size_t node, std::uint32_t value) {
        return std::ranges::any_of(graph.from(node), [&](auto to) { return values[to] == value; });
    };
    for (bool changed = true; std::exchange(changed, false);) {
        for (std::size_t node = 0; node < graph.size(); ++node) {
            std::uint32_t mex = 0;
            while (reaches(node, mex)) {
                ++mex;
            }
            const auto isHarmless = [&](auto to) {
                return values[to] != GeneralisedSg::infinite || reaches(to, mex);
            };
            if (values[node] == GeneralisedSg::infinite && std::ranges::all_of(graph.from(node), isHarmless)) {
                values[node] = mex;
                changed = true;
            }
        }
    }
    return values;
}

Position randomDrawing(Random& random, Count vertices, std::size_t edges) {
    std::string list = std::to_string(vertices) + ' ' + std::to_string(edges + 1) + "\n0 1\n";
    for (const auto& [from, to] : randomPairs(random, edges, vertices)) {
        list += std::to_string(from) + ' ' + std::to_string(to) + '\n';
    }
    return readCountTable(list, findRuleset("hackenbush")).position;
}

void walkPlainly(const Adjacency& exits, std::uint32_t vertex, std::uint32_t parent, DepthFirstTree& tree) {
    tree.numbers[vertex] = static_cast<std::uint32_t>(tree.vertices.size());
    tree.vertices.push_back(vertex);
    tree.parents.push_back(parent);
    for (const Adjacency::Step step : exits[vertex]) {
        if (tree.numbers[step.vertex] == DepthFirstTree::unreached) {
            walkPlainly(exits, step.vertex, tree.numbers[vertex], tree);
        }
    }
}

}  // namespace

class LargeGraphsTest : public QObject {
    Q_OBJECT

private slots:
    static void aLargeVectorKeepsItsItemsAsItGrows() {
        LargeVector<std::uint32_t> numbers;
        for (std::uint32_t number = 0; number < 3'000'000; ++number) {
            numbers.push_back(number);
        }
        QVERIFY(std::ranges::equal(numbers, std::views::iota(0U, 3'000'000U)));
    }

    static void groupsKeepTheOrderOfTheirItems() {
        Random random(1);
        for (const std::size_t keys : {1000, 65'536, 70'001}) {
            for (const std::size_t size : {0, 5, 100'000}) {
                Pairs pairs = randomPairs(random, size, keys);
                std::vector<std::vector<std::uint32_t>> plain(keys);
                eachOf(pairs)([&](std::size_t key, std::uint32_t item) { plain[key].push_back(item); });
                const Groups<std::uint32_t> leaping(keys, eachOf(pairs));
                std::ranges::stable_sort(pairs, {}, &Pairs::value_type::first);
                const Groups<std::uint32_t> rising(keys, eachOf(pairs));
                for (std::size_t key = 0; key < keys; ++key) {
                    QVERIFY(std::ranges::equal(leaping[key], plain[key]) &&
                            std::ranges::equal(rising[key], plain[key]));
                }
            }
        }
    }

    static void longQueuesGiveTheSameFatesAndValues() {
        Random random(2);
        for (const std::size_t arrows : {4000, 10'000, 30'000}) {
            const Digraph graph = randomDigraph(random, 4000, arrows);
            const auto both = [](Fate fate) { return std::pair(fate.result, fate.moves); };
            QVERIFY(std::ranges::equal(solveBackwards(graph, graph.reversed(), Convention::Normal, {}),
                                       plainFates(graph, Result::Loss), {}, both, both));
            QVERIFY(std::ranges::equal(solveBackwards(graph.reversed(), Convention::Misere, {}),
                                       plainFates(graph, Result::Win), {}, both, both));
            QVERIFY(generalisedSg(graph, graph.reversed(), {}).values == plainValues(graph));
        }
    }

    static void longStalksHaveTheirPlainValues() {
        Random random(3);
        StalkValues stalks(1U << 22U);
        for (const auto& [height, heaviest] : Pairs{{5000, 7}, {10, 100'000}, {2048, 1000}, {30, 3}}) {
            std::vector<std::uint32_t> loads(height);
            for (std::uint32_t& load : loads) {
                load = static_cast<std::uint32_t>(random.between(0, heaviest));
            }
            const LargeVector<std::uint32_t> values = stalks.of(loads);
            for (std::size_t cut = 0; cut <= height; ++cut) {
                std::uint32_t value = 0;
                for (std::size_t joint = cut; joint-- > 0;) {
                    value = (value ^ loads[joint]) + 1;
                }
                QCOMPARE(values[cut], value);
            }
        }
    }

    static void theWalkAndTheGroundAgreeWithRecursion() {
        Random random(4);
        for (Count vertices = 2; vertices < 2000; vertices += 1 + (vertices / 8)) {
            State state = *randomDrawing(random, vertices, random.between(vertices / 2, 2 * vertices))[0].state;
            const GraphState graph(state);
            removeEdge(state, random.below(graph.edges()));
            DepthFirstTree plain;
            plain.numbers.assign(graph.vertices(), DepthFirstTree::unreached);
            walkPlainly(Adjacency(graph, Adjacency::Way::Both), 0, 0, plain);
            const DepthFirstTree tree = depthFirstTree(graph, {});
            QVERIFY(tree.numbers == plain.numbers && tree.vertices == plain.vertices &&
                    tree.parents == plain.parents);
            QVERIFY(std::ranges::equal(joinedToGround(graph), plain.numbers, {}, {},
                                       [](std::uint32_t number) { return number != DepthFirstTree::unreached; }));
        }
    }

    static void largeGraphsCanBeCancelled() {
        Random random(5);
        std::stop_source stop;
        stop.request_stop();
        const Job job(stop.get_token(), {});
        const Digraph graph = randomDigraph(random, 70'000, 100'000);
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(generalisedSg(graph, graph.reversed(), job)));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 static_cast<void>(solveBackwards(graph.reversed(), Convention::Normal, job)));
        const Position drawing = randomDrawing(random, 20'000, 40'000);
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(GreenDrawing(GraphState(*drawing[0].state), job)));
    }
};

QTEST_APPLESS_MAIN(LargeGraphsTest)
#include "large_graphs_test.moc"
