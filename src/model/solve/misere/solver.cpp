#include "model/solve/misere/solver.h"

#include "model/solve/misere/findings.h"
#include "model/solve/misere/search.h"

namespace nimscope {
namespace misere {
namespace {

thread_local unsigned scopesWithoutGenus = 0;

RecentQuotients& recentQuotients() {
    static RecentQuotients recent;
    return recent;
}

Result resultOf(bool wins) { return wins ? Result::Win : Result::Loss; }

// Finds who wins. A theory is tried first, but it may be far dearer than a search, so the two take turns.
class Judge : Pinned {
public:
    Judge(const Position& position, Findings& findings) : position_(position), findings_(findings) {}

    std::array<Result, 2> results() {
        if (!position_.impartial()) {
            const Ids sum = sumOf(parts_.census(position_));
            const bool left = searchWins(sum, Player::Left);
            return {resultOf(left), resultOf(searchWins(sum, Player::Right))};
        }
        // Reading the position is no part of any turn, however long it is.
        const bool nim = std::ranges::all_of(position_.components(), [](const Component& game) {
            return nimHeapAt(*game.ruleset, *game.state, 0).has_value();
        });
        if (nim) {
            byTameness();
            findings_.method = Findings::Method::Nim;
        } else {
            census_ = parts_.census(position_);
            ranges_ = heapRangesOf(position_);
            if (race(
                    effort_, [this] { byTheory(); },
                    [this] { wins_ = searchWins(sumOf(census_), Player::Left); }) &&
                !wild_) {
                byTameness();
            }
        }
        return {resultOf(wins_), resultOf(wins_)};
    }

private:
    bool searchWins(const Ids& sum, Player player) {
        const bool wins = search_.winsFirst(sum, player);
        findings_.searched = search_.size();
        return wins;
    }

    void byTheory() {
        wild_ = wild_ || !std::ranges::all_of(
                             census_, [this](const auto& part) { return tame_.of(part.first).has_value(); });
        if (wild_) {
            byQuotient();
        }
    }

    void byTameness() {
        findings_.method = Findings::Method::Tame;
        forEachPart(position_, [this](const Component& game, CellRef cell) {
            const TameSum part = *tame_.of(game, cell.cell);
            findings_.total = findings_.total + part;
            if (++findings_.parts <= Findings::mostListed) {
                findings_.firstParts.emplace_back(cell, part);
            }
        });
        wins_ = findings_.total.misereValue() != 0;
    }

    void byQuotient() {
        SharedHeaps heaps = ranges_ ? recentQuotients().find(*ranges_) : nullptr;
        if (!heaps) {
            if (!ranges_ || !builder_.reach(*ranges_)) {
                Effort::giveUp();
            }
            heaps = std::make_shared<const SolvedHeaps>(SolvedHeaps{*ranges_, builder_.quotient()});
            recentQuotients().keep(position_, *ranges_, heaps);
        }
        findings_.method = Findings::Method::Quotient;
        findings_.element = heaps->elementOf(position_);
        wins_ = !heaps->quotient.isP[findings_.element];
        findings_.heaps = std::move(heaps);
    }

    const Position& position_;
    Findings& findings_;
    Effort effort_;
    Parts parts_{effort_};
    TameParts tame_{parts_};
    QuotientBuilder builder_{effort_};
    Search search_{parts_, position_.impartial()};
    std::map<Id, Count> census_;
    std::optional<HeapRanges> ranges_;
    bool wild_ = false;
    bool wins_ = false;
};

class MisereSolver final : public Solver {
public:
    [[nodiscard]] Verdict judge(const Position& position, const Job& job) const override {
        const JobScope scope(job);
        const auto findings = std::make_shared<Findings>();
        Verdict verdict;
        verdict.results = Judge(position, *findings).results();
        verdict.workings = findings;
        if (position.impartial() && scopesWithoutGenus == 0) {
            addGenus(position, *findings, verdict);
        }
        return verdict;
    }

    [[nodiscard]] SumMoveSet winningMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override {
        const JobScope scope(job);
        return winningMovesOf(position, static_cast<const Findings&>(*verdict.workings), player, job);
    }
};

}  // namespace
}  // namespace misere

WithoutGenus::WithoutGenus() { ++misere::scopesWithoutGenus; }

WithoutGenus::~WithoutGenus() { --misere::scopesWithoutGenus; }

const Solver& misereSolver() {
    static const misere::MisereSolver solver;
    return solver;
}

}  // namespace nimscope
