#include <set>

#include "model/core/edits.h"
#include "model/explain/steps.h"
#include "model/games/registry.h"
#include "model/solve/misere/findings.h"
#include "model/solve/misere/heap_values.h"
#include "model/solve/table.h"
#include "support/checks.h"
#include "support/minimax.h"

using namespace nimscope;
using namespace nimscope::test;
using Method = misere::Findings::Method;

namespace {

// Straight from the rules: who cannot move wins.
class PlainMisere {
public:
    bool wins(const Position& position, Player player) {
        const std::pair key(toText(position), player);
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        const std::vector<SumMove> moves = Minimax::moves(position, player);
        return known_[key] = moves.empty() || std::ranges::any_of(moves, [&](const SumMove& move) {
                                 return !wins(afterMove(position, move), opponent(player));
                             });
    }

    bool agreesOn(const Position& position) {
        const Analysis analysis(position);
        return std::ranges::all_of(bothPlayers, [&](Player player) {
            std::vector<SumMove> moves = Minimax::moves(position, player);
            std::erase_if(moves,
                          [&](const SumMove& move) { return wins(afterMove(position, move), opponent(player)); });
            return (analysis.verdict().winner(player) == player) == wins(position, player) &&
                   analysis.winning(player).page(0, 10'000) == moves;
        });
    }

private:
    std::map<std::pair<std::string, Player>, bool> known_;
};

Position misereOf(const QString& sum) { return parsePosition("misere: " + sum.toStdString()); }
Method methodOf(const QString& sum) {
    return static_cast<const misere::Findings&>(*judge(misereOf(sum)).workings).method;
}
QString genusOf(const QString& sum) { return text(judge(misereOf(sum)).genus.value_or("none")); }
QString formOf(const QString& sum) { return text(judge(misereOf(sum)).misereForm.value_or("none")); }

QString whyOf(const QString& sum) {
    QString all;
    for (const Step& step : explainMisere(Analysis(misereOf(sum)), {}, {})) {
        for (const Message& sentence : step.sentences) {
            all += text(sentence) + '\n';
        }
    }
    return all;
}

}  // namespace

class MisereTest : public QObject {
    Q_OBJECT

private slots:
    void eachMethodAgreesWithMinimax_data() {
        QTest::addColumn<QString>("sum");
        QTest::addColumn<int>("method");
        const auto add = [](Method method, const QStringList& sums) {
            for (const QString& sum : sums) {
                QTest::newRow(qPrintable(sum)) << sum << static_cast<int>(method);
            }
        };
        add(Method::Nim,
            {"nim(0)", "nim(1)", "nim(1,1)", "nim(2,2)", "nim(1,1,5)", "nim(1,4) + *", "*2 + *3", "0"});
        add(Method::Tame,
            {"wythoff(3,4) + nim(1)", "kayles(4,3) + *2", "subtraction[1,3,4](9,6)", "kayles(1,4) + nim(70)"});
        add(Method::Quotient, {"kayles(5,4,1)", "kayles(6) + nim(3) + *", "dawson(9,3) - kayles(5)", "grundy(13)"});
        add(Method::Search,
            {"kayles(5) + wythoff(1,2)", "kayles(5) + wythoff(1,1) + nim(66)", "-1/2", "1 - 1", "{1|-1} + *2",
             "domineering(2x3) - domineering(2x3)", "kayles(5) + coins(2,1)", "1/2 + nim(66)"});
    }

    void eachMethodAgreesWithMinimax() {
        QFETCH(QString, sum);
        QFETCH(int, method);
        QCOMPARE(static_cast<int>(methodOf(sum)), method);
        QVERIFY(PlainMisere().agreesOn(misereOf(sum)));
    }

    void randomHeapSumsAgreeWithMinimax() {
        const QStringList games{"nim", "kayles", "dawson", "lasker", "squares", "octal[0.123]", "octal[4.7]"};
        Random random(16);
        PlainMisere plain;
        for (int round = 0; round < 60; ++round) {
            const auto term = [&](Count most) {
                return QString("%1(%2)")
                    .arg(games[static_cast<qsizetype>(random.between(0, 6))])
                    .arg(random.between(0, most));
            };
            QString sum = term(7);
            sum += " + " + term(4);
            QVERIFY2(plain.agreesOn(misereOf(sum)), qPrintable(sum));
        }
    }

    // From CGSuite's tests.
    void stonesAreTame() {
        PlainMisere plain;
        for (unsigned code = 0; code < 162; ++code) {
            const QString stones = QString("stones(%1,%2,%3,%4,1)")
                                       .arg(code / 81)
                                       .arg(code / 27 % 3)
                                       .arg(code / 9 % 3)
                                       .arg(code % 9 / 3);
            const QString sum = stones + QString(" + nim(%1)").arg(code % 3);
            QVERIFY2(plain.agreesOn(misereOf(sum)), qPrintable(sum));
        }
        QCOMPARE(Analysis(misereOf("stones(3,0,2,1,4,1,0,2)")).winning(Player::Left).count(), MoveCount{7});
    }

    void publishedOutcomes() {
        QCOMPARE(judge(misereOf("domineering(2x4)")).outcome(), Outcome::Next);
        QCOMPARE(judge(misereOf("-1/2")).outcome(), Outcome::Left);
    }

