// Chomp, Turning Corners, and the games of the gallery that are scripts. The conformance test holds them to minimax
// as well.
#include <set>

#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/explain/practice.h"
#include "model/games/chomp_math.h"
#include "model/games/registry.h"
#include "model/patterns/forecast.h"
#include "model/scripts/script.h"
#include "model/solve/proofs.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QString valueText(const QString& position) { return text(analyse(position).value()); }

QStringList winningMoves(const Analysis& analysis) {
    QStringList moves;
    for (const SumMove& move : analysis.winning(Player::Left).page(0, 100)) {
        moves << text(spell(analysis.position(), move));
    }
    return moves;
}

QString why(const Analysis& analysis) {
    QString all;
    for (const Step& step : explain(analysis, Player::Left, {})) {
        all += text(step.heading) + ": ";
        for (const Message& sentence : step.sentences) {
            all += text(sentence) + ' ';
        }
    }
    return all;
}

std::uint64_t mexOf(const std::set<std::uint64_t>& values) {
    std::uint64_t mex = 0;
    while (values.contains(mex)) {
        ++mex;
    }
    return mex;
}

// From the rules alone. It ends up holding every bar that can follow.
struct PlainChomp {
    std::map<std::vector<int>, std::uint64_t> values;

    std::uint64_t valueOf(const std::vector<int>& rows) {
        if (values.contains(rows)) {
            return values.at(rows);
        }
        std::set<std::uint64_t> options;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (int column = row == 0 ? 1 : 0; column < rows[row]; ++column) {
                std::vector<int> left = rows;
                std::ranges::for_each(std::span(left).subspan(row),
                                      [&](int& length) { length = std::min(length, column); });
                options.insert(valueOf(left));
            }
        }
        return values[rows] = mexOf(options);
    }
};

}  // namespace

class MoreGamesTest : public QObject {
    Q_OBJECT

private slots:
    static void chompAgreesWithItsRules() {
        PlainChomp plain;
        plain.valueOf(std::vector(5, 6));
        QCOMPARE(plain.values.size(), 461U);
        for (const auto& [rows, value] : plain.values) {
            QStringList lengths;
            std::ranges::for_each(rows, [&](int length) { lengths << QString::number(length); });
            const Analysis analysis = analyse("chomp(" + lengths.join(',') + ')');
            QCOMPARE(analysis.value().nimber.size, value);
            if (const std::optional<KnownWinner> known = knownWinnerOf(analysis.position())) {
                QCOMPARE(known->moverWins, value != 0);
                QVERIFY(!known->move || analysis.winning(Player::Left).contains({0, *known->move}));
            }
            QVERIFY(explain(analysis, Player::Left, {}).size() >= 2);
        }
    }

    // That 8x10 has two is a known fact, first published by David Gale.
    static void chompHasItsKnownMoves() {
        PlainChomp plain;
        QVERIFY(plain.valueOf({4, 2, 2}) == 0 && plain.valueOf({8, 4, 4}) == 0);
        QCOMPARE(winningMoves(analyse("chomp(3x4)")), QStringList{"c2"});
        QCOMPARE(winningMoves(analyse("chomp(3x8)")), QStringList{"e2"});
        QCOMPARE(winningMoves(analyse("chomp(8x10)")).size(), 2);
    }

    static void chompSaysWhoWinsAtAnySize() {
        const Job job;
        const Analysis oblong = unproved(parsePosition("chomp(1000x10^9)"), job);
        QCOMPARE(oblong.result(Player::Left), Result::Win);
        QVERIFY(winningMoves(oblong).isEmpty());
        QVERIFY(why(oblong).contains("Steal the strategy") &&
                why(oblong).contains("No rule for that move is known"));
        const Prospect prospect = findWinners(oblong.position(), bothPlayers, job).prospects[0].value();
        QVERIFY(prospect.result == Result::Win && !prospect.move);
        QVERIFY(errorOf([] { return analyse("chomp(1000x10^9)"); }).contains("too many smaller bars"));

        const Analysis square = unproved(parsePosition("chomp(10^9x10^9)"), job);
        QCOMPARE(winningMoves(square), QStringList{"b2"});
        const Position ell = afterMove(square.position(), square.winning(Player::Left).at(0));
        QCOMPARE(text(ell), "chomp(1000000000,999999999x1)");
        QCOMPARE(valueText(text(ell)), "0");
        QCOMPARE(unproved(parsePosition("chomp(1000001,1000000)"), job).result(Player::Left), Result::Loss);
        QCOMPARE(winningMoves(unproved(parsePosition("chomp(10^6x2)"), job)), QStringList{"b1000000"});
    }

    static void aBarIsReadAndRefused() {
        QCOMPARE(text(parsePosition("chomp(4,4,4,0)")), "chomp(3x4)");
        QCOMPARE(text(parsePosition("chomp(2x4,2)")), "chomp(4,4,2)");
        QVERIFY(errorOf([] { return parsePosition("chomp(2,3)"); }).contains("longer than the one before it"));
        QVERIFY(errorOf([] { return parsePosition("chomp(0x3)"); }).contains("poisoned square"));
        QVERIFY(errorOf([] { return parsePosition("chomp(10^9x2,1)"); }).contains("at most 1000000000"));
    }

