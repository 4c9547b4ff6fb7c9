// UVa 1378 as it is usually solved: iostream, a table of mex values, and a triple loop.
#include <array>
#include <iostream>
#include <set>
#include <string>
#include <vector>

namespace {

using Table = std::array<int, 23>;

Table grundyTable() {
    Table grundy{};
    for (std::size_t rank = 0; rank < grundy.size(); ++rank) {
        std::set<int> options;
        for (std::size_t a = 0; a < rank; ++a) {
            for (std::size_t b = 0; b <= a; ++b) {
                options.insert(grundy[a] ^ grundy[b]);
            }
        }
        while (options.contains(grundy[rank])) {
            ++grundy[rank];
        }
    }
    return grundy;
}

std::array<int, 3> leastWinningMove(const std::vector<long long>& piles, const Table& grundy) {
    const int n = static_cast<int>(piles.size());
    int sum = 0;
    for (int i = 0; i < n; ++i) {
        sum ^= piles[i] % 2 == 1 ? grundy[n - 1 - i] : 0;
    }
    for (int i = 0; i < n; ++i) {
        for (int j = i + 1; j < n && piles[i] > 0; ++j) {
            for (int k = j; k < n; ++k) {
                if ((sum ^ grundy[n - 1 - i] ^ grundy[n - 1 - j] ^ grundy[n - 1 - k]) == 0) {
                    return {i, j, k};
                }
            }
        }
    }
    return {-1, -1, -1};
}

}  // namespace

int main() {
    const Table grundy = grundyTable();
    std::size_t n = 0;
    for (int game = 1; std::cin >> n && n > 0; ++game) {
        std::vector<long long> piles(n);
        for (long long& count : piles) {
            std::cin >> count;
        }
        const auto [i, j, k] = leastWinningMove(piles, grundy);
        std::cout << "Game " << game << ": " << i << ' ' << j << ' ' << k << '\n';
    }
}