    void nimAtAnySize() {
        const Analysis lone(misereOf("nim(2000000000000000000,1,1)"));
        QCOMPARE(text(lone.winning(Player::Left).count()), "1");
        QCOMPARE(text(afterMove(lone.position(), lone.winning(Player::Left).at(0))), text(misereOf("nim(1,1,1)")));
        const Position many({{parseRuleset("nim"), State(100'001, 1'000'000'000'000'000'000)}}, Convention::Misere);
        QCOMPARE(text(Analysis(many).winning(Player::Left).count()), "100001");
        // A heap of 5 in Kayles has the misère value 1.
        const Analysis wild(misereOf("kayles(5) + nim(2000000000000000000)"));
        QCOMPARE(text(wild.winning(Player::Left).count()), "1");
        QCOMPARE(text(afterMove(wild.position(), wild.winning(Player::Left).at(0))),
                 text(misereOf("kayles(5) + nim(1)")));
    }

    // From CGSuite's tests.
    void publishedGenera() {
        const std::map<QString, QString> genera{
            {"kayles", "0 1 2 3 1 4^146 3 2^2 1^1 4^046 2^2 6^46 4^046 1^1 2^2 7^57 1^13 4^64 3^31 2^20 1^031"},
            {"octal[0.07]", "0 0 1 1 2 0 3 1 1 0 3^1431 3 2^0520 2 4^146 0 5^057 2^0520 2 3^1431 3"},
            {"grundy", "0 0 0 1 0 2 1 0 2 1 0 2 1 3^1431 2 1 3^1431 2 4^0564 3^1431 0^20"}};
        for (const auto& [game, published] : genera) {
            QStringList found;
            for (int heap = 0; heap <= 20; ++heap) {
                found << genusOf(QString("%1(%2)").arg(game).arg(heap));
            }
            QCOMPARE(found.join(' '), published);
        }
    }

    void genusOfALongSumMatchesItsDefinition() {
        // It is too deep for a canonical form.
        const QString sum = "dawson(" + QString("10,12,").repeated(200) + "14)";
        const QString genus = genusOf(sum);
        QVERIFY2(genus.startsWith("4^") && genus.size() >= 4, qPrintable(genus));
        QString twos;
        for (const QChar value : genus.mid(2)) {
            QCOMPARE(judge(misereOf(sum + " + nim(" + twos + value + ')')).outcome(), Outcome::Previous);
            twos += "2,";
        }
    }

    // From Conway, On Numbers and Games, chapter 12.
    void canonicalForms() {
        QCOMPARE(formOf("nim(1,1)"), "*0");
        QCOMPARE(formOf("nim(2,1)"), "*3");
        QCOMPARE(formOf("nim(2,2)"), "{*2, *3}");
        QCOMPARE(genusOf("nim(2,2)"), "0^0");
        QCOMPARE(formOf("kayles(6)"), "*3");
        QCOMPARE(formOf("kayles(20)"), "none");
    }

    void tableOfValues() {
        // From CGSuite's tests.
        const std::vector<std::uint64_t> kayles{1, 0, 2, 3, 0, 1, 3, 2, 1, 0, 2, 4, 0, 1, 2, 5, 1, 6, 3, 2, 0};
        const SharedRuleset game = parseRuleset("kayles");
        QVERIFY(knownMisereValues(game).empty());
        QCOMPARE(misereValues(game, 20, {}), kayles);
        QCOMPARE(knownMisereValues(game), kayles);
        QCOMPARE(Table(game, 3, 20, Convention::Misere).summary({}).maxAt, 17);
        QVERIFY(
            errorOf([] { return Table(parseRuleset("coins"), 0, 3, Convention::Misere); }).contains("impartial"));
    }

    void eachValueIsTheNimHeapThatLoses() {
        for (const auto& [name, last] : {std::pair("nim", 4U),
                                         {"squares", 20U},
                                         {"lasker", 5U},
                                         {"dawson", 11U},
                                         {"octal[0.123]", 15U},
                                         {"stones", 3U}}) {
            const SharedRuleset game = parseRuleset(name);
            const std::vector<std::uint64_t> values = misereValues(game, last, {});
            PlainMisere plain;
            for (unsigned n = 0; n <= last; ++n) {
                const Position sum({{game, game->description().stateOfRow(n)}, {parseRuleset("nim"), {values[n]}}});
                QVERIFY2(!plain.wins(sum, Player::Left), qPrintable(text(sum)));
            }
        }
    }

    void searchKeepsToItsBudgetAndCanBeCancelled() {
        const Position hard = misereOf("domineering(8x8)");
        QVERIFY(errorOf([&] { return judge(hard, Job({}, {}, {.megabytes = 1})); }).contains("1 MB"));
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(judge(hard, Job(stop.get_token(), {}))));
    }

    void whyNamesItsMethod() {
        QVERIFY(whyOf("nim(1,1)").contains("opposite of normal play"));
        QVERIFY(whyOf("nim(1,7)").contains("just one heap is larger"));
        QVERIFY(whyOf("nim(2,2)").contains("The nim-sum is 0, so the player to move loses."));
        QVERIFY(whyOf("kayles(4,1)").contains("all the games are fickle"));
        QVERIFY(whyOf("kayles(5,5)").contains("P-portion"));
        QVERIFY(whyOf("1").contains("Bob has no move, and so wins"));
    }
};

QTEST_APPLESS_MAIN(MisereTest)
#include "misere_test.moc"
