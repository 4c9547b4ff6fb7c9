#include "model/solve/normal/values.h"

#include "model/values/value_text.h"

namespace nimscope::normal {
namespace {

// Walks the whole game tree, on a stack of its own because a game may be very deep.
Value valueFromMoves(const Ruleset& rules, const State& root, const Job& job) {
    const JobScope scope(job);
    std::map<State, Value> solved;
    std::vector<State> unsolved{root};
    const auto optionValues = [&](const State& state, Player player) {
        std::vector<Value> values;
        for (const Move& move : listMoves(rules, state, player)) {
            State option = state;
            rules.play(option, move);
            if (const auto known = solved.find(option); known != solved.end()) {
                values.push_back(known->second);
            } else {
                unsolved.push_back(std::move(option));
            }
        }
        return values;
    };
    while (!unsolved.empty()) {
        const State current = unsolved.back();
        if (solved.contains(current)) {
            unsolved.pop_back();
            continue;
        }
        const std::size_t waiting = unsolved.size();
        checkSearchLimit(solved.size() + waiting);
        job.report(solved.size(), limits::searchedStates);
        const std::vector<Value> left = optionValues(current, Player::Left);
        const std::vector<Value> right =
            rules.description().impartial ? left : optionValues(current, Player::Right);
        if (unsolved.size() == waiting) {
            solved.emplace(current, Value::fromOptions(left, right));
        }
    }
    return solved.at(root);
}

// For moves that change only the nimber of the sum. `changingBy` gives those that change it by xor with its
// argument.
template <typename Legal, typename ChangingBy>
MoveSet winningImpartialMoves(Player player, const Value& sum, const Legal& legal, const ChangingBy& changingBy,
                              const Job& job) {
    Value after = sum.settled();
    const Nimber before = after.nimber;
    // A stop that is not 0 outweighs every nimber.
    const int lead = after.stop(opponent(player)).sign() * direction(player);
    if (lead != 0) {
        return lead > 0 ? legal() : MoveSet();
    }
    if (after.isPlain()) {
        return before.size == 0 ? MoveSet() : changingBy(before);
    }
    // All nimbers from the first remote one on give one outcome, so only the smaller ones can be exceptions.
    const std::uint64_t remote = after.nimber.size = after.remoteNimber();
    const bool remoteWins = winsByLeaving(player, after);
    std::vector<MoveSet> exceptions;
    for (after.nimber = {}; after.nimber.size < remote; ++after.nimber.size) {
        if (after.nimber != before && winsByLeaving(player, after) != remoteWins) {
            exceptions.push_back(changingBy(before + after.nimber));
        }
    }
    return MoveSet::select(legal(), std::move(exceptions), remoteWins, job);
}

}  // namespace

Value value(const Ruleset& rules, StateView state, const Job& job) {
    const auto* values = rules.as<Values>();
    return values != nullptr ? values->value(state, job) : valueFromMoves(rules, {state.begin(), state.end()}, job);
}

Value valueChange(const Ruleset& rules, StateView state, const Move& move) {
    if (const auto* values = rules.as<Values>()) {
        return values->valueChange(state, move);
    }
    State after(state.begin(), state.end());
    rules.play(after, move);
    return value(rules, after, {}) - value(rules, state, {});
}

State cellAlone(const Ruleset& rules, StateView state, std::size_t cell) {
    const StateView counts = rules.board().cellOf(state, cell);
    return rules.board().isRow()
               ? rules.description().stateOfRow(static_cast<std::int64_t>(rules.board().tableRowOf(state, cell)))
               : State(counts.begin(), counts.end());
}

Value cellValue(const Ruleset& rules, StateView state, std::size_t cell) {
    if (const auto* sequence = rules.as<Sequence>(); sequence != nullptr && rules.board().isRow()) {
        const Count n = rules.board().tableRowOf(state, cell);
        sequence->reach(n, {});
        return {{}, {sequence->at(n)}};
    }
    return value(rules, cellAlone(rules, state, cell), {});
}

std::optional<Value> knownValue(const Ruleset& rules, StateView state, std::size_t cell) {
    const auto* slow = rules.as<SlowValues>();
    return slow != nullptr ? slow->knownValue(state, cell) : cellValue(rules, state, cell);
}

bool isAlwaysNumber(const Ruleset& rules, StateView state) {
    return rules.as<Numbers>() != nullptr && rules.as<Numbers>()->isAlwaysNumber(state);
}

std::vector<Value> tableValues(const Ruleset& rules, std::int64_t from, std::int64_t to, const Job& job) {
    if (const auto* rows = rules.as<TableRows>()) {
        return rows->tableValues(from, to, job);
    }
    std::vector<Value> values;
    for (std::int64_t n = from; n <= to; ++n) {
        values.push_back(value(rules, rules.description().stateOfRow(n), job));
    }
    return values;
}

std::vector<Message> captions(const Ruleset& rules, StateView state, std::size_t cell, bool negated) {
    if (const auto* words = rules.as<Explained>()) {
        if (std::vector<Message> own = words->captions(state, cell, negated); !own.empty()) {
            return own;
        }
    }
    return {valueCaption(rules, state, cell, negated)};
}

Message valueCaption(const Ruleset& rules, StateView state, std::size_t cell, bool negated) {
    const std::optional<Value> worth = knownValue(rules, state, cell);
    if (rules.description().impartial) {
        return phrase("Caption", "SG %1").with(worth ? math(std::to_string(worth->nimber.size)) : userText("?"));
    }
    return phrase("Caption", "value %1").with(worth ? briefIfQuick(negated ? -*worth : *worth) : userText("?"));
}

MoveSet winningMoves(const Ruleset& rules, const SharedState& state, Player player, const Value& sum,
                     const Job& job) {
    if (const auto* nimbers = rules.as<NimberMoves>()) {
        return winningImpartialMoves(
            player, sum, [&] { return rules.legalMoves(state, player, job); },
            [&](Nimber change) { return nimbers->movesChangingValueBy(state, change, job); }, job);
    }
    const auto* wins = rules.as<Wins>();
    return wins != nullptr ? wins->winningMoves(state, player, sum, job)
                           : winningMovesByTrial(rules, *state, player, sum);
}

MoveSet winningMovesByTrial(const Ruleset& rules, StateView state, Player player, const Value& sum) {
    std::vector<Move> moves = listMoves(rules, state, player);
    std::erase_if(moves,
                  [&](const Move& move) { return !winsByLeaving(player, sum + valueChange(rules, state, move)); });
    return MoveSet::fromList(rules.board().cellsIn(state), std::move(moves));
}

MoveSet winningMovesInNimber(const MoveSet& legal, Player player, const Value& sum, const Job& job) {
    const auto changingBy = [&](Nimber change) {
        const MoveCount left = static_cast<Count>(legal.count()) ^ change.size;
        return left < legal.count() ? MoveSet::fromList(1, {legal.at(left)}) : MoveSet();
    };
    return winningImpartialMoves(player, sum, [&] { return legal; }, changingBy, job);
}

MoveSet winningMovesByNimbers(Player player, const Value& sum, const std::function<MoveSet()>& legal,
                              const std::function<MoveSet(Nimber)>& changingBy, const Job& job) {
    return winningImpartialMoves(player, sum, legal, changingBy, job);
}

}  // namespace nimscope::normal
