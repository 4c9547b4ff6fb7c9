#include <fmt/format.h>

#include <algorithm>

#include "model/solve/normal/values.h"
#include "model/solve/search/tree_values.h"

namespace nimscope {
namespace {

State treeOf(std::string_view text) {
    Scanner scanner(text);
    State tree;
    Tree().read(scanner, tree);
    return tree;
}

bool isGreen(Count edge) { return edgeOf(edge).colour == EdgeColour::Green; }

// It is worth as much as a Nim heap of its size.
bool isGreenStalk(StateView tree) { return isStalk(tree) && std::ranges::all_of(tree, isGreen); }

class Hackenbush final : public Offering<SearchedRuleset, Numbers, Families, Explained> {
public:
    Hackenbush()
        : Offering(
              {.name = "hackenbush",
               .board = std::make_shared<Tree>(),
               .impartial = false,
               .title = phrase("Hackenbush", "Hackenbush"),
               .rules = {phrase(
                             "Hackenbush",
                             "On your turn, cut one edge. Whatever is no longer joined to the ground falls away."),
                         phrase("Hackenbush",
                                "Alice (Left) cuts blue edges, written L. Bob (Right) cuts red ones, written R "
                                "and drawn hollow. Either may cut a green one, written G and drawn with a bead.")},
               .example = treeOf("L(L,RL),RG)"),
               .genre = Genre::Cutting,
               .gist = phrase("Hackenbush", "Alice cuts a blue or green edge and Bob a red or green one, and "
                                            "whatever loses the ground falls away.")}) {}

    void forEachMove(StateView tree, Player player, const MoveVisitor& visit) const override {
        for (std::size_t edge = 0; edge < tree.size(); ++edge) {
            if (mayCut(player, edgeOf(tree[edge]).colour)) {
                visit(cutting(edge));
            }
        }
    }

    void play(State& tree, const Move& move) const override {
        tree = withoutBranch(std::move(tree), edgeCutBy(move));
    }

    [[nodiscard]] Message describe(StateView tree, const Move& move, std::size_t /*number*/) const override {
        const std::array wordings{phrase("Hackenbush", "Cut blue edge %1"), phrase("Hackenbush", "Cut red edge %1"),
                                  phrase("Hackenbush", "Cut green edge %1")};
        return Message(wordings[static_cast<std::size_t>(edgeOf(tree[edgeCutBy(move)]).colour)])
            .with(edgeCutBy(move) + 1);
    }

    [[nodiscard]] std::string spell(StateView /*tree*/, const Move& move) const override {
        return fmt::format("cut {}", edgeCutBy(move) + 1);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State tree;
        for (std::size_t top = 0; tree.size() < (2 * size) + 2; top = edgeOf(tree.back()).depth + 1) {
            const std::size_t depth = random.between(0, 2) == 0 ? random.between(0, top) : top;
            tree.push_back(countOf({depth, static_cast<EdgeColour>(random.between(0, 6) / 3)}));
        }
        return tree;
    }

    [[nodiscard]] bool isQuick(StateView tree) const override {
        return tree.size() <= (isGreenStalk(tree) || (isStalk(tree) && isAlwaysNumber(tree)) ? 500 : 40);
    }

    [[nodiscard]] bool isAlwaysNumber(StateView tree) const override { return std::ranges::none_of(tree, isGreen); }

    [[nodiscard]] std::optional<Value> knownValue(StateView tree, std::size_t cell) const override {
        if (!isAlwaysNumber(tree)) {
            return isGreenStalk(tree) ? value(tree, {}) : SearchedRuleset::knownValue(tree, cell);
        }
        if (isStalk(tree)) {
            return Value{onStalk(tree, {}), {}};
        }
        const std::shared_ptr<const RedBlueTree> known = redBlueTrees_.find({tree.begin(), tree.end()});
        return known ? std::optional(Value{known->value(), {}}) : std::nullopt;
    }

