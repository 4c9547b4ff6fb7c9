#include "model/games/wythoff_math.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <mutex>

namespace nimscope::wythoff {
namespace {

// The values of all pairs up to (rows - 1, columns - 1), filled when first wanted.
class Table {
public:
    Table(Count lastRow, Count lastColumn) : rows_(lastRow + 1), columns_(lastColumn + 1) {}

    [[nodiscard]] bool covers(Count row, Count column) const { return row < rows_ && column < columns_; }
    [[nodiscard]] bool isReady() const { return filled_ || rows_ * columns_ < 20'000; }

    [[nodiscard]] std::uint64_t at(Count row, Count column) {
        std::call_once(once_, &Table::fill, this);
        return values_[(column * rows_) + row];
    }

private:
    using Bits = std::vector<std::uint64_t>;

    // One bit set for each row, for the column, and for each diagonal that crosses the column.
    void fill() {
        const Bits none(((rows_ + columns_) / 64) + 1);
        std::vector<Bits> inRow(rows_, none);
        std::vector<Bits> inDiagonal(rows_, none);
        std::vector<std::size_t> fullWords(rows_);
        values_.reserve(rows_ * columns_);
        for (Count column = 0; column < columns_; ++column) {
            Bits inColumn = none;
            inDiagonal[column % rows_] = none;
            for (Count row = 0; row < rows_; ++row) {
                Bits& diagonal = inDiagonal[(column + rows_ - row) % rows_];
                while (~inRow[row][fullWords[row]] == 0) {
                    ++fullWords[row];
                }
                std::size_t word = fullWords[row];
                const auto seen = [&] { return inRow[row][word] | inColumn[word] | diagonal[word]; };
                while (~seen() == 0) {
                    ++word;
                }
                const auto bit = static_cast<unsigned>(std::countr_one(seen()));
                for (Bits* line : {&inRow[row], &inColumn, &diagonal}) {
                    (*line)[word] |= std::uint64_t{1} << bit;
                }
                values_.push_back(static_cast<std::uint32_t>((word * 64) + bit));
            }
        }
        filled_ = true;
    }

    Count rows_;
    Count columns_;
    std::vector<std::uint32_t> values_;
    std::once_flag once_;
    std::atomic<bool> filled_ = false;
};

// The cheapest table that has the pair, or null.
Table* tableFor(Count first, Count second) {
    static std::array<Table, 4> tables{{{127, 127}, {511, 511}, {narrow, wide}, {square, square}}};
    const auto [less, more] = std::minmax(first, second);
    auto* const table = std::ranges::find_if(tables, [&](const Table& one) { return one.covers(less, more); });
    return table == tables.end() ? nullptr : table;
}

}  // namespace

Count lower(Count k) { return static_cast<Count>((k + floorSqrt(Wide{k} * k * 5)) / 2); }

Count partner(Count heap) {
    const Count k = lower(heap + 1) - (heap + 1);  // the least k with lower(k) >= heap
    return lower(k) == heap ? heap + k : lower(heap) - heap;
}

bool isTabled(Count first, Count second) { return first == 0 || second == 0 || tableFor(first, second) != nullptr; }

bool isReady(Count first, Count second) {
    const Table* table = tableFor(first, second);
    return table == nullptr || table->isReady();
}

std::optional<std::uint64_t> grundy(Count first, Count second) {
    if (first == 0 || second == 0) {
        return first + second;
    }
    if (Table* table = tableFor(first, second)) {
        return table->at(std::min(first, second), std::max(first, second));
    }
    return partner(first) == second ? std::optional<std::uint64_t>(0) : std::nullopt;
}

}  // namespace nimscope::wythoff
