#include "model/solve/outcome/prover.h"

#include <algorithm>

#include "model/solve/outcome/nimber_search.h"

namespace nimscope {
namespace {

bool isImpartial(const SearchedBoard& board) { return board.game->description().impartial; }

std::uint64_t squaresOf(const SearchedBoard& board) {
    return board.part.grid.size() - std::ranges::count(board.part.grid, 0) - 1;
}

// Returns the sum of the values, if the puzzle is plainly impartial.
std::optional<Nimber> nimberIn(const Puzzle& puzzle) {
    Nimber sum;
    for (const Value& value : puzzle.values) {
        if (!value.isPlain() || value.number.sign() != 0) {
            return std::nullopt;
        }
        sum = sum + value.nimber;
    }
    return std::ranges::all_of(puzzle.boards, isImpartial) ? std::optional(sum) : std::nullopt;
}

}  // namespace

// No position that can follow is worth a nimber past the number of moves that are left. So all such nimbers are
// remote, and give one outcome. A number in the sum changes none of this.
std::uint64_t Puzzle::remoteNimber() const {
    Wide moves = 1;
    for (const SearchedBoard& board : boards) {
        moves += board.game->as<BoardSearches>()->longestPlay(squaresOf(board));
    }
    for (const Value& value : values) {
        moves += std::abs(value.ups) + (value.ups == 0 ? 0 : 1);
        for (const Value::Term& term : value.forms) {
            Wide longestLeaf = 0;
            for (const Form::Node& node : term.form->nodes) {
                longestLeaf = std::max(longestLeaf, Wide{node.leaf.nimber} + std::abs(node.leaf.ups) + 1);
            }
            moves += term.form->nodes.size() + longestLeaf;
        }
    }
    return static_cast<std::uint64_t>(std::min<Wide>(moves, uncomputedNimber.size));
}

// What one thread keeps. All of it can be found again, so it is thrown away when it outgrows its share of memory.
class Prover::Desk : Pinned {
public:
    [[nodiscard]] std::size_t bytes() const {
        std::size_t bytes = table_.bytes() + duel_.bytes();
        for (const auto& [kind, arena] : arenas_) {
            bytes += arena->bytes();
        }
        return bytes;
    }

    // `nimber` stands for the impartial boards.
    Duel& duelOf(const Puzzle& puzzle, Nimber nimber, Team::Seat& seat, std::size_t room) {
        duel_.begin(seat, [this, &seat, room] {
            if (bytes() > room) {
                seat.endRound();
            }
        });
        for (Value value : puzzle.values) {
            nimber = nimber + std::exchange(value.nimber, {});
            duel_.add(value);
        }
        duel_.add(Value{{}, {std::min(nimber.size, puzzle.remoteNimber())}});
        for (const SearchedBoard& board : puzzle.boards) {
            if (!isImpartial(board)) {
                duel_.add(arenaOf(board), planesOf(board), board.part.negated);
            }
        }
        return duel_;
    }

    NimberSearch searchOf(const SearchedBoard& board, Team::Seat& seat) {
        return {seat, arenaOf(board), board.game->description().inner != nullptr};
    }

    BitPlanes planesOf(const SearchedBoard& board) { return arenaOf(board).read(GridView(board.part.grid)); }

private:
    BoardArena& arenaOf(const SearchedBoard& board) {
        const GridView size(board.part.grid);
        std::unique_ptr<BoardArena>& arena = arenas_[{board.game, size.rows(), size.columns()}];
        if (!arena) {
            arena = board.game->as<BoardSearches>()->makeArena(size, table_);
        }
        return *arena;
    }

    FormTable table_;
    std::map<std::tuple<const Ruleset*, std::size_t, std::size_t>, std::unique_ptr<BoardArena>> arenas_;
    Duel duel_{table_};
};

Prover::Prover(const Budget& budget) : team_(budget), desks_(team_.size()) {}

Prover::~Prover() = default;

Prover::Desk& Prover::deskOf(const Team::Seat& seat) {
    std::unique_ptr<Desk>& desk = desks_[seat.number()];
    if (!desk || desk->bytes() > team_.bytesForEach()) {
        desk.reset();
        desk = std::make_unique<Desk>();
    }
    return *desk;
}

Nimber Prover::nimberOf(const SearchedBoard& board) {
    return {team_.ask([&](Team::Seat& seat) {
        Desk& desk = deskOf(seat);
        return desk.searchOf(board, seat).nimberOf(desk.planesOf(board));
    })};
}

// The largest board need only be told from one nimber.
bool Prover::winsImpartial(const Puzzle& puzzle, Nimber rest) {
    if (puzzle.boards.empty()) {
        return rest.size != 0;
    }
    const SearchedBoard& largest = *std::ranges::max_element(puzzle.boards, {}, squaresOf);
    for (const SearchedBoard& board : puzzle.boards) {
        rest = &board == &largest ? rest : rest + nimberOf(board);
    }
    return team_.ask([&](Team::Seat& seat) {
        Desk& desk = deskOf(seat);
        return desk.searchOf(largest, seat).isWorth(desk.planesOf(largest), rest.size);
    }) == 0;
}

// All-small boards are outweighed by any number. So they do not matter if the rest is won with a little given away,
// or lost with a little added.
std::optional<bool> Prover::winsByStops(Puzzle puzzle, Player first) {
    const auto isAllSmall = [](const SearchedBoard& board) {
        return isImpartial(board) || board.game->as<BoardSearches>()->isAllSmall();
    };
    if (std::erase_if(puzzle.boards, isAllSmall) == 0) {
        return std::nullopt;
    }
    const Value little{Number::fraction(direction(first), 20), {}};
    puzzle.values.push_back(-little);
    if (wins(puzzle, first)) {
        return true;
    }
    puzzle.values.back() = little;
    return wins(puzzle, first) ? std::nullopt : std::optional(false);
}

bool Prover::wins(const Puzzle& puzzle, Player first) {
    if (const std::optional<Nimber> rest = nimberIn(puzzle)) {
        return winsImpartial(puzzle, *rest);
    }
    if (const std::optional<bool> lost = glance(puzzle, opponent(first)).wins) {
        return !*lost;
    }
    if (const std::optional<bool> won = winsByStops(puzzle, first)) {
        return *won;
    }
    Nimber nimber;
    for (const SearchedBoard& board : puzzle.boards) {
        nimber = isImpartial(board) ? nimber + nimberOf(board) : nimber;
    }
    return team_.ask([&](Team::Seat& seat) {
        return deskOf(seat).duelOf(puzzle, nimber, seat, team_.bytesForEach()).wins(first);
    }) != 0;
}

Duel::Glance Prover::glance(const Puzzle& puzzle, Player moved) {
    Duel::Glance glance;
    static_cast<void>(team_.ask([&](Team::Seat& seat) {
        glance = deskOf(seat)
                     .duelOf(puzzle, {}, seat, team_.bytesForEach())
                     .glance(moved, std::ranges::any_of(puzzle.boards, isImpartial));
        return 0;
    }));
    return glance;
}

}  // namespace nimscope
