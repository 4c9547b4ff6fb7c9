// Grid games run on bitboards. Here their moves are written again, square by square, from the rules in words.
#include <set>

#include "model/core/edits.h"
#include "model/games/grid_ruleset.h"
#include "support/checks.h"
#include "support/minimax.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// A board as the notation writes it, with "|" between its rows.
using Board = std::string;
using Rules = std::set<Board> (*)(const Board& board, char own);

// The squares in a straight line from `start`, as far as they are `passable`.
std::vector<std::size_t> lineFrom(const Board& board, std::size_t start, int down, int right, char passable) {
    const auto stride = static_cast<std::ptrdiff_t>(std::min(board.find('|'), board.size())) + 1;
    std::vector<std::size_t> squares;
    for (std::size_t at = start; (at += (down * stride) + right) < board.size() && board[at] == passable;) {
        squares.push_back(at);
    }
    return squares;
}

std::vector<std::size_t> queenMoves(const Board& board, std::size_t start) {
    std::vector<std::size_t> squares;
    for (const int way : {0, 1, 2, 3, 5, 6, 7, 8}) {
        std::ranges::copy(lineFrom(board, start, (way / 3) - 1, (way % 3) - 1, '.'), std::back_inserter(squares));
    }
    return squares;
}

Board with(Board board, std::size_t square, char letter) {
    board[square] = letter;
    return board;
}

std::set<Board> dominoes(const Board& board, bool upright, bool flat) {
    std::set<Board> options;
    for (std::size_t square = 0; square < board.size(); ++square) {
        for (const int down : {0, 1}) {
            const std::vector<std::size_t> next = lineFrom(board, square, down, 1 - down, '.');
            if (board[square] == '.' && !next.empty() && (down == 1 ? upright : flat)) {
                options.insert(with(with(board, square, '#'), next.front(), '#'));
            }
        }
    }
    return options;
}

std::set<Board> amazons(const Board& board, char own) {
    std::set<Board> options;
    for (std::size_t from = board.find(own); from != Board::npos; from = board.find(own, from + 1)) {
        for (const std::size_t to : queenMoves(board, from)) {
            const Board moved = with(with(board, from, '.'), to, own);
            for (const std::size_t arrow : queenMoves(moved, to)) {
                options.insert(with(moved, arrow, '#'));
            }
        }
    }
    return options;
}

std::set<Board> clobber(const Board& board, char own) {
    std::set<Board> options;
    for (std::size_t from = board.find(own); from != Board::npos; from = board.find(own, from + 1)) {
        for (const auto& [down, right] : {std::pair(0, 1), {0, -1}, {1, 0}, {-1, 0}}) {
            if (const auto prey = lineFrom(board, from, down, right, own == 'x' ? 'o' : 'x'); !prey.empty()) {
                options.insert(with(with(board, from, '.'), prey.front(), own));
            }
        }
    }
    return options;
}

std::set<Board> toads(const Board& board, char own) {
    const auto [mine, theirs, ahead] = own == 'x' ? std::tuple('T', 'F', 1) : std::tuple('F', 'T', -1);
    std::set<Board> options;
    for (std::size_t from = board.find(mine); from != Board::npos; from = board.find(mine, from + 1)) {
        const std::vector<std::size_t> passed = lineFrom(board, from, 0, ahead, theirs);
        const std::vector<std::size_t> free =
            lineFrom(board, passed.empty() ? from : passed.front(), 0, ahead, '.');
        if (!free.empty()) {
            options.insert(with(with(board, from, '.'), free.front(), mine));
        }
    }
    return options;
}

// Returns the stones whose block has no empty square beside it.
std::set<std::size_t> breathless(const Board& board) {
    std::set<std::size_t> stones;
    for (std::size_t start = 0; start < board.size(); ++start) {
        std::vector block{start};
        bool breathes = board[start] != 'x' && board[start] != 'o';
        for (std::size_t next = 0; next < block.size() && !breathes; ++next) {
            for (const auto& [down, right] : {std::pair(0, 1), {0, -1}, {1, 0}, {-1, 0}}) {
                breathes = breathes || !lineFrom(board, block[next], down, right, '.').empty();
                std::ranges::copy_if(lineFrom(board, block[next], down, right, board[start]),
                                     std::back_inserter(block),
                                     [&](std::size_t square) { return std::ranges::count(block, square) == 0; });
            }
        }
        if (!breathes) {
            stones.insert(start);
        }
    }
    return stones;
}

std::set<Board> nogo(const Board& board, char own) {
    std::set<Board> options;
    const std::set<std::size_t> before = breathless(board);
    for (std::size_t square = 0; square < board.size(); ++square) {
        if (board[square] == '.' && breathless(with(board, square, own)) == before) {
            options.insert(with(board, square, own));
        }
    }
    return options;
}

struct Game {
    std::string name;
    std::string letters;
    Rules rules;

    [[nodiscard]] Position at(const Board& board) const { return parsePosition(name + '(' + board + ')'); }

    [[nodiscard]] Board randomBoard(Random& random, Count rows, Count columns) const {
        Board board;
        for (Count square = 0; square < rows * columns; ++square) {
            board += square > 0 && square % columns == 0 ? "|" : "";
            board += letters[random.between(0, letters.size() - 1)];
        }
        return board;
    }

