// The topics of a first course, from Ferguson's Game Theory, Part I, and chapters 1 and 2 of Winning Ways.
#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>

#include "document/catalogue.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

struct Topic {
    const char* searches;  // parted by semicolons
    const char* begins;    // the position that each must find first
};

constexpr auto topics = std::to_array<Topic>({
    {"take-away;take away;21;Bachet;巴什博弈;石取り", "subtraction[1,2,3](21)"},
    {"subtraction;period;減算", "subtraction[1,3,4]("},
    {"misere take-away;misère takeaway", "misere: subtraction[1,2,3](21)"},
    {"Empty and Divide;boxes", "emptydivide("},
    {"Chomp;chocolate;strategy stealing;巧克力;チョコレート", "chomp(3x8)"},
    {"Fibonacci Nim;Zeckendorf", "fibonacci("},
    {"Nim;Bouton;ニム", "nim("},
    {"Nimble", "nimble("},
    {"Turning Turtles;coin turning", "turtles("},
    {"Northcott", "northcott("},
    {"staircase Nim;stairs;阶梯博弈", "staircase("},
    {"Moore's Nim;moores nim", "moore["},
    {"misère Nim;misere;anti-Nim;逆形ニム", "misere: nim("},
    {"graph game;acyclic;DAG", "tokens(a[-154,0]>b[-56,70]>d"},
    {"graph game with cycles;draws;引き分け", "tokens(a[-154,0]>b[-56,70]>c"},
    {"Wythoff;queen;威佐夫", "wythoff("},
    {"Dim;divisors", "dim("},
    {"Kayles;pins", "kayles("},
    {"Rims;dots and loops", "rims("},
    {"Mock Turtles", "mockturtles("},
    {"Turning Corners;nim multiplication;Tartan;Nim 积;ニム積", "corners("},
    {"green Hackenbush;green trees;colon principle", "hackenbush(0-1"},
    {"fusion;green Hackenbush cycles", "hackenbush(0-a[-35,60]"},
    {"blue-red;stalks", "hackenbush(L"},
    {"girl;Hackenbush pictures", "hackenbush(0-a[-20,50]"},
    {"Ski-Jumps;ski jumps", "skijumps("},
    {"Toads and Frogs", "toads("},
    {"simplicity rule;simplest number", "hackenbush(L"},
    {"map colouring;map;Col on a map", "col(WA"},
});
static_assert(topics.size() == 29);

// The other games that those topics name.
constexpr auto companions = std::to_array<Topic>({{"Dawson's chess", "octal[0.137]("},
                                                  {"Chomp 3x8", "chomp("},
                                                  {"nim(12,19,27)", "nim("},
                                                  {"graph with cycles", "tokens(a[-154,0]>b[-56,70]>c"},
                                                  {"Lasker", "lasker("},
                                                  {"Grundy's game", "grundy("},
                                                  {"Ruler", "ruler("},
                                                  {"silver dollar", "silverdollar("},
                                                  {"1/2+1/2=1;half a move", "hackenbush(L"},
                                                  {"house", "hackenbush(0-a[-75,90]"},
                                                  {"Cutcake", "cutcake("},
                                                  {"Col", "col("},
                                                  {"Treblecross row;three in a row", "crosses("},
                                                  {"impartial", "impartial("}});

}  // namespace

class SyllabusTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { isolateUserFiles(); }

    static void everyTopicIsFoundAndAnswered() {
        const std::vector<CatalogueEntry> entries = catalogue({});
        for (const std::span<const Topic> list :
             {std::span<const Topic>(topics), std::span<const Topic>(companions)}) {
            for (const auto& [searches, begins] : list) {
                for (const QString& search : QString(searches).split(';')) {
                    const std::vector<int> ranks = rankMatches(entries, search);
                    const auto best = std::ranges::max_element(ranks);
                    const Position& found = entries[best - ranks.begin()].position;
                    QVERIFY2(*best > 1 && text(found).startsWith(begins), qPrintable(search + ": " + text(found)));
                    QVERIFY(Analysis(found).legal(Player::Left).count() > 0);
                }
            }
        }
    }

    static void theNotesOfReadyMadePositionsAreTrue() {
        std::map<QString, Position> byTitle;
        for (const CatalogueEntry& entry : catalogue({})) {
            byTitle[text(entry.title)] = entry.position;
        }
        QCOMPARE(text(valueOf(byTitle.at("Half a move"))), "0");
        QVERIFY(Analysis(byTitle.at("A Hackenbush girl")).value().isNumber());
        QVERIFY(Analysis(byTitle.at("A Hackenbush house")).value().isNumber());
        QCOMPARE(Analysis(byTitle.at("A graph game with cycles")).result(Player::Left), Result::Draw);
    }

    static void aReadyMadePositionGetsAChapterWithItsEnding() {
        const Driver app;
        onNextDialog([](QDialog& gallery) {
            gallery.findChild<QLineEdit*>("search")->setText("misère nim");
            gallery.accept();
        });
        app.trigger("addGame");
        QCOMPARE(app.position(), "misere: nim(1,3,5,7)");
        QCOMPARE(app.study().document().current().title, "Misère Nim");
    }

    static void aScriptOfTheGalleryOpensInTheEditor() {
        const Driver app;
        QString source;
        onNextDialog([&](QDialog& gallery) {
            gallery.findChild<QLineEdit*>("search")->setText("rims");
            gallery.findChild<QPushButton*>("openScript")->click();
            onNextDialog([&](QDialog& editor) {
                source = editor.findChild<QPlainTextEdit*>("source")->toPlainText();
                editor.reject();
            });
        });
        app.trigger("addGame");
        QVERIFY(source.contains("split(inside, rest - inside)"));
    }

    static void aBarIsEditedAndBitten() {
        const Driver app;
        app.enter("chomp(3x4)");
        app.click(app.box(0).areaOf(6));
        QCOMPARE(app.position(), "chomp(4,2,2)");
        app.click(app.box(0).areaOf(7));
        QCOMPARE(app.position(), "chomp(4,4,2)");
        app.click(app.box(0).counters[1].plus);
        QCOMPARE(app.position(), "chomp(5,5,2)");
        app.trigger("playMode");
        app.click(app.box(0).areaOf(0));
        QCOMPARE(app.position(), "chomp(5,5,2)");
        app.click(app.box(0).areaOf(6));
        QCOMPARE(app.position(), "chomp(5,1,1)");
    }

    static void cornersAreTurnedByClicksOrADrag() {
        const Driver app;
        app.enter("corners(3x3)");
        app.click(app.box(0).areaOf(8));
        QCOMPARE(app.position(), "corners(TTT|TTT|TTH)");
        app.trigger("playMode");
        app.click(app.box(0).areaOf(8));
        app.click(app.box(0).areaOf(1));
        QCOMPARE(app.position(), "corners(THH|TTT|THT)");
        app.enter("corners(TTT|TTT|TTH)");
        app.trigger("playMode");
        app.drag(app.box(0).areaOf(6), app.box(0).areaOf(5));
        QCOMPARE(app.position(), "corners(TTT|HTH|HTT)");
    }
};

QTEST_MAIN(SyllabusTest)
#include "syllabus_test.moc"
