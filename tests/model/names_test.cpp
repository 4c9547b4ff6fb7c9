// Copies, as in 5*G, and named positions in the notation.
#include "model/notation/names.h"

#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

Position read(const std::string& typed) {
    static const Names names{{"G", parsePosition("domineering(2x2)")},
                             {"Hot", parsePosition("{3|1} - toads(T.)")},
                             {"M", parsePosition("misere: nim(2)")},
                             {"Self", std::nullopt}};
    return parsePosition(typed, {}, {}, names);
}

void checkReadings(std::initializer_list<std::pair<const char*, const char*>> rows) {
    for (const auto& [typed, meant] : rows) {
        QCOMPARE(text(read(typed)), text(parsePosition(meant)));
        QVERIFY2(parsePosition(toText(read(typed))) == read(typed), typed);
    }
}

QString errorIn(const std::string& typed) {
    return errorOf([&] { return read(typed); });
}

}  // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    static void copiesAreAdded() {
        checkReadings(
            {{"3*nim(3)", "nim(3) + nim(3) + nim(3)"},
             {"2 * toads(T.) - 2*clobber(xo)", "toads(T.) + toads(T.) - clobber(xo) - clobber(xo)"},
             {"-2*{2|-1}", "{1|-2} + {1|-2}"},
             {"2*(nim(1) - 2*(1/2 - toads(T.)))",
              "nim(1) - 1/2 + toads(T.) - 1/2 + toads(T.) + nim(1) - 1/2 + toads(T.) - 1/2 + toads(T.)"},
             {"coins(1,0) + 2*coins(2,0) + coins(3,0)", "coins(1,0) + coins(2,0) + coins(2,0) + coins(3,0)"},
             {"0*nim(3)", "0"},
             {"1 - 2*on", "1 + off + off"},
             {"2^2*Tiny(1)", "Tiny(1) + Tiny(1) + Tiny(1) + Tiny(1)"},
             {"{5*{2|-1}|-3*(^)}", "{(2 + {2|-1})|v3}"},
             {"(1000001*{2|-1})", "(500000 + {2|-1})"}});
    }

    static void aNumberWithANimberKeepsItsMeaning() {
        for (const auto& [typed, printed] : {std::pair("5*", "5*"),
                                             {"5 * 2", "5*2"},
                                             {"5*+nim(1)", "5* + nim(1)"},
                                             {"5*-1", "5* - 1"},
                                             {"5*+-1", "5* + +-1"},
                                             {"10^3*", "10^3*"},
                                             {"{5*|4*}", "{5*|4*}"}}) {
            QCOMPARE(text(read(typed)), printed);
        }
        checkReadings({{"5*over", "(5* + over)"}});
        QVERIFY(errorIn("1*^").contains("between terms"));
        QVERIFY(errorIn("1*v").contains("between terms"));
    }

    static void tooManyCopiesAreRefused() {
        QCOMPARE(errorIn("1 + 10^18*nim(1)"), "line 1, column 5: a term can be copied at most 20000000 times");
        QVERIFY(errorIn("3000001*nim(1)").contains(text(tooManyComponents())));
        QVERIFY(errorIn("4000*(1000*nim(1))").contains(text(tooManyComponents())));
        QVERIFY(errorIn("20000000*(coins(1,0) + coins(2,0))").contains(text(tooManyCells())));
        QVERIFY(errorIn("20000*cram(100x100)").contains("copies and names can add at most"));
        std::string deep;
        for (int level = 0; level < 1100; ++level) {
            deep += "1*(";
        }
        QVERIFY(errorIn(deep).contains("1000"));
    }

    static void aNameStandsForItsGames() {
        checkReadings({{"G + g - HOT", "domineering(2x2) + domineering(2x2) + {-1|-3} + toads(T.)"},
                       {"2*G", "domineering(2x2) + domineering(2x2)"},
                       {"{G|0} + hackenbush(G)", "{+-1|0} + hackenbush(G)"},
                       {"{2*Hot|pass}", "{2|pass}"},
                       {"Cool(G,1/2) + 2*Heat(2*Hot,1)", "+-1/2 + 2 + 2"},
                       {"impartial(G)", "impartial(domineering(2x2))"},
                       {"M + nim(1)", "misere: nim(2) + nim(1)"},
                       {"normal: M", "nim(2)"}});
    }

    static void errorsSpeakOfNames() {
        QVERIFY(
            errorIn("G + K").startsWith("line 1, column 5: unknown name \"k\"; the named positions are G, Hot, M"));
        QCOMPARE(errorIn("{Self|}"),
                 "line 1, column 2: Self cannot be used here, because it would then be made from itself");
        QVERIFY(errorIn("{M|}").contains("has no value"));
        QVERIFY(errorIn("impartial(Hot)").contains("a value has no impartial version"));
    }

    static void twoScriptsOfOneNameDoNotMeet() {
        const Scripts first{loadScript({"mine", "function moves(n) end"})};
        const Scripts second{loadScript({"mine", "function moves(n) if n > 0 then move(0) end end"})};
        const Names names{{"G", parsePosition("mine(1)", {}, first)}};
        QVERIFY(
            errorOf([&] { return parsePosition("G + mine(1)", {}, second, names); }).contains("both called mine"));
    }

    static void namesHideNothing() {
        const Scripts scripts{loadScript({"mine", "function moves(n) end"})};
        for (const char* name : {"nim", "Mine", "on", "DUD", "pass", "Tiny", "Cool", "C", "V", "v2", "impartial",
                                 "misere", "2G", "G H", " G", "é", "\xff", ""}) {
            QVERIFY2(errorOf([&] { checkName(name, scripts); }) != "no error", name);
        }
        for (const char* name : {"G", "H2", "very_hot", "x"}) {
            QCOMPARE(errorOf([&] { checkName(name, scripts); }), "no error");
        }
    }

    static void namesAreFoundAndReplacedOutsideGames() {
        const std::string typed = "misère: G + col(g-h) + Cool(g,1) - impartial(2*H + topple(G)) + a{on|a} + v";
        QVERIFY(namesIn(typed) == std::vector<std::string>({"G", "H"}));
        QCOMPARE(text(withNameReplaced(typed, "G", "Big")),
                 "misère: Big + col(g-h) + Cool(Big,1) - impartial(2*H + topple(G)) + a{on|a} + v");
    }
};

QTEST_APPLESS_MAIN(NamesTest)
#include "names_test.moc"