    [[nodiscard]] Value valueOf(const Board& board, std::map<Board, Value>& known) const {
        if (!known.contains(board)) {
            std::array<std::vector<Value>, 2> sides;
            for (std::size_t side = 0; side < 2; ++side) {
                for (const Board& option : rules(board, "xo"[side])) {
                    sides[side].push_back(valueOf(option, known));
                }
            }
            known[board] = Value::fromOptions(sides[0], sides[1]);
        }
        return known[board];
    }
};

std::vector<Game> games() {
    return {{"cram", "...#", [](const Board& board, char) { return dominoes(board, true, true); }},
            {"domineering", "...#",
             [](const Board& board, char own) { return dominoes(board, own == 'x', own == 'o'); }},
            {"amazons", "....##xo", amazons},
            {"clobber", "xxoo.", clobber},
            {"nogo", "...xo#", nogo},
            {"toads", "TF.", toads}};
}

// A move takes one stone, so a board is worth * if its stones are odd in number, and else 0.
struct PluckMoves : BitRules<1> {
    static constexpr std::size_t picks = 1;
    static void forEachMove(const auto& /*grid*/, const auto& board, Player /*player*/, const auto& visit) {
        forEachBit(board[0], visit);
    }
    static void play(auto& board, const auto& squares) { board[0] ^= squares[0]; }
};

struct Pluck final : GridGame<PluckMoves> {
    Pluck()
        : GridGame({.name = "pluck"}, {.pieces = {{1, 'x', Piece::Look::Disc, userText("stone")},
                                                  {0, '.', Piece::Look::Empty, userText("empty")}}}) {}
    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return userText(spell(state, move));
    }
    [[nodiscard]] State randomState(Random& random, unsigned /*size*/) const override {
        State state = makeGrid(3, 3, 0);
        for (std::size_t square = 0; square < 9; ++square) {
            setSquare(state, square, random.between(0, 1));
        }
        return state;
    }
};

}  // namespace

class GridGamesTest : public QObject {
    Q_OBJECT

private slots:
    // Boards of more than 64 bits take another kind of word.
    static void movesAreThoseOfTheRules() {
        Random random(1);
        for (const Game& game : games()) {
            for (int round = 0; round < 60; ++round) {
                const Count side = round % 6 == 0 ? 13 : 7;
                const Board board = game.randomBoard(random, random.between(1, side), random.between(1, side));
                const Position position = game.at(board);
                for (const Player player : bothPlayers) {
                    std::multiset<std::string> found;
                    std::multiset<std::string> expected;
                    for (const SumMove& move : Minimax::moves(position, player)) {
                        found.insert(toText(afterMove(position, move)));
                    }
                    for (const Board& option : game.rules(board, "xo"[indexOf(player)])) {
                        expected.insert(toText(game.at(option)));
                    }
                    QVERIFY2(found == expected, toText(position).c_str());
                }
            }
        }
    }

    static void valuesAreThoseOfTheRules() {
        Random random(2);
        for (const Game& game : games()) {
            std::map<Board, Value> known;
            for (int round = 0; round < 60; ++round) {
                const Count rows = random.between(1, 4);
                const Board board = game.randomBoard(random, rows, random.between(1, 10 / rows));
                QVERIFY2(valueOf(game.at(board)) == game.valueOf(board, known), toText(game.at(board)).c_str());
            }
        }
    }

    static void valuesAreThePublishedOnes() {
        // Lemoine and Viennot's tables of Cram.
        QCOMPARE(text(analyse("cram(4x5)").value()), "*2");
        QCOMPARE(text(analyse("cram(5x5)").value()), "0");
        // A strip of Cram is Dawson's Kayles.
        for (int length = 1; length <= 40; ++length) {
            QVERIFY(analyse(QString("cram(1x%1) + dawson(%1)").arg(length)).outcome() == Outcome::Previous);
        }
        // CGSuite 2.2.
        QCOMPARE(text(analyse("amazons(x...|o...)").value()),
                 "+-{3,{4|0,{1|0,*}},{4|{0,{1/2|0}|v},+-1,+-{1,{2|0}}}}");
    }

    static void aLoneSquareCountsWhereAMoveHasOne() {
        const SharedRuleset pluck = std::make_shared<Pluck>();
        Random random(3);
        for (int round = 0; round < 40; ++round) {
            const State state = pluck->randomState(random, 1);
            const bool odd = std::count(state.begin() + 1, state.end(), 1) % 2 == 1;
            QCOMPARE(text(valueOf(Position({Component(pluck, state)}))), odd ? "*" : "0");
        }
    }

    static void aMoveOfAmazonsHasThreeSquares() {
        const Position position = parsePosition("amazons(x.|#o)");
        const SumMove move = Analysis(position).legal(Player::Left).at(0);
        QCOMPARE(text(spell(position, move)), "a1-b1-a1");
        QCOMPARE(text(describe(position, move)), "a1 goes to b1 and shoots at a1");
        QCOMPARE(text(afterMove(position, move)), "amazons(#x|#o)");
    }
};

QTEST_APPLESS_MAIN(GridGamesTest)
#include "grid_games_test.moc"
