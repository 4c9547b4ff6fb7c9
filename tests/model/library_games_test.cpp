// Games that a program adds through the installed header.
#include <QTest>
#include <atomic>
#include <random>
#include <thread>

#include "model/public/nimscope/game.h"
#include "support/library.h"

using namespace nimscope::cgt;
using namespace nimscope::test;

namespace {

void kaylesOptions(const State& row, Options& options) {
    for (const std::int64_t hit : {1, 2}) {
        for (std::int64_t before = 0; 2 * before <= row[0] - hit; ++before) {
            options.split({{before}, {row[0] - hit - before}});
        }
    }
}

// The width of the board, and then its squares, of which the free ones are 1.
void domineeringOptions(const State& board, Player player, Options& options) {
    const auto width = static_cast<std::size_t>(board[0]);
    const std::size_t step = player == Player::Left ? width : 1;
    for (std::size_t square = 1; square + step < board.size(); ++square) {
        if ((player == Player::Left || square % width != 0) && board[square] == 1 && board[square + step] == 1) {
            State after = board;
            after[square] = after[square + step] = 0;
            options.add(after);
        }
    }
}

// Each option of a state is a random sum of up to two smaller ones.
Game randomGame(unsigned seed, bool impartial) {
    const auto optionsOf = [seed](const State& state, Player player, Options& options) {
        std::minstd_rand random((seed * 1000) + (static_cast<unsigned>(state[0]) * 2) +
                                (player == Player::Left ? 1 : 2));
        random.discard(3);
        for (auto left = state[0] == 0 ? 0 : random() % 4; left > 0; --left) {
            std::vector<State> parts;
            for (std::int64_t room = state[0]; room > 0 && parts.size() < 2 && random() % 5 != 0;) {
                parts.push_back({static_cast<std::int64_t>(random()) % room});
                room -= parts.back()[0] + 1;
            }
            options.split(parts);
        }
    };
    if (impartial) {
        return Game::impartial(
            "odd", [=](const State& state, Options& options) { optionsOf(state, Player::Left, options); });
    }
    return Game::partizan("odd", optionsOf);
}

void countDown(const State& state, Options& options) {
    if (state[0] > 0) {
        options.add({state[0] - 1});
    }
}

// How each kind of question fails, if they all do so alike.
QString failureOfEveryQuestion(const Position& position, const Budget& budget = {}) {
    QStringList failures{failureOf([&] { return position.value(budget); })};
    for (const Position& sum :
         {position, position + -position, position.misere(), position + Position::read("over")}) {
        failures << failureOf([&] { return sum.outcome(budget); })
                 << failureOf([&] { return sum.winner(Player::Right, budget); })
                 << failureOf([&] { return sum.winningMove(Player::Left, budget); })
                 << failureOf([&] { return sum.winningMoves(Player::Left, budget); });
    }
    failures.removeDuplicates();
    return failures.join(" / ");
}

}  // namespace

class LibraryGamesTest : public QObject {
    Q_OBJECT

private slots:
    void kaylesHasItsPublishedValues() {
        const Game kayles = Game::impartial("skittles", kaylesOptions);
        const std::array normal{0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1};  // OEIS A002186
        const std::array misere{1, 0, 2, 3, 0, 1, 3, 2, 1, 0, 2, 4, 0, 1, 2, 5, 1, 6, 3, 2, 0};  // CGSuite tests
        for (std::int64_t n = 0; n <= 20; ++n) {
            QCOMPARE(kayles.position({n}).value(), Value::nimber(normal[n]));
            QCOMPARE((kayles.position({n}) + Position(Value::nimber(misere[n]))).misere().outcome(),
                     Outcome::Previous);
        }
        QCOMPARE((kayles.position({300}) + Position::read("kayles(300)")).outcome(), Outcome::Previous);
        const Position besideAHugeHeap = kayles.position({15}) + Position::read("nim(10^18)");
        QCOMPARE(shown(besideAHugeHeap.play(besideAHugeHeap.winningMoves(Player::Left).at(0))),
                 "skittles(15) + nim(7)");
    }

