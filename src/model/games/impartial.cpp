#include "model/games/impartial.h"

#include <mutex>
#include <set>

#include "model/solve/outcome/arena.h"
#include "model/solve/outcome/impartial_boards.h"
#include "model/solve/search/sg_search.h"

namespace nimscope {
namespace {

bool isHeapGame(const Ruleset& game) {
    return game.description().tableStart == 0 && game.board().width() == 1 && !game.board().isRow();
}

Description describeImpartial(const SharedRuleset& inner) {
    const Description& game = inner->description();
    std::vector<Message> rules{phrase("Impartial", "Either player may make any move that the rules below give to "
                                                   "Alice or to Bob.")};
    rules.insert(rules.end(), game.rules.begin(), game.rules.end());
    return {.name = std::string(impartialWord) + '(' + game.notation() + ')',
            .board = game.board,
            .title = phrase("Impartial", "Impartial %1").with(game.title),
            .rules = std::move(rules),
            .example = game.example,
            .tableStart = isHeapGame(*inner) ? game.tableStart : std::nullopt,
            .genre = game.genre,
            .gist = phrase("Impartial", "%1 Here, though, either player may make either's move.")
                        .with(ruleWithName(game).arguments.back()),
            .usualConvention = game.usualConvention,
            .inner = inner};
}

class Impartial final : public SearchedRuleset, Regions, Families {
public:
    explicit Impartial(const SharedRuleset& inner) : SearchedRuleset(describeImpartial(inner)), inner_(*inner) {
        offer<Regions>(inner->as<Regions>() != nullptr ? this : nullptr);
        offer<Families>(inner->as<Families>() != nullptr ? this : nullptr);
        offer<BoardSearches>(inner->as<BoardSearches>());
        offer<Sequence>(isHeapGame(*inner) ? &heaps_ : nullptr);
    }

    // A move that both players have is offered once.
    void forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const override {
        if (inner_.description().script) {
            forEachScriptedMove(state, visit);
            return;
        }
        std::vector<Move> lefts = listMoves(inner_, state, Player::Left);
        std::ranges::sort(lefts);
        std::ranges::for_each(lefts, std::cref(visit));
        inner_.forEachMove(state, Player::Right, [&](const Move& move) {
            if (!std::ranges::binary_search(lefts, move)) {
                visit(move);
            }
        });
    }

    // The set holds on to the inner game's, as a script would otherwise run again to word a move.
    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const override {
        struct Held {
            std::array<MoveSet, 2> sides;
            MoveSet all;
        };
        const auto held = std::make_shared<Held>();
        for (const Player side : bothPlayers) {
            held->sides[indexOf(side)] = inner_.legalMoves(state, side, job);
        }
        held->all = Ruleset::legalMoves(state, player, job);
        return {
            board().cellsIn(*state), [held](std::size_t cell) { return held->all.countIn(cell); },
            [held](std::size_t cell, MoveCount index) { return held->all.at(held->all.countBefore(cell) + index); },
            job};
    }

    void play(State& state, const Move& move) const override { inner_.play(state, move); }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t number) const override {
        return inner_.describe(state, move, number);
    }

    // A spelling may leave out what follows from who moves, as "colour a" leaves out the colour.
    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        std::string text = inner_.spell(state, move);
        if (inner_.description().script) {
            return text;
        }
        const std::vector<Move> lefts = listMoves(inner_, state, Player::Left);
        const bool isLefts = std::ranges::find(lefts, move) != lefts.end();
        const bool ambiguous =
            std::ranges::any_of(isLefts ? listMoves(inner_, state, Player::Right) : lefts, [&](const Move& other) {
                return other != move && other.cell == move.cell && other.places[0] == move.places[0] &&
                       inner_.spell(state, other) == text;
            });
        return ambiguous ? text + (isLefts ? " as left" : " as right") : text;
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        return inner_.randomState(random, size);
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return phrase("Impartial", "%1 may make either player's move here, but neither has that one.")
            .with(tried.name);
    }

