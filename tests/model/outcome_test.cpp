#include <QTest>

#include "model/core/edits.h"
#include "model/games/registry.h"
#include "model/notation/notation.h"
#include "model/solve/analysis.h"
#include "model/solve/outcome/outcome_search.h"
#include "model/solve/outcome/prover.h"

using namespace nimscope;

namespace {

// OUTCOME_EFFORT makes the random tests so many times as long.
const int effort = std::max(qEnvironmentVariableIntValue("OUTCOME_EFFORT"), 1);

Job jobWith(unsigned threads, std::size_t megabytes = 1000) {
    return {{}, {}, {.threads = threads, .time = std::chrono::seconds(600), .megabytes = megabytes}};
}

char letterOf(const std::string& text, const Job& job = jobWith(1)) {
    OutcomeSearch search(parsePosition(text), job);
    const auto resultOf = [&](Player first) { return search.wins(first) ? Result::Win : Result::Loss; };
    return "LRNP"[static_cast<std::size_t>(
        Verdict{{resultOf(Player::Left), resultOf(Player::Right)}, {}}.outcome())];
}

// Each square is one of the letters, with equal chances.
std::string randomBoard(const std::string& game, Count rows, Count columns, std::string_view letters,
                        Random& random) {
    std::string text = game + '(';
    for (Count square = 0; square < rows * columns; ++square) {
        text += square > 0 && square % columns == 0 ? "|" : "";
        text += letters[random.between(0, letters.size() - 1)];
    }
    return text + ')';
}

struct Kind {
    const char* game;
    Count rows;
    Count columns;
    const char* letters;
};

// All have regions too large to be replaced by their values at once.
constexpr std::array kinds{Kind{"domineering", 4, 5, "......#"},
                           Kind{"domineering", 6, 3, "........#"},
                           Kind{"domineering", 2, 9, "..........#"},
                           Kind{"clobber", 3, 4, "xxxxoooo."},
                           Kind{"clobber", 1, 14, "xo"},
                           Kind{"clobber", 6, 2, "xxxxxxoooooo."},
                           Kind{"nogo", 3, 3, "........xo"},
                           Kind{"nogo", 1, 13, "......xo"},
                           Kind{"nogo", 5, 2, "........xo#"},
                           Kind{"amazons", 3, 3, "......xo#"},
                           Kind{"amazons", 2, 5, "......xo#"},
                           Kind{"toads", 1, 12, "TF.."},
                           Kind{"toads", 2, 6, "TF.."},
                           Kind{"cram", 4, 4, "......#"},
                           Kind{"konane", 3, 5, "xxoo."}};

// The search must agree with the canonical forms on who wins, and on the first few moves.
void compareWithValues(const std::string& text, const Job& job) {
    const Position position = parsePosition(text);
    const Analysis analysis(position, job);
    OutcomeSearch search(position, job);
    for (const Player player : bothPlayers) {
        QVERIFY2(search.wins(player) == (analysis.verdict().winner(player) == player), text.c_str());
        const std::optional<SumMove> move = search.winningMove(player);
        QVERIFY2(move ? analysis.winning(player).contains(*move) : analysis.winning(player).count() == 0,
                 text.c_str());
        for (const SumMove& tried : analysis.legal(player).page(0, 6)) {
            QVERIFY2(search.isWinning(player, tried) == analysis.winning(player).contains(tried), text.c_str());
        }
    }
}

}  // namespace

class OutcomeTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithValuesOnBoards() {
        Random random(18);
        for (int round = 0; round < 6 * effort; ++round) {
            for (const auto& [game, rows, columns, letters] : kinds) {
                const std::string board = randomBoard(game, rows, columns, letters, random);
                compareWithValues(board, jobWith(1));
                // Beside the negative of its own value, any slip in a bound or a symmetry changes the winner.
                QVERIFY2(letterOf(board + " - (" + *Analysis(parsePosition(board)).valueText() + ')') == 'P',
                         board.c_str());
            }
        }
    }

    void agreesWithValuesOnImpartialBoards() {
        Random random(25);
        for (const auto& [game, rows, columns, letters] : kinds) {
            const std::string board = "impartial(" + randomBoard(game, rows, columns, letters, random) + ')';
            for (const char* rest : {"", " + *2", " + ^", " + domineering(2x3)"}) {
                compareWithValues(board + rest, jobWith(1));
            }
        }
    }

    void agreesWithValuesOnSums() {
        Random random(19);
        const std::array extras{"1/2", "*", "^", "{1|-1}", "nim(2,5)", "{2|{1|0}}", "1", "Tiny(1)", "coins(3,1)"};
        for (int round = 0; round < 40 * effort; ++round) {
            std::string text;
            for (int term = 0; term < 2; ++term) {
                const auto& [game, rows, columns, letters] = kinds[random.between(0, kinds.size() - 1)];
                text += (random.between(0, 1) == 0 ? " + " : " - ") +
                        (term == 0 ? randomBoard(game, rows, columns, letters, random)
                                   : randomBoard(game, 2, 3, letters, random));
                text += std::string(random.between(0, 1) == 0 ? " + " : " - ") +
                        extras[random.between(0, extras.size() - 1)];
            }
            compareWithValues("0" + text, jobWith(1));
        }
    }

    // OutcomeSearch would take the values of boards so small, so this asks the Prover itself.
    void searchesSeveralBoardsAtOnce() {
        Random random(24);
        const Job job = jobWith(1);
        const JobScope scope(job);
        Prover prover(job.budget());
        for (int round = 0; round < 30 * effort; ++round) {
            std::string text = "0";
            for (int term = 0; term < 2; ++term) {
                const auto& [game, rows, columns, letters] = kinds[random.between(0, kinds.size() - 1)];
                text += (random.between(0, 1) == 0 ? " + " : " - ") +
                        randomBoard(game, rows, (2 * columns + 2) / 3, letters, random);
            }
            const Position position = parsePosition(text);
            Puzzle puzzle;
            for (const Component& game : std::span(position.components()).subspan(1)) {
                for (const auto& [grid, negated] : game.ruleset->as<BoardSearches>()->partsOf(*game.state)) {
                    puzzle.boards.push_back({game.ruleset.get(), {grid, negated != game.negated}});
                }
            }
            for (const Player player : bothPlayers) {
                QVERIFY2(prover.wins(puzzle, player) == (judge(position).winner(player) == player), text.c_str());
            }
        }
    }

    void agreesWithValuesOnEveryGame() {
        Random random(20);
        for (int round = 0; round < 150; ++round) {
            std::vector<SharedRuleset> games;
            for (auto count = random.between(2, 5); count > 0; --count) {
                games.push_back(allRulesets()[random.between(0, allRulesets().size() - 1)]);
            }
            if (const Position position = randomPosition(games, random, 1); position.hasValues()) {
                compareWithValues(toText(position), jobWith(1));
            }
        }
    }

    void agreesWithValuesOnHotSums() {
        Random random(21);
        const auto number = [&] { return std::to_string(static_cast<int>(random.between(0, 16)) - 8) + "/2"; };
        for (int round = 0; round < 60; ++round) {
            std::string text = number();
            for (int term = 0; term < 5; ++term) {
                text += random.between(0, 1) == 0 ? " + {" + number() + '|' + number() + '}'
                                                  : " + {" + number() + "|{" + number() + '|' + number() + "}}";
            }
            compareWithValues(text, jobWith(1));
        }
    }

    void agreesWithValuesBesideHugeNimbers() {
        Random random(23);
        const std::array nimbers{"nim(10^18)", "nim(10^18,999999999999999998)", "*5000 + *5001 + ^",
                                 "*700 + {1|0}"};
        for (const auto& [game, rows, columns, letters] : kinds) {
            for (const char* nimber : nimbers) {
                compareWithValues(randomBoard(game, rows, columns, letters, random) + " + " + nimber, jobWith(1));
            }
        }
    }

    void boundsOfBoardsHold() {
        Random random(22);
        for (int round = 0; round < 40 * effort; ++round) {
            for (const auto& [game, rows, columns, letters] :
                 {Kind{"domineering", 4, 5, "...#"}, Kind{"domineering", 5, 5, "..#"}, kinds[6], kinds[9],
                  Kind{"domineering", 1, 9, "...#"}, Kind{"amazons", 2, 6, "....xo###"}}) {
                const Position position = parsePosition(randomBoard(game, rows, columns, letters, random));
                FormTable table;
                const GridView grid(*position[0].state);
                const auto arena = position[0].ruleset->as<BoardSearches>()->makeArena(grid, table);
                const Value value = valueOf(position);
                for (const Player player : bothPlayers) {
                    const Value spare{Number(*arena->spareMoves(arena->read(grid), player) * direction(player)),
                                      {}};
                    QVERIFY2(winsByLeaving(player, value - spare), toText(position).c_str());
                    if (const std::optional<int> start = arena->headStart(arena->read(grid), player)) {
                        const Value given{Number(*start * direction(player)), {}};
                        QVERIFY2(winner((value - given).outcome(), player) == player, toText(position).c_str());
                    }
                }
            }
        }
    }

    void cancelsAndCutsOff() {
        QCOMPARE(letterOf("domineering(9x9) - domineering(9x9)"), 'P');
        QCOMPARE(letterOf("domineering(7x9) + domineering(9x7) + *"), 'N');
        QCOMPARE(letterOf("clobber(10x10) - 1/1024"), 'R');
        QCOMPARE(letterOf("domineering(10x10) + 100"), 'L');
        QCOMPARE(letterOf("clobber(8x8) + cram(9x9) + domineering(4x5)"), 'L');
        QCOMPARE(letterOf("cram(9x9) + cram(9x9)"), 'P');
        // Played from the hottest down, ±1 to ±30 gain the starter 15.
        std::string switches;
        for (int heat = 1; heat <= 30; ++heat) {
            switches += " + {" + std::to_string(heat) + '|' + std::to_string(-heat) + '}';
        }
        QCOMPARE(letterOf("10000" + switches), 'L');
        QCOMPARE(letterOf("31/2" + switches), 'L');
        QCOMPARE(letterOf("29/2" + switches), 'N');
        QCOMPARE(letterOf("-31/2" + switches), 'R');
    }

    // The winners are those that MCGS 1.5 finds. They must not depend on the threads, or on having little memory.
    void findsKnownWinners() {
        for (const Job& job : {jobWith(1), jobWith(3), jobWith(2, 4)}) {
            QCOMPARE(letterOf("domineering(5x5)", job), 'P');
            QCOMPARE(letterOf("domineering(6x6)", job), 'N');
            QCOMPARE(letterOf("domineering(5x7)", job), 'R');
            QCOMPARE(letterOf("domineering(4x9)", job), 'L');
        }
    }

    // Lemoine and Viennot's values.
    void findsValuesOfCram() {
        for (const auto& [board, nimber] : {std::pair("cram(4x5)", 2), {"cram(4x7)", 3}, {"cram(5x6)", 2}}) {
            const Position position = parsePosition(board);
            const Job job = jobWith(2);
            const JobScope scope(job);
            Prover prover(job.budget());
            QCOMPARE(prover.nimberOf({position[0].ruleset.get(), {*position[0].state}}).size, nimber);
        }
        QCOMPARE(letterOf("cram(4x5) + *2"), 'P');
        QCOMPARE(letterOf("cram(4x5) + cram(3x4) + nim(3)"), 'P');
        QCOMPARE(letterOf("cram(4x5) + ^"), 'L');
    }

    void stopsWhenCancelled() {
        std::stop_source stop;
        int reports = 0;
        const Job job(stop.get_token(),
                      [&](std::size_t, std::size_t) {
                          if (++reports == 300) {
                              stop.request_stop();
                          }
                      },
                      {.threads = 2});
        OutcomeSearch search(parsePosition("domineering(10x10)"), job);
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(search.wins(Player::Left)));
    }
};

QTEST_GUILESS_MAIN(OutcomeTest)
#include "outcome_test.moc"
