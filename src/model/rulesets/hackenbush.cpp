#include <fmt/format.h>

#include <algorithm>

#include "model/search/red_blue_tree.h"
#include "model/search/tree_values.h"
#include "model/support/job_scope.h"

namespace nimscope {
namespace {

constexpr std::string_view letters = "LRG";

// Edges go upwards until a bracket opens, in which commas part the branches: L(L,RL).
void readTree(Scanner& scanner, State& tree) {
    std::vector<std::size_t> forks{0};  // the depth at which the branches of each open bracket start
    std::size_t depth = 0;
    for (bool closed = false; !tree.empty() || scanner.peek() != U')';) {
        const char32_t found = scanner.peek();
        const int letter = found < 0x80 ? std::toupper(static_cast<int>(found)) : 0;
        // CGSuite writes E, for "either", and parts branches with semicolons.
        const std::size_t colour = letters.find(letter == 'E' ? 'G' : static_cast<char>(letter));
        const bool hasEdge = closed || depth > forks.back();
        if (colour != letters.npos && !closed) {
            if (tree.size() == limits::edges) {
                scanner.fail(tooManyEdges(), 1, Error::Kind::Limit);
            }
            tree.push_back(countOf({depth++, static_cast<EdgeColour>(colour)}));
        } else if (found == U'(' && hasEdge && !closed) {
            forks.push_back(depth);
        } else if ((found == U',' || found == U';') && hasEdge) {
            depth = forks.back();
        } else if (found == U')' && hasEdge && forks.size() > 1) {
            forks.pop_back();
        } else if (found == U')' && hasEdge) {
            return;
        } else {
            scanner.failExpectingCharacter(
                closed ? phrase("Notation", "\",\" or \")\"")
                       : phrase("Hackenbush", "an edge: L for blue, R for red or G for green"));
        }
        closed = found == U')';
        scanner.accept(found);
    }
}

State treeOf(std::string_view text) {
    Scanner scanner(text);
    State tree;
    readTree(scanner, tree);
    return tree;
}

bool isGreen(Count edge) { return edgeOf(edge).colour == EdgeColour::Green; }

// It is worth as much as a Nim heap of its size.
bool isGreenStalk(StateView tree) { return isStalk(tree) && std::ranges::all_of(tree, isGreen); }

class Hackenbush final : public SearchedRuleset {
public:
    Hackenbush()
        : SearchedRuleset(
              {.name = "hackenbush",
               .shape = Shape::Tree,
               .impartial = false,
               .title = phrase("Hackenbush", "Hackenbush"),
               .rules = {phrase(
                             "Hackenbush",
                             "On your turn, cut one edge. Whatever is no longer joined to the ground falls away."),
                         phrase("Hackenbush",
                                "Alice (Left) cuts blue edges, written L. Bob (Right) cuts red ones, written R "
                                "and drawn hollow. Either may cut a green one, written G and drawn with a bead."),
                         phrase("Coins", "Who cannot move loses.")},
               .example = treeOf("L(L,RL),RG)"),
               .tableStart = {}}) {}

    void forEachMove(StateView tree, Player player, const std::function<void(const Move&)>& visit) const override {
        for (std::size_t edge = 0; edge < tree.size(); ++edge) {
            if (mayCut(player, edgeOf(tree[edge]).colour)) {
                visit({0, 0, edge});
            }
        }
    }

    void play(State& tree, const Move& move) const override { cutBranch(tree, move.b); }

    [[nodiscard]] Message describe(StateView tree, const Move& move, std::size_t /*number*/) const override {
        const std::array wordings{phrase("Hackenbush", "Cut blue edge %1"), phrase("Hackenbush", "Cut red edge %1"),
                                  phrase("Hackenbush", "Cut green edge %1")};
        return Message(wordings[static_cast<std::size_t>(edgeOf(tree[move.b]).colour)]).with(move.b + 1);
    }

    [[nodiscard]] std::string spell(StateView /*tree*/, const Move& move) const override {
        return fmt::format("cut {}", move.b + 1);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State tree;
        for (std::size_t top = 0; tree.size() < (2 * size) + 2; top = edgeOf(tree.back()).depth + 1) {
            const std::size_t depth = random.between(0, 2) == 0 ? random.between(0, top) : top;
            tree.push_back(countOf({depth, static_cast<EdgeColour>(random.between(0, 6) / 3)}));
        }
        return tree;
    }

