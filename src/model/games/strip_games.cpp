// The silver dollar game and Nimble: coins that move to the left along a strip.
#include <fmt/format.h>

#include <algorithm>

#include "model/boards/lineup/tracks.h"
#include "model/games/disguised_nim.h"

namespace nimscope {
namespace {

class StripGame : public LoweringNim {
public:
    using LoweringNim::LoweringNim;

    void play(State& coins, const Move& move) const final {
        coins = strip().withHop(coins, strip().hopOf(coins, move));
    }

    [[nodiscard]] Message describe(StateView coins, const Move& move, std::size_t /*number*/) const final {
        const Hop hop = strip().hopOf(coins, move);
        return phrase("Strip", "Cell %1 to cell %2").with(hop.from, hop.to);
    }

    [[nodiscard]] std::string spell(StateView coins, const Move& move) const final {
        const Hop hop = strip().hopOf(coins, move);
        return fmt::format("{} to {}", hop.from, hop.to);
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const final {
        const auto [from, amount] = loweringOf(tried.move);
        if (!std::ranges::binary_search(tried.state, from)) {
            return phrase("Strip", "There is no coin on cell %1.").with(from);
        }
        if (amount == 0 || amount > from - strip().firstCell()) {
            return phrase("Strip", "A coin must move to the left, and stay on the strip.");
        }
        return phrase("Strip", "A coin cannot pass another coin, or land on one.");
    }

protected:
    [[nodiscard]] const Strip& strip() const { return static_cast<const Strip&>(board()); }
};

// The coins pair up from the right. If one is left over, the end of the strip is its partner.
class SilverDollar final : public StripGame {
public:
    SilverDollar()
        : StripGame({.name = "silverdollar",
                     .board = std::make_shared<Strip>(Strip::Coins::Apart),
                     .title = phrase("Strip", "The silver dollar game"),
                     .rules = {phrase("Strip", "Coins lie on a strip of cells. On your turn, slide one coin to the "
                                               "left, as far as you like. It cannot pass another coin, land on "
                                               "one, or leave the strip.")},
                     .example = {2, 5, 7, 11},
                     .genre = Genre::Disguised,
                     .gist = phrase("Strip", "Slide one coin to the left, without reaching another.")}) {}

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State coins(size == 1 ? 3 : random.between(2 * size, (2 * size) + 1));
        Count cell = 0;
        for (Count& coin : coins) {
            coin = cell += random.between(1, size + 2);
        }
        return coins;
    }

protected:
    [[nodiscard]] State heapsOf(StateView coins) const override {
        State heaps;
        for (std::size_t coin = rightCoinOf(coins, 0); coin < coins.size(); coin += 2) {
            heaps.push_back(roomOf(coins, coin));
        }
        return heaps;
    }

    [[nodiscard]] Message nameOfHeap(StateView coins, std::size_t heap) const override {
        return phrase("Strip", "gap before %1").with(coins[rightCoinOf(coins, heap)]);
    }

    [[nodiscard]] std::vector<Lever> leversOf(StateView coins) const override {
        std::vector<Lever> levers;
        for (std::size_t coin = 0; coin < coins.size(); ++coin) {
            const std::size_t heap = (coin + (coins.size() % 2)) / 2;
            levers.push_back({coins[coin], roomOf(coins, coin), heap, coin != rightCoinOf(coins, heap)});
        }
        return levers;
    }

    [[nodiscard]] std::vector<Step> unmask(StateView coins) const override {
        Step gaps{
            phrase("Strip", "The Nim of the gaps"),
            {phrase("Strip", "Pair the coins up, starting from the right. The empty cells within a pair are a "
                             "heap of Nim: to slide its right coin is to take from that heap.")},
            {},
            coins.back() <= widestPicture ? cellsOf(coins) : pairsOf(coins)};
        if (coins.size() % 2 == 1) {
            gaps.sentences.push_back(
                phrase("Strip", "The first coin is left over. Its heap is all the cells before it."));
        }
        return {std::move(gaps),
                {phrase("Strip", "Widening does not help"),
                 {phrase("Strip", "To slide the left coin of a pair adds to its heap. The other player slides the "
                                  "right coin just as far, and the heaps are as they were."),
                  phrase("Strip", "Coins only go left, so that cannot go on for ever. Who wins the Nim wins the "
                                  "game.")}}};
    }

private:
    static std::size_t rightCoinOf(StateView coins, std::size_t heap) {
        return (2 * heap) + 1 - (coins.size() % 2);
    }
    static Count roomOf(StateView coins, std::size_t coin) {
        return coins[coin] - (coin > 0 ? coins[coin - 1] : 0) - 1;
    }

