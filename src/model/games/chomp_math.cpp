#include "model/games/chomp_math.h"

#include <algorithm>

namespace nimscope::chomp {
namespace {

constexpr Count mostSquares = UINT16_MAX;
constexpr Count mostWork = 10'000'000'000;
constexpr Count mostBars = 50'000'000;

// Numbers the bars that fit inside one, the empty one included, in the lexicographic order of their rows. A bar's
// number is the sum over its rows of before[row][its length], so a bite always lowers it.
struct Numbering {
    std::vector<std::vector<Count>> before;

    [[nodiscard]] Count bars() const { return before.front().back(); }
};

std::optional<Numbering> numberingOf(BarView bar) {
    if (bar.squares() > mostSquares) {
        return std::nullopt;
    }
    Numbering numbering{std::vector<std::vector<Count>>(bar.rows())};
    std::vector<Count> below{0, 1};
    for (Count row = bar.rows(); row-- > 0;) {
        std::vector<Count> sums{0};
        for (Count length = 0, longest = bar.lengthOf(row); length <= longest; ++length) {
            sums.push_back(sums.back() + below[std::min<std::size_t>(length + 1, below.size() - 1)]);
        }
        if (sums.back() > std::min(mostBars, mostWork / bar.squares())) {
            return std::nullopt;
        }
        numbering.before[row] = below = std::move(sums);
    }
    return numbering;
}

// Visits each bite of the bar with these rows and this number, with the number of the bar that it leaves.
void forEachBite(const Numbering& numbering, const std::vector<Count>& rows, Count number, const auto& visit) {
    std::size_t height = rows.size();
    for (Count column = 0; column < rows.front(); ++column) {
        while (rows[height - 1] <= column) {
            --height;
        }
        Count left = number;
        for (std::size_t row = height; row-- > (column == 0 ? 1 : 0);) {
            left -= numbering.before[row][rows[row]] - numbering.before[row][column];
            visit(Bite{row, column}, left);
        }
    }
}

// The first row is one longer than the second in just the bars that lose. `along` makes a bite of a line and a
// place.
KnownWinner winnerOfTwoLines(Count first, Count second, const auto& along) {
    if (first == second + 1) {
        return {};
    }
    return {true, moveOf(first == second ? along(1, second - 1) : along(0, second + 1))};
}

}  // namespace

std::optional<KnownWinner> winnerByTheorem(BarView bar) {
    const Count rows = bar.rows();
    const Count columns = bar.columns();
    if (isL(bar)) {
        return rows == columns ? KnownWinner()
                               : KnownWinner{true, moveOf(rows < columns ? Bite{0, rows} : Bite{columns, 0})};
    }
    if (rows == columns) {
        return KnownWinner{true, moveOf(Bite{1, 1})};
    }
    if (rows == 2) {
        return winnerOfTwoLines(columns, bar.lengthOf(1),
                                [](Count line, Count place) { return Bite{line, place}; });
    }
    if (columns == 2) {
        return winnerOfTwoLines(rows, bar.heightOf(1), [](Count line, Count place) { return Bite{place, line}; });
    }
    return bar.isRectangle() ? std::optional(KnownWinner{true}) : std::nullopt;
}

std::optional<Count> workOfSearch(BarView bar) {
    const std::optional<Numbering> numbering = numberingOf(bar);
    return numbering ? std::optional(numbering->bars() * bar.squares()) : std::nullopt;
}

std::vector<std::uint16_t> searchValues(BarView bar, const Job& job) {
    const std::optional<Numbering> numbering = numberingOf(bar);
    if (!numbering) {
        throw pastLimit(phrase("Chomp",
                               "too many smaller bars can follow this one to search them all; the limit is "
                               "about 14x14, 3x400 or 2x2000"));
    }
    const JobScope scope(job);
    const Count bars = numbering->bars();
    JobScope::checkMemory(bars * sizeof(std::uint16_t));
    std::vector<std::uint16_t> values(bars);
    std::vector<Count> seenIn(bar.squares() + 1);  // by value: the last bar that had such an option
    std::vector<Count> rows(bar.rows());
    const Count reportEvery = (Count{1} << 20U) / bar.squares();
    for (Count number = 1; number < bars; ++number) {
        std::size_t row = rows.size() - 1;
        while (row > 0 && (rows[row] == rows[row - 1] || rows[row] + 2 == numbering->before[row].size())) {
            rows[row--] = 0;
        }
        ++rows[row];
        forEachBite(*numbering, rows, number, [&](Bite /*bite*/, Count left) { seenIn[values[left]] = number; });
        values[number] = static_cast<std::uint16_t>(
            std::ranges::find_if(seenIn, [number](Count seen) { return seen != number; }) - seenIn.begin());
        if (number % reportEvery == 0) {
            job.report(number, bars);
            JobScope::checkTime();
        }
    }
    std::vector<Count> starts{0};
    for (const Count length : rows) {
        starts.push_back(starts.back() + length);
    }
    std::vector<std::uint16_t> bySquare(bar.squares(), values.back());
    forEachBite(*numbering, rows, bars - 1,
                [&](Bite bite, Count left) { bySquare[starts[bite.row] + bite.column] = values[left]; });
    return bySquare;
}

}  // namespace nimscope::chomp