    void domineeringHasItsPublishedValues() {
        const Game game = Game::partizan("dominoes", domineeringOptions);
        const auto board = [&](std::int64_t rows, std::int64_t columns) {
            State state(1 + (rows * columns), 1);
            state[0] = columns;
            return game.position(state);
        };
        QCOMPARE(shown(board(2, 3).value()), "{2|-1/2}");                              // CGSuite 2.2
        QCOMPARE(shown(board(4, 4).value()), "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}");  // CGSuite tests
        QCOMPARE(board(2, 4).misere().outcome(), Outcome::Next);                       // CGSuite tests
        QCOMPARE((board(3, 4) - Position::read("domineering(3x4)")).outcome(), Outcome::Previous);
    }

    void randomGamesAgreeWithMinimax() {
        const std::array others{"", "nim(2)", "+-1", "-1/2", "domineering(2x2)", "^", "kayles(3)"};
        for (unsigned seed = 1; seed <= 84; ++seed) {
            const Game game = randomGame(seed, seed % 4 == 0);
            const Position sum = game.position({6}) + game.position({2}) - game.position({3 + (seed % 2)}) +
                                 Position::read(others[seed % others.size()]);
            QCOMPARE(disagreementWithMinimax(seed % 3 == 0 ? sum.misere() : sum), "");
        }
    }

    // Such a board sends the sum to the search for the outcome, which the value then checks.
    void itAddsToLargeBoards() {
        const Position board = Position::read("domineering(3x7)");
        for (unsigned seed = 1; seed <= 12; ++seed) {
            const Position sum = randomGame(seed, seed % 4 == 0).position({8}) - board;
            for (const Player player : {Player::Left, Player::Right}) {
                std::vector<Move> expected;
                std::ranges::copy_if(sum.moves(player), std::back_inserter(expected), [&](const Move& move) {
                    return player == Player::Left ? sum.play(move).value() >= 0 : sum.play(move).value() <= 0;
                });
                QVERIFY(std::ranges::equal(sum.winningMoves(player), expected));
                const std::optional<Move> one = sum.winningMove(player);
                QVERIFY(one ? std::ranges::count(expected, *one) == 1 : expected.empty());
            }
        }
    }

    void itAddsToGamesThatMayRepeat() {
        const Position three = Game::impartial("skittles", kaylesOptions).position({3});
        for (const char* text :
             {"over", "tokens(a>b>a, a>c>d @ a)", "misere: tokens(a>b>a, a>c @ a)", "ends(1,3)"}) {
            const Position sum = three + Position::read(text);
            const Position twin = Position::read("kayles(3)") + Position::read(text);
            QCOMPARE(shown(sum.outcome(), sum.winningMoves(Player::Left).count()),
                     shown(twin.outcome(), twin.winningMoves(Player::Left).count()));
        }
    }

    void movesKeepTheirOrderAndNames() {
        const Game game = Game::partizan("mine", [](const State& state, Player player, Options& options) {
            if (state.size() == 1 && player == Player::Left) {
                options.add({9, -9}, "turn, then jump");
                options.split({{}, {1, 2}});
                options.split({});
            }
        });
        const Position sum = Position::read("nim(0)") + game.position({}) + game.position({5});
        QStringList moves;
        for (const Move& move : sum.moves(Player::Left)) {
            moves << shown(move.term(), move, '>', sum.play(move));
        }
        QCOMPARE(moves, QStringList({"2 turn, then jump > nim(0) + mine() + mine(9,-9)",
                                     "2 to mine() + mine(1,2) > nim(0) + mine() + mine() + mine(1,2)",
                                     "2 to 0 > nim(0) + mine()"}));
        QCOMPARE(shown(sum.moves(Player::Right).size(), (-sum).moves(Player::Right).size()), "0 3");
        QVERIFY(game.stateOf(sum.misere().term(2)) == State{5});
        QVERIFY(!game.stateOf(sum) && !game.stateOf(sum.term(0)) && !game.stateOf(-sum.term(2)));
    }