    // Row 4 of Conway's table of nim products.
    static void aHeadIsWorthItsNimProduct() {
        const std::array published{0, 4, 8, 12, 6, 2, 14, 10, 11, 15, 3, 7, 13, 9, 5, 1};
        for (int column = 0; column < 16; ++column) {
            const QString tails(16, 'T');
            const QString board = (tails + '|').repeated(4) + QString(tails).replace(column, 1, 'H');
            QCOMPARE(analyse("corners(" + board + ')').value().nimber.size, published[column]);
        }
    }

    static void cornersAnswersAtTheLargestSize() {
        const QString heads(100, 'H');
        const Analysis board = analyse("corners(" + (heads + '|').repeated(99) + heads.chopped(1) + "T)");
        QCOMPARE(text(board.legal(Player::Left).count()), QString::number((4950 * 4950) - (99 * 99)));
        const SumMoveSet& winning = board.winning(Player::Left);
        QVERIFY(winning.count() > 0);
        for (const SumMove& move : {winning.at(0), winning.at(winning.count() - 1)}) {
            QVERIFY(board.legal(Player::Left).contains(move));
            QCOMPARE(text(valueOf(afterMove(board.position(), move))), "0");
        }
        QVERIFY(why(board).contains("The Tartan theorem"));
    }

    // These are the solutions of exercises in chapters 1, 3 and 4 of Ferguson's Game Theory, Part I.
    static void theImpartialScriptsHaveTheirKnownValues() {
        for (Count n = 1; n <= 12; ++n) {
            QCOMPARE(analyse(QString("dim(%1)").arg(n)).value().nimber.size, std::countr_zero(n) + 1);
            QCOMPARE(valueText(QString("rims(%1)").arg(n)), valueText(QString("nim(%1)").arg(n)));
            for (Count other = 1; other <= 8; ++other) {
                QCOMPARE(valueText(QString("emptydivide(%1,%2)").arg(n).arg(other)) == "0", n * other % 2 == 1);
            }
        }
    }

    static void aRowOfCrossesHasTheWinnerOfItsHeap() {
        for (int cells = 3; cells <= 14; ++cells) {
            QCOMPARE(analyse(QString("crosses(1x%1)").arg(cells)).outcome(),
                     analyse(QString("treblecross(%1)").arg(cells + 2)).outcome());
        }
        QCOMPARE(winningMoves(analyse("crosses(x.x..)")), QStringList{"to xxx.."});
        QCOMPARE(analyse("crosses(xxx..)").outcome(), Outcome::Previous);
    }

    // Winning Ways, chapter 1, as the tests of cgt-tools quote it.
    static void skiJumpsHasItsPublishedValues() {
        QCOMPARE(valueText("skijumps(...L....|..R.....|........)"), "2");
        QCOMPARE(valueText("skijumps(........|...l....|.......R|........|......L.)"), "-1");
        QCOMPARE(valueText("skijumps(.L...|.R...|.....)"), "5/2");
        QCOMPARE(valueText("skijumps(...R.|...L.|.....)"), "-5/2");
        QCOMPARE(valueText("skijumps(L....|....R|.....)"), "1/2");
    }

    static void theScriptsWordsCanBeTranslated() {
        for (const char* term : {"dim(6)", "rims(4)", "emptydivide(2,3)", "skijumps(L.|R.|..)"}) {
            const Position position = parsePosition(term);
            QVERIFY(position[0].ruleset->description().title.kind == Message::Kind::Phrase);
            for (const SumMove& move : legalMoves(position, Player::Left).page(0, 100)) {
                QVERIFY2(
                    position[0].ruleset->describe(*position[0].state, move.move, 0).kind == Message::Kind::Phrase,
                    term);
            }
        }
        // A document holds the source, and gets the same game back. A changed one is the user's own.
        const SharedRuleset dim = findRuleset("dim");
        QCOMPARE(loadScript({"dim", *dim->description().script}), dim);
        QVERIFY(loadScript({"dim", *dim->description().script + ' '})->description().genre == Genre::Own);
    }

    static void eachCanBePractised() {
        for (const char* name : {"chomp", "corners", "emptydivide", "dim", "rims", "crosses", "skijumps"}) {
            for (const unsigned difficulty : {1U, 3U}) {
                QCOMPARE(makeSheets({{findRuleset(name)}, difficulty, 1, 4}, 1)[0].size(), 4U);
            }
        }
    }

    static void takeAwayHasRangesAndItsOwnArgument() {
        QCOMPARE(text(parsePosition("subtraction[1..3, 7](21)")), "subtraction[1,2,3,7](21)");
        QVERIFY(errorOf([] { return parsePosition("subtraction[5..3](9)"); }).contains("5 or more"));
        QVERIFY(errorOf([] { return parsePosition("subtraction[1..10^18](9)"); }).contains("at most 1000 amounts"));
        const QString reasons = why(analyse("subtraction[1..3](21)"));
        QVERIFY(reasons.contains("21 divided by 4 leaves 1, so it is an N-position") && !reasons.contains("SG"));
        QVERIFY(reasons.contains("That leaves 20, a P-position"));
        for (int heap = 0; heap <= 9; ++heap) {
            const Analysis misere = analyse(QString("misere: subtraction[1..3](%1)").arg(heap));
            QCOMPARE(why(misere).contains("so it is a P-position"), misere.outcome() == Outcome::Previous);
        }
    }
};

QTEST_APPLESS_MAIN(MoreGamesTest)
#include "more_games_test.moc"