    [[nodiscard]] bool isQuick(StateView state) const override {
        constexpr std::size_t fewCounts = 13;
        const auto* slow = inner_.as<SlowValues>();
        return state.size() <= fewCounts &&
               (slow != nullptr ? slow->isQuick(state)
                                : std::ranges::all_of(state, [](Count count) { return count <= 12; }));
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView state, std::size_t cell) const override {
        const std::shared_ptr<const Evaluation> evaluation = knownEvaluation(state);
        if (!evaluation) {
            return std::nullopt;
        }
        return board().isOneCell() ? evaluation->value : evaluation->parts[cell];
    }

    [[nodiscard]] std::vector<Region> regionsOf(StateView state) const override {
        return inner_.as<Regions>()->regionsOf(state);
    }

    [[nodiscard]] std::vector<Value> knownRegionValues(StateView state) const override {
        const std::shared_ptr<const Evaluation> evaluation = knownEvaluation(state);
        return evaluation ? evaluation->parts : std::vector<Value>();
    }

    [[nodiscard]] Family family(StateView state) const override {
        Family members = inner_.as<Families>()->family(state);
        members.title = phrase("Impartial", "%1, played impartially").with(std::move(members.title));
        return members;
    }

protected:
    // Its parts are the regions of a board that has them, and otherwise the cells.
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& job) const override {
        if (as<BoardSearches>() != nullptr) {
            return evaluateImpartialBoard(*this, state, job);
        }
        // A script's heaps need not all be positions, so those are not filled in from 0 up.
        if (as<Sequence>() != nullptr && !inner_.description().script) {
            heaps_.reach(std::ranges::max(state), job);
        }
        SgSearch search(*this);
        Evaluation evaluation;
        for (const State& part : search.partsOf(state)) {
            evaluation.parts.push_back({{}, search.valueOf(part)});
        }
        evaluation.value.nimber = search.valueOf(state);
        for (const Move& move : listMoves(*this, state, Player::Left)) {
            evaluation.changes[0][move].nimber = search.changeBy(state, move);
        }
        evaluation.changes[1] = evaluation.changes[0];
        return evaluation;
    }

private:
    // A script numbers each player's options apart, and spells a move as the states that it leads to.
    void forEachScriptedMove(StateView state, const MoveVisitor& visit) const {
        std::set<std::pair<std::size_t, std::string>> offered;
        for (const Player side : bothPlayers) {
            inner_.forEachMove(state, side, [&](const Move& move) {
                if (offered.emplace(move.cell, inner_.spell(state, move)).second) {
                    visit(move);
                }
            });
        }
    }

    const Ruleset& inner_;
    SearchedSequence heaps_{*this};
};

void checkHasImpartialVersion(const Ruleset& ruleset) {
    const Description& game = ruleset.description();
    const Message name = userText(game.name);
    if (game.plainValue) {
        throw badInput(impartialNeedsGame());
    }
    if (ruleset.as<Scored>() != nullptr) {
        throw badInput(phrase("Impartial", "%1 is won on points, so it has no impartial version").with(name));
    }
    if (!game.impartial && game.ownEnding) {
        throw badInput(
            phrase("Impartial", "the rules of %1 say who wins, so it has no impartial version").with(name));
    }
    if (!game.impartial && game.cycles) {
        throw badInput(phrase("Impartial", "play in %1 may never end, so it has no impartial version").with(name));
    }
}

}  // namespace

Message impartialNeedsGame() {
    return phrase("Impartial", "a value has no impartial version, because that depends on a game's moves; write a "
                               "game, as in impartial(domineering(3x4))");
}

// One object for each inner game, so that rulesets can be compared by address.
SharedRuleset impartialOf(const SharedRuleset& game) {
    checkHasImpartialVersion(*game);
    if (game->description().impartial) {
        return game;
    }
    static std::mutex mutex;
    static std::map<const Ruleset*, std::weak_ptr<const Ruleset>> inUse;
    const std::scoped_lock lock(mutex);
    if (SharedRuleset known = inUse[game.get()].lock()) {
        return known;
    }
    std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
    SharedRuleset fresh = std::make_shared<Impartial>(game);
    inUse[game.get()] = fresh;
    return fresh;
}

}  // namespace nimscope
