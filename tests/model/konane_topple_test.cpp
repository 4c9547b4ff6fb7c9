#include <set>

#include "model/boards/grid/grid.h"
#include "model/core/edits.h"
#include "model/games/registry.h"
#include "support/checks.h"
#include "support/minimax.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

using Rows = std::vector<std::string>;

std::string konaneOf(const Rows& rows) {
    std::string term;
    for (const std::string& row : rows) {
        term += (term.empty() ? "konane(" : "|") + row;
    }
    return term + ')';
}

// The options of a Konane board, straight from the rules.
std::multiset<std::string> jumpsIn(const Rows& rows, char own, char other) {
    const auto at = [&](std::size_t row, std::size_t column) {
        return row < rows.size() && column < rows[0].size() ? rows[row][column] : '#';
    };
    std::multiset<std::string> options;
    for (std::size_t square = 0; square < rows.size() * rows[0].size(); ++square) {
        for (const auto& [down, right] : {std::pair(0, 1), {0, -1}, {1, 0}, {-1, 0}}) {
            Rows after = rows;
            std::size_t row = square / rows[0].size();
            std::size_t column = square % rows[0].size();
            while (after[row][column] == own && at(row + down, column + right) == other &&
                   at(row + down + down, column + right + right) == '.') {
                after[row][column] = '.';
                after[row += down][column += right] = '.';
                after[row += down][column += right] = own;
                options.insert(konaneOf(after));
            }
        }
    }
    return options;
}

std::multiset<std::string> optionsOf(const Position& position, Player player) {
    std::multiset<std::string> options;
    for (const SumMove& move : Minimax::moves(position, player)) {
        options.insert(toText(afterMove(position, move)));
    }
    return options;
}

QString worth(const std::string& position) { return text(valueOf(parsePosition(position))); }

}  // namespace

class KonaneToppleTest : public QObject {
    Q_OBJECT

private slots:
    // The larger boards need two words, and more.
    static void konaneJumpsAsTheRulesSay() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            Rows rows(random.between(1, 13), std::string(random.between(1, 13), '.'));
            for (std::string& row : rows) {
                std::ranges::generate(row, [&] { return "xo."[random.between(0, 2)]; });
            }
            const Position position = parsePosition(konaneOf(rows));
            QVERIFY2(optionsOf(position, Player::Left) == jumpsIn(rows, 'x', 'o'), konaneOf(rows).c_str());
            QVERIFY2(optionsOf(position, Player::Right) == jumpsIn(rows, 'o', 'x'), konaneOf(rows).c_str());
        }
    }

    static void konaneHasTheSameValueWhenTurned() {
        QCOMPARE(worth("konane(xo.)"), "1");
        QCOMPARE(worth("konane(.xo.)"), "*");
        QCOMPARE(worth("konane(x|o|.|o|.)"), worth("{0,*|}"));
        QCOMPARE(worth("konane(xo.o.|.x.x.|o..o.)"), worth("konane(x.o|ox.|...|oxo|...)"));
        QCOMPARE(text(parsePosition("konane(3x4)")), "konane(xoxo|o..x|xoxo)");
    }

    static void aDominoKnocksDownAllOnOneSideUpToAGap() {
        const Position position = parsePosition("topple(LRG.R|RRRRR)");
        const auto after = [&](int fall) { return text(afterMove(position, {0, toppling(1, fall)})); };
        QCOMPARE(after(-1), "topple(..G.R|RRRRR)");
        QCOMPARE(after(1), "topple(L...R|RRRRR)");
        QCOMPARE(text(afterMove(position, {0, toppling(4, 1)})), "topple(LRG..|RRRRR)");
        QCOMPARE(text(spell(position, {0, toppling(1, 1)})), "topple b1 right");
    }

    static void toppleHasItsKnownValues() {
        QCOMPARE(worth("topple(LRRLRRL)"), worth("Tiny(1/2)"));  // from CGSuite's tests
        QCOMPARE(worth("topple(LRL)"), "1/2");
        QCOMPARE(worth("topple(LLRR.LL|G......)"), worth("+-1 + 2 + *"));
    }

    static void longRowsAreQuick() {
        std::string row;
        for (int pair = 0; pair < 60; ++pair) {
            row += "LR";
        }
        QCOMPARE(worth("topple(" + row + ')'), "*60");
        QCOMPARE(worth("topple(1x500)"), "500");
    }
};

QTEST_APPLESS_MAIN(KonaneToppleTest)
#include "konane_topple_test.moc"