    void itsTermsReadBack() {
        for (const char* name : {"mine", "nim", "hackenbush", "on", "misere", "a_2"}) {
            const Game game = Game::impartial(name, countDown);
            const Position sum = game.position({INT64_MIN, INT64_MAX}) + game.position({}) - game.position({0, -1});
            QCOMPARE(Position::read(sum.text(), {game, game}), sum);
            QCOMPARE(Position::read(sum.misere().text(), {game}), sum.misere());
        }
        const Game game = Game::impartial("mine", countDown);
        QCOMPARE(shown(Position::read("{0 | mine(3)}", {game})), "^");
        QVERIFY(failureOf([&] {
                    return Position::read("mine(9223372036854775808)", {game});
                }).startsWith("bad input: line 1, column 6: "));
        QVERIFY(failureOf([] { return Position::read("mine(1)"); }).contains("unknown ruleset"));
        const Game namesake = Game::impartial("mine", countDown);
        QVERIFY(game != namesake && game.position({1}) != namesake.position({1}));
        QCOMPARE(failureOf([&] { return Position::read("", {game, namesake}); }),
                 "bad input: two different games are both called mine");
    }

    void aGameNeedsANameAndAFunction() {
        for (const char* name : {"", "Mine", "my game", "2go", "v", "c", "jeu\xe9"}) {
            QVERIFY2(failureOf([&] { return Game::impartial(name, countDown); }).contains("cannot name a game"),
                     name);
        }
        QVERIFY(failureOf([] { return Game::partizan("mine", nullptr); }).contains("needs a function"));
    }