    [[nodiscard]] Value value(StateView tree, const Job& job) const override {
        if (isAlwaysNumber(tree)) {
            const JobScope scope(job);
            return {redBlue(tree)->value(), {}};
        }
        return isGreenStalk(tree) ? Value{{}, {tree.size()}} : SearchedRuleset::value(tree, job);
    }

    [[nodiscard]] Value valueChange(StateView tree, const Move& move) const override {
        if (isAlwaysNumber(tree)) {
            const std::shared_ptr<const RedBlueTree> solved = redBlue(tree);
            return {solved->valueAfterCutting(edgeCutBy(move)) - solved->value(), {}};
        }
        return isGreenStalk(tree) ? Value{{}, {tree.size() ^ edgeCutBy(move)}}
                                  : SearchedRuleset::valueChange(tree, move);
    }

    [[nodiscard]] std::optional<Number> bestOption(StateView tree, std::size_t /*cell*/,
                                                   Player player) const override {
        return redBlue(tree)->bestOption(player);
    }

    [[nodiscard]] MoveSet winningMoves(const SharedState& tree, Player player, const Value& sum,
                                       const Job& job) const override {
        if (isAlwaysNumber(*tree)) {
            const JobScope scope(job);
            return MoveSet::fromList(1, redBlue(*tree)->winningCuts(player, marginOf(player, sum)));
        }
        return isGreenStalk(*tree) ? normal::winningMovesInNimber(legalMoves(tree, player, job), player, sum, job)
                                   : SearchedRuleset::winningMoves(tree, player, sum, job);
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        if (!isAlwaysNumber(example.state)) {
            return {
                {phrase("Hackenbush", "Take drawing %1 as the example. A green edge is a move for both players, "
                                      "so it need not be a number.")
                     .with(example.number)}};
        }
        std::vector<Message> sentences{phrase("Hackenbush", "In drawing %1 there is no green, so every cut costs "
                                                            "the player who makes it. Such a game is a number.")
                                           .with(example.number)};
        if (isStalk(example.state)) {
            sentences.push_back(phrase(
                "Hackenbush", "In a stalk, each edge counts 1 until the colour first changes, and from there "
                              "half as much as the one below. Blue adds and red subtracts."));
        }
        return {sentences};
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        if (edgeCutBy(tried.move) >= tried.state.size()) {
            return phrase("Hackenbush", "The edges are numbered from 1 to %1.").with(tried.state.size());
        }
        return (tried.player == Player::Left ? phrase("Hackenbush", "%1 may cut only blue or green edges here.")
                                             : phrase("Hackenbush", "%1 may cut only red or green edges here."))
            .with(tried.name);
    }

    [[nodiscard]] Family family(StateView tree) const override {
        const State edges(tree.begin(), tree.begin() + std::min<std::ptrdiff_t>(std::ssize(tree), Family::largest));
        return {phrase("Hackenbush", "The first n edges of this drawing"), 0, std::min<Count>(edges.size(), 24),
                [edges](Count n) { return State(edges.begin(), edges.begin() + static_cast<std::ptrdiff_t>(n)); },
                edges.size()};
    }

protected:
    [[nodiscard]] Evaluation evaluate(StateView tree, const Job& /*job*/) const override {
        return evaluateTree(tree);
    }

private:
    [[nodiscard]] std::shared_ptr<const RedBlueTree> redBlue(StateView tree) const {
        const State key(tree.begin(), tree.end());
        if (std::shared_ptr<const RedBlueTree> known = redBlueTrees_.find(key)) {
            return known;
        }
        RedBlueTree solved(tree);
        const std::size_t weight = tree.size() + (solved.bytes() / 100);
        return redBlueTrees_.keep(key, std::move(solved), weight);
    }

    RecentResults<State, RedBlueTree> redBlueTrees_;
};

}  // namespace

SharedRuleset makeHackenbush() { return std::make_shared<Hackenbush>(); }

}  // namespace nimscope
