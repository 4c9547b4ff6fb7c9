#include "model/games/coded_game.h"

#include <unordered_map>

#include "model/solve/heaps/codes/legal_cuts.h"
#include "model/solve/heaps/codes/matching_cuts.h"
#include "model/solve/heaps/tabled_sequence.h"

namespace nimscope {
namespace {

// A heap up to this size has a table, and few enough moves to try, in well under a frame.
constexpr Count quickHeap = 48;
// Fewer moves than this are tried one by one, whether or not a period is proved.
constexpr MoveCount fewMoves = 20'000;
// So many sizes of heap keep what finds their matching moves. Further ones keep only how many there are.
constexpr std::size_t mostKept = 256;

// The rules and their values. A set of moves shares them, as it may outlive the ruleset.
struct Game {
    HeapCode code;
    TabledSequence sequence;

    explicit Game(HeapCode given) : code(std::move(given)), sequence(code) {}
};

// The moves that change the value of each of some heaps in one way.
class ChangingCuts {
public:
    ChangingCuts(std::shared_ptr<const Game> game, StateView heaps, Nimber change, const Job& job)
        : game_(std::move(game)), change_(change) {
        if (const std::optional<PeriodReport> proved = game_->sequence.provedPeriod()) {
            rounds_.emplace(game_->code, proved->period, [this](Count n) { return game_->sequence.at(n); });
        }
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            job.step(heap, heaps.size());
            if (!bySize_.contains(heaps[heap])) {
                job.report(heap, heaps.size());
                std::unique_ptr<MatchingCuts> cuts = find(heaps[heap], job);
                const MoveCount count = cuts->count();
                const bool keeps = count > 0 && (kept_++ < mostKept || !isCounted(heaps[heap]));
                bySize_[heaps[heap]] = {count, keeps ? std::move(cuts) : nullptr};
            }
        }
    }

    [[nodiscard]] MoveCount countIn(Count heap) const { return bySize_.at(heap).count; }

    [[nodiscard]] Cut at(Count heap, MoveCount index) const {
        const Found& found = bySize_.at(heap);
        return found.cuts ? found.cuts->at(index) : find(heap, {})->at(index);
    }

private:
    struct Found {
        MoveCount count = 0;
        std::unique_ptr<MatchingCuts> cuts;
    };

    // Whether counting by bits is cheaper than trying each move. A scan looks at every amount, even a barred one.
    [[nodiscard]] bool isCounted(Count heap) const {
        const MoveCount moves = LegalCuts(game_->code, heap).count() + game_->code.takesEnd(heap);
        return rounds_ && heap >= rounds_->start() && moves > std::max(fewMoves, 16 * rounds_->basesFrom(heap));
    }

    [[nodiscard]] std::unique_ptr<MatchingCuts> find(Count heap, const Job& job) const {
        const std::uint64_t target = game_->sequence.at(heap) ^ change_.size;
        return isCounted(heap) ? countCuts(*rounds_, heap, target, job)
                               : scanCuts(game_->code, game_->sequence, heap, target, job);
    }

    std::shared_ptr<const Game> game_;
    Nimber change_;
    std::optional<Rounds> rounds_;
    std::unordered_map<Count, Found> bySize_;
    std::size_t kept_ = 0;
};

class CodedGame final : public Offering<HeapRuleset, SlowValues> {
public:
    CodedGame(Description description, const HeapCode& code)
        : Offering(std::move(description)), game_(std::make_shared<const Game>(code)) {
        offer<Sequence>(&game_->sequence);
    }

    void forEachMove(StateView heaps, Player /*player*/, const MoveVisitor& visit) const override {
        const HeapCode& code = game_->code;
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            const Count size = heaps[heap];
            // Where the cycle only takes whole heaps, the amounts between offer nothing, and may be 10^18.
            const bool leaves = code.cycleLeaves(1) || code.cycleLeaves(2) || code.cycleLeaves(3);
            for (Count taken = 0; taken < (leaves ? size : std::min<Count>(size, code.lead.size())); ++taken) {
                if (code.allows(taken, 1)) {
                    visit(moveOf(heap, Cut{taken}));
                }
                for (Count part = 1; part <= lastPartOf(code, size, taken); ++part) {
                    forEachSplitAt(code, size, taken, part, [&](const Cut& cut) { visit(moveOf(heap, cut)); });
                }
            }
            if (code.allows(size, 0)) {
                visit(moveOf(heap, Cut{size}));
            }
        }
    }

    [[nodiscard]] bool isQuick(StateView heaps) const override {
        return std::ranges::all_of(heaps, [](Count heap) { return heap <= quickHeap; });
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView heaps, std::size_t heap) const override {
        const bool known = heaps[heap] < game_->sequence.known() || heaps[heap] <= quickHeap;
        return known ? std::optional(value(heaps.subspan(heap, 1), {})) : std::nullopt;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override { return whyCodeForbids(tried); }

    [[nodiscard]] MoveSet legalMoves(const SharedState& heaps, Player /*player*/, const Job& job) const override {
        return {heaps->size(),
                [heaps, game = game_](std::size_t heap) { return LegalCuts(game->code, (*heaps)[heap]).count(); },
                [heaps, game = game_](std::size_t heap, MoveCount index) {
                    return moveOf(heap, LegalCuts(game->code, (*heaps)[heap]).at(index));
                },
                job};
    }

    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& heaps, Nimber change,
                                               const Job& job) const override {
        game_->sequence.reach(std::ranges::max(*heaps), job);
        const Job timed = job.withDeadline([] { return phrase("Heaps", "the winning moves are not all counted"); });
        const auto cuts = std::make_shared<const ChangingCuts>(game_, *heaps, change, timed);
        return {heaps->size(), [heaps, cuts](std::size_t heap) { return cuts->countIn((*heaps)[heap]); },
                [heaps, cuts](std::size_t heap, MoveCount index) {
                    return moveOf(heap, cuts->at((*heaps)[heap], index));
                },
                timed};
    }

private:
    std::shared_ptr<const Game> game_;
};

}  // namespace

SharedRuleset makeCodedGame(Description description, const HeapCode& code) {
    description.board = std::make_shared<Heaps>([code](Count taken) { return code.allows(taken, 3); });
    return std::make_shared<CodedGame>(std::move(description), code);
}

}  // namespace nimscope
