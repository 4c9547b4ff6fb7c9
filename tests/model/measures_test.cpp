// Why's use of atomic weight and temperature.
#include "model/explain/explanation.h"
#include "model/games/registry.h"
#include "support/checks.h"
#include "support/random_games.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// Every heading, sentence and row of a ledger, each on a line.
QString why(const Analysis& analysis, Player mover = Player::Left) {
    QStringList lines;
    for (const Step& step : explain(analysis, mover, {})) {
        lines << text(step.heading);
        for (const Message& sentence : step.sentences) {
            lines << text(sentence);
        }
        if (const auto* ledger = std::get_if<Ledger>(&step.picture)) {
            for (const Ledger::Row& row : ledger->rows) {
                lines << text(row.label) + ": " + text(row.value);
            }
        }
    }
    return lines.join('\n');
}

}  // namespace

class MeasuresTest : public QObject {
    Q_OBJECT

private slots:
    static void reasonsAreGiven_data() {
        QTest::addColumn<QString>("reason");
        const std::vector<std::pair<const char*, QString>> rows{
            {"clobber(xxo.xxxo.xo)", "the region at a1: 1\nthe region at e1: 2\nthe region at j1: 0\nsum: 3\n"},
            {"clobber(xxo) + clobber(xxo)", "The weight 2 is at least 2, so Alice wins, whoever starts."},
            {"clobber(oox) + nim(1)", "So Bob wins by starting; if Alice starts, it takes the exact value"},
            {"clobber(xxo) + clobber(oox) + *", "The weight is 0, which decides nothing."},
            {"{2|-2} + {6|0} - 1", "term 1, t = 3: 3\nterm 0, t = 2: 0\nterm 2: -1\nsum: 2\n"},
            {"+-3 +-1", "This move is made where the temperature is highest."},
            {"domineering(..#...|..#...)", "highest: in the region at d1, at 5/4."},
            {"{5|3}", "The mean 4 puts Alice ahead by more than 1"}};
        for (const auto& [position, reason] : rows) {
            QTest::newRow(position) << reason;
        }
    }

    static void reasonsAreGiven() {
        QFETCH(const QString, reason);
        const QString said = why(analyse(QTest::currentDataTag()));
        QVERIFY2(said.contains(reason), qPrintable(said));
    }

    static void numbersAndNimbersAreNotMeasured() {
        const QString said = why(analyse("hackenbush(LRG) + nim(2) + domineering(2x1)"));
        QVERIFY2(!said.contains("weight") && !said.contains("temperature"), qPrintable(said));
    }

    static void everyClaimHolds() {
        Random random(1);
        std::map<QString, int> met;
        for (int round = 0; round < 400; ++round) {
            std::vector<Component> games;
            for (auto count = random.between(1, 3); count > 0; --count) {
                games.push_back(valueComponent(round % 2 == 0 ? randomAllSmall(random, 2) : randomGame(random, 2)));
            }
            const Analysis analysis((Position(games)));
            const QString said = why(analysis);
            const auto check = [&](const QString& claim, bool holds) {
                met[claim] += said.contains(claim) ? 1 : 0;
                QVERIFY2(holds || !said.contains(claim), qPrintable(text(analysis.position()) + '\n' + said));
            };
            const Outcome outcome = analysis.outcome();
            check("so Alice wins, whoever starts", outcome == Outcome::Left);
            check("so Bob wins, whoever starts", outcome == Outcome::Right);
            check("with 0, so whoever starts wins", outcome == Outcome::Next);
            check("So Alice wins by starting", winner(outcome, Player::Left) == Player::Left);
            check("So Bob wins by starting", winner(outcome, Player::Right) == Player::Right);
            const auto temperatureOf = [&](const Component& game) {
                return thermographOf(normal::value(*game.ruleset, *game.state, {})).temperature;
            };
            const Number highest = temperatureOf(std::ranges::max(games, {}, temperatureOf));
            bool winsThere = false;
            for (const SumMove& move : analysis.winning(Player::Left).page(0, 100)) {
                winsThere = winsThere || temperatureOf(games[move.component]) == highest;
            }
            check("This move is made where the temperature is highest", winsThere);
            check("where the temperature is highest, wins too", winsThere);
            check("The rule of thumb fails here", !winsThere);
        }
        for (const auto& [claim, times] : met) {
            QVERIFY2(times > 0, qPrintable(claim));
        }
    }
};

QTEST_APPLESS_MAIN(MeasuresTest)
#include "measures_test.moc"