    void read(Scanner& scanner, State& tree) const override { readTree(scanner, tree); }

    void write(StateView tree, bool negated, std::string& text) const override {
        text += negated ? " - hackenbush(" : " + hackenbush(";
        // An edge opens a bracket if more than one edge rests on it.
        std::vector<bool> forks(tree.size());
        std::vector<std::size_t> path;
        for (std::size_t edge = 0; edge < tree.size(); ++edge) {
            const std::size_t depth = edgeOf(tree[edge]).depth;
            if (depth > 0 && path.size() > depth) {
                forks[path[depth - 1]] = true;
            }
            path.resize(depth);
            path.push_back(edge);
        }
        path.clear();
        const auto descendTo = [&](std::size_t depth) {
            for (; path.size() > depth; path.pop_back()) {
                text += forks[path.back()] ? ")" : "";
            }
        };
        for (std::size_t edge = 0; edge < tree.size(); ++edge) {
            const auto [depth, colour] = edgeOf(tree[edge]);
            const bool branches = path.size() > depth;
            descendTo(depth);
            text.append(branches ? "," : "")
                .append(1, letters[static_cast<std::size_t>(colour)])
                .append(forks[edge] ? "(" : "");
            path.push_back(edge);
        }
        descendTo(0);
        text += ')';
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
            return {solved->valueAfterCutting(move.b) - solved->value(), {}};
        }
        return isGreenStalk(tree) ? Value{{}, {tree.size() ^ move.b}} : SearchedRuleset::valueChange(tree, move);
    }

    [[nodiscard]] std::optional<Number> bestOption(StateView tree, std::size_t cell, Player player) const override {
        return isAlwaysNumber(tree) ? redBlue(tree)->bestOption(player) : Ruleset::bestOption(tree, cell, player);
    }

    [[nodiscard]] MoveSet winningMoves(const SharedState& tree, Player player, const Value& sum,
                                       const Job& job) const override {
        if (isAlwaysNumber(*tree)) {
            const JobScope scope(job);
            return MoveSet::fromList(1, redBlue(*tree)->winningCuts(player, marginOf(player, sum)));
        }
        return isGreenStalk(*tree) ? winningMovesInNimber({tree->size()}, player, sum, job)
                                   : SearchedRuleset::winningMoves(tree, player, sum, job);
    }

    [[nodiscard]] std::vector<Message> introduce(StateView tree, std::size_t /*cell*/,
                                                 std::size_t number) const override {
        if (!isAlwaysNumber(tree)) {
            return {phrase("Hackenbush", "Take drawing %1 as the example. A green edge is a move for both players, "
                                         "so it need not be a number.")
                        .with(number)};
        }
        std::vector<Message> sentences{phrase("Hackenbush", "In drawing %1 there is no green, so every cut costs "
                                                            "the player who makes it. Such a game is a number.")
                                           .with(number)};
        if (isStalk(tree)) {
            sentences.push_back(phrase(
                "Hackenbush", "In a stalk, each edge counts 1 until the colour first changes, and from there "
                              "half as much as the one below. Blue adds and red subtracts."));
        }
        return sentences;
    }

    [[nodiscard]] Message whyIllegal(StateView tree, Player player, const Move& move,
                                     const Message& name) const override {
        if (move.b >= tree.size()) {
            return phrase("Hackenbush", "The edges are numbered from 1 to %1.").with(tree.size());
        }
        return (player == Player::Left ? phrase("Hackenbush", "%1 may cut only blue or green edges here.")
                                       : phrase("Hackenbush", "%1 may cut only red or green edges here."))
            .with(name);
    }

    [[nodiscard]] std::optional<Family> family(StateView tree) const override {
        const State edges(tree.begin(), tree.begin() + std::min<std::ptrdiff_t>(std::ssize(tree), Family::largest));
        return Family{
            phrase("Hackenbush", "The first n edges of this drawing"), 0, std::min<Count>(edges.size(), 24),
            [edges](Count n) { return State(edges.begin(), edges.begin() + static_cast<std::ptrdiff_t>(n)); },
            edges.size()};
    }

protected:
    [[nodiscard]] Evaluation evaluate(StateView tree) const override { return evaluateTree(tree); }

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