    void aDeepGameNeedsNoStack() {
        const Position line = Game::impartial("line", countDown).position({100'001});
        QCOMPARE(shown(line.value(), line.misere().outcome()), "* P");
        const Game spare = Game::partizan("spare", [](const State& state, Player player, Options& options) {
            if (player == Player::Left) {
                countDown(state, options);
            }
        });
        QCOMPARE(spare.position({100'000}).value(), 100'000);
        const Game nested = Game::partizan("nested", [](const State& state, Player player, Options& options) {
            if (state[0] > 0) {
                options.add({player == Player::Left ? state[0] - 1 : -state[0]});
            } else if (state[0] < 0 && player == Player::Right) {
                options.add({state[0] + 1});
            }
        });
        QCOMPARE(nested.position({3}).value(), Value::read("{{{0|-1}|-2}|-3}"));
        QCOMPARE(failureOf([&] { return nested.position({1500}).value(); }),
                 "limit: a value can be nested at most 1000 deep");
    }

    void aCycleIsAnError() {
        const Game round = Game::impartial("round", [](const State& state, Options& options) {
            options.split({});
            options.add({(state[0] + 1) % 3});
        });
        QCOMPARE(failureOfEveryQuestion(round.position({0})),
                 "bad input: a move in round(2) leads back to round(0), so play may never end");
        QCOMPARE(round.position({0}).moves(Player::Left).size(), 2U);
        // Under alternating play, no position of this one would come twice.
        const Game grow = Game::partizan("grow", [](const State& state, Player player, Options& options) {
            if (player == Player::Left) {
                options.split({state, state});
            }
        });
        QCOMPARE(failureOfEveryQuestion(grow.position({7})),
                 "bad input: a move in grow(7) leads back to grow(7), so play may never end");
    }

    void aGameWithoutEndRunsIntoTheBudget() {
        const Budget small = Budget().withMegabytes(1);
        const QString expected = "limit: the search needs more than the 1 MB of memory allowed";
        const Game up =
            Game::impartial("up", [](const State& state, Options& options) { options.add({state[0] + 1}); });
        QCOMPARE(failureOfEveryQuestion(up.position({0}), small), expected);
        const Game wide = Game::impartial("wide", [](const State& state, Options& options) {
            try {
                while (state[0] > 0) {
                    options.add({0});
                }
            } catch (const std::exception&) {
                return;  // which must not pass for the end of the list
            }
        });
        QCOMPARE(failureOfEveryQuestion(wide.position({1}), small), expected);
        QCOMPARE(failureOf([&] { return wide.position({1}).moves(Player::Left, small); }), expected);
        QCOMPARE(failureOf([&] { return wide.position({1}).value(); }),
                 "limit: a state can have at most 2000000 options");
    }

    void anExceptionReachesTheCallerAndSpoilsNothing() {
        struct Mine {
            std::int64_t at;
        };
        bool broken = true;
        const Position position = Game::impartial("mine", [&](const State& state, Options& options) {
                                      if (broken && state[0] == 2) {
                                          throw Mine{state[0]};
                                      }
                                      countDown(state, options);
                                  }).position({5});
        QVERIFY_THROWS_EXCEPTION(Mine, static_cast<void>(position.value()));
        QVERIFY_THROWS_EXCEPTION(Mine, static_cast<void>(position.winningMoves(Player::Left)));
        QVERIFY_THROWS_EXCEPTION(Mine, static_cast<void>(position.misere().outcome()));
        broken = false;
        QCOMPARE(shown(position.value(), position.misere().outcome()), "* P");
    }

    void aSearchIsCancelled() {
        const Canceller canceller;
        std::int64_t last = 0;
        const Game up = Game::impartial("up", [&](const State& state, Options& options) {
            if ((last = state[0]) == 1000) {
                canceller.cancel();
            }
            options.add({state[0] + 1});
        });
        QCOMPARE(failureOf([&] { return up.position({0}).outcome(Budget().withCanceller(canceller)); }),
                 "cancelled");
        QCOMPARE(last, 1000);
    }

    void valuesAreKeptButNeverSpendALaterBudget() {
        int calls = 0;
        const Game line = Game::impartial("line", [&](const State& state, Options& options) {
            ++calls;
            countDown(state, options);
        });
        for (std::int64_t n = 0; n < 20'000; n += 100) {
            QCOMPARE(line.position({n}).value(), 0);
        }
        QCOMPARE(calls, 19'901);
        QCOMPARE(line.position({3}).value(Budget().withMegabytes(1)), Value::nimber(1));
    }

    void theRulesMayAskAboutTheirOwnGame() {
        const Game* self = nullptr;
        // A move goes to any smaller state that is lost for the player to move.
        const Game game = Game::impartial("wise", [&](const State& state, Options& options) {
            for (std::int64_t smaller = 0; smaller < state[0]; ++smaller) {
                if (self->position({smaller}).outcome() == Outcome::Previous) {
                    options.add({smaller});
                }
            }
        });
        self = &game;
        QCOMPARE(shown(game.position({6}).value(), game.position({6}).moves(Player::Left).at(0)), "* to wise(0)");
    }

    void threadsShareAGame() {
        const Game kayles = Game::impartial("skittles", kaylesOptions);
        std::atomic<int> agreed = 0;
        std::vector<std::jthread> threads;
        threads.reserve(4);
        for (int thread = 0; thread < 4; ++thread) {
            threads.emplace_back([&, thread] {
                for (std::int64_t n = thread; n < 100; n += 4) {
                    const Position twin = Position::read("kayles(" + std::to_string(n) + ')');
                    const Position own = kayles.position({n});
                    agreed += own.value() == twin.value() &&
                              own.winningMoves(Player::Left).size() == twin.winningMoves(Player::Left).size();
                }
            });
        }
        threads.clear();
        QCOMPARE(agreed.load(), 100);
    }
};

QTEST_GUILESS_MAIN(LibraryGamesTest)
#include "library_games_test.moc"