    static Tableau cellsOf(StateView coins) {
        using enum Tableau::Look;
        Tableau picture{.rows = {{}, {}}, .caption = phrase("Strip", "boxed: the cells that count")};
        for (Count cell = 1; cell <= coins.back(); ++cell) {
            const auto next = std::ranges::lower_bound(coins, cell);
            const bool counts = (coins.end() - next) % 2 == 1;
            picture.rows[0].push_back(*next == cell ? Tableau::Entry{userText("●")}
                                                    : Tableau::Entry{userText("·"), counts ? Lit : Faint});
            picture.rows[1].push_back({math(std::to_string(cell)), Label});
        }
        return picture;
    }

    static Tableau pairsOf(StateView coins) {
        using enum Tableau::Look;
        constexpr std::size_t mostPairs = 8;
        Tableau picture{.rows = {{{phrase("Strip", "left coin"), Label},
                                  {phrase("Strip", "right coin"), Label},
                                  {phrase("Strip", "gap"), Label}}}};
        for (std::size_t coin = rightCoinOf(coins, 0); coin < coins.size(); coin += 2) {
            if (picture.rows.size() > mostPairs) {
                picture.rows.push_back({{userText("…"), Label}});
                break;
            }
            picture.rows.push_back({{coin > 0 ? math(std::to_string(coins[coin - 1])) : userText("–")},
                                    {math(std::to_string(coins[coin]))},
                                    {math(std::to_string(roomOf(coins, coin))), Lit}});
        }
        return picture;
    }
};

class Nimble final : public StripGame {
public:
    Nimble()
        : StripGame({.name = "nimble",
                     .board = std::make_shared<Strip>(Strip::Coins::Stacked),
                     .title = phrase("Strip", "Nimble"),
                     .rules = {phrase("Strip", "Coins lie on a strip of cells, which count from 0. On your turn, "
                                               "move one coin to any cell on its left. It may jump over other "
                                               "coins, and share a cell with them.")},
                     .example = {2, 5, 5, 7},
                     .genre = Genre::Disguised,
                     .gist = phrase("Strip", "Move one coin to any cell on its left.")}) {}

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State coins(size + 2);
        for (Count& coin : coins) {
            coin = random.between(1, (Count{2} << size) - 1);
        }
        std::ranges::sort(coins);
        return coins;
    }

protected:
    [[nodiscard]] State heapsOf(StateView coins) const override { return {coins.begin(), coins.end()}; }

    [[nodiscard]] Message nameOfHeap(StateView coins, std::size_t heap) const override {
        return phrase("Strip", "coin on %1").with(coins[heap]);
    }

    // The coins of one cell have the same moves.
    [[nodiscard]] std::vector<Lever> leversOf(StateView coins) const override {
        std::vector<Lever> levers;
        for (std::size_t coin = 0; coin < coins.size(); ++coin) {
            if (coin == 0 || coins[coin] != coins[coin - 1]) {
                levers.push_back({coins[coin], coins[coin], coin, false});
            }
        }
        return levers;
    }

    [[nodiscard]] std::vector<Step> unmask(StateView coins) const override {
        Step step{phrase("Strip", "Each coin is a heap"),
                  {phrase("Strip", "A coin on cell 5 can go to any of the cells 0 to 4, just as a heap of 5 can be "
                                   "left with any of those sizes."),
                   phrase("Strip", "No coin is in another's way, so this is Nim, with one heap for each coin.")}};
        if (coins.back() < widestPicture && coins.size() <= widestPicture) {
            step.picture = cellsOf(coins);
        }
        return {std::move(step)};
    }

private:
    // Each coin has a row, with a box for each counter of its heap.
    static Tableau cellsOf(StateView coins) {
        using enum Tableau::Look;
        Tableau picture{.rows = {}, .caption = phrase("Strip", "boxed: the cells that each coin can go to")};
        for (const Count coin : coins) {
            picture.rows.emplace_back(coin, Tableau::Entry{userText("·"), Lit}).push_back({userText("●")});
        }
        picture.rows.emplace_back();
        for (Count cell = 0; cell <= coins.back(); ++cell) {
            picture.rows.back().push_back({math(std::to_string(cell)), Label});
        }
        return picture;
    }
};

}  // namespace

SharedRuleset makeSilverDollar() { return std::make_shared<SilverDollar>(); }
SharedRuleset makeNimble() { return std::make_shared<Nimble>(); }

}  // namespace nimscope
