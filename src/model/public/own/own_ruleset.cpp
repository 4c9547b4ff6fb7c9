#include "model/public/own/own_ruleset.h"

#include <fmt/format.h>

#include "model/boards/counts/counts.h"
#include "model/public/own/state_search.h"
#include "model/support/recent_results.h"

namespace nimscope::own {
namespace {

// Keeps a game's search from one question to the next. A question takes it away, and one that finds it gone starts
// another. So no thread waits, and the rules may ask about their own game.
class KeptSearch : Pinned {
public:
    explicit KeptSearch(const Rules& rules) : rules_(rules) {}

    void use(const std::function<void(StateSearch&)>& work) const {
        if (std::unique_ptr<StateSearch> kept = take(); kept && useKept(std::move(kept), work)) {
            return;
        }
        auto fresh = std::make_unique<StateSearch>(rules_);
        work(*fresh);
        keep(std::move(fresh));
    }

private:
    // Returns false if the memory ran out, as the fault may lie with what earlier questions have left. After any
    // exception the search is dropped, which gives back what a runaway game has taken.
    bool useKept(std::unique_ptr<StateSearch> search, const std::function<void(StateSearch&)>& work) const {
        try {
            work(*search);
        } catch (const Error& error) {
            if (error.kind() != Error::Kind::Budget) {
                throw;
            }
            JobScope::checkTime();
            return false;
        }
        keep(std::move(search));
        return true;
    }

    [[nodiscard]] std::unique_ptr<StateSearch> take() const {
        const std::scoped_lock lock(mutex_);
        return std::move(idle_);
    }

    void keep(std::unique_ptr<StateSearch> search) const {
        const std::scoped_lock lock(mutex_);
        if (!idle_ || idle_->bytes() < search->bytes()) {
            idle_.swap(search);
        }
    }

    const Rules& rules_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<StateSearch> idle_;
};

class OwnRuleset final : public Offering<Ruleset, Values, SlowValues> {
public:
    explicit OwnRuleset(Rules rules)
        : Offering({.name = rules.name,
                    .board = std::make_shared<ItemLists>(),
                    .impartial = rules.impartial,
                    .title = userText(rules.name),
                    .rules = {},
                    .example = {},
                    .genre = Genre::Own}),
          rules_(std::move(rules)) {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        const Count side = rules_.impartial ? 0 : indexOf(player);
        std::size_t place = 0;
        forEachCell(state, [&](StateView cell) {
            const std::size_t options = optionsOf(cell, side)->size();
            for (Count index = 0; index < options; ++index) {
                visit(moveOf(place, Choice{side, index}));
            }
            ++place;
        });
    }

    void play(State& state, const Move& move) const override {
        state = board().withCellReplaced(state, move.cell, (*listWith(state, move))[choiceOf(move).index]);
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return userText(spell(state, move));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        const SharedList list = listWith(state, move);
        const Count index = choiceOf(move).index;
        return list->nameOf(index).empty() ? "to " + termsOf(rules_.name, (*list)[index]) : list->nameOf(index);
    }

    // Only the program knows which lists are states of its game, so the empty sum is the one safe choice.
    [[nodiscard]] State randomState(Random& /*random*/, unsigned /*size*/) const override { return {}; }

    [[nodiscard]] Value value(StateView state, const Job& job) const override {
        const JobScope scope(job);
        ValueSum sum;
        forEachCell(state, [&](StateView cell) {
            Value part;
            search_.use([&](StateSearch& search) { part = search.valueOf(cell); });
            sum.add(std::move(part));
        });
        return std::move(sum).total(job);
    }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        const Job& job = JobScope::current();
        const Value before = value(board().cellOf(state, move.cell), job);
        return value((*listWith(state, move))[choiceOf(move).index], job) - before;
    }

    [[nodiscard]] bool isQuick(StateView /*state*/) const override { return false; }

    [[nodiscard]] std::optional<Value> knownValue(StateView /*state*/, std::size_t /*cell*/) const override {
        return std::nullopt;
    }

    void checkEnds(StateView state) const {
        forEachCell(state,
                    [&](StateView cell) { search_.use([&](StateSearch& search) { search.checkEnds(cell); }); });
    }

private:
    using SharedList = std::shared_ptr<const OptionList>;

    [[nodiscard]] SharedList optionsOf(StateView cell, Count side) const {
        State key(cell.begin(), cell.end());
        key.push_back(side);
        if (SharedList known = lists_.find(key)) {
            return known;
        }
        OptionList list(OptionList::Names::Kept);
        list.fill(rules_, cell, bothPlayers.at(side));
        // The cache's unit of weight is some 32 bytes.
        const std::size_t weight = 8 + (key.size() / 4) + (list.bytes() / 32);
        return lists_.keep(key, std::move(list), weight);
    }

    // Returns the list that a move indexes, which may have been asked for again since the move was found.
    [[nodiscard]] SharedList listWith(StateView state, const Move& move) const {
        SharedList list = optionsOf(board().cellOf(state, move.cell), choiceOf(move).list);
        if (choiceOf(move).index >= list->size()) {
            throw badInput(
                userText(fmt::format("the game {} has given different options for one state", rules_.name)));
        }
        return list;
    }

    Rules rules_;
    KeptSearch search_{rules_};
    RecentResults<State, OptionList> lists_;
};

}  // namespace

SharedRuleset makeRuleset(Rules rules) { return std::make_shared<OwnRuleset>(std::move(rules)); }

void checkPlayEnds(const Position& position) {
    for (const Component& component : position.components()) {
        const auto* game = dynamic_cast<const OwnRuleset*>(component.ruleset.get());
        // Where the value will be wanted, the walk that finds it does the check too.
        if (game != nullptr && position.hasValues()) {
            static_cast<void>(game->value(*component.state, JobScope::current()));
        } else if (game != nullptr) {
            game->checkEnds(*component.state);
        }
    }
}

}  // namespace nimscope::own
