#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <QDir>
#include <QTemporaryDir>
#include <csignal>

#include "common/files.h"
#include "document/document_format.h"
#include "model/games/registry.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// This fixture stays as it is for good: it stands for the files that users have.
std::string versionOne() { return readFile(sourceFile("tests/fixtures/document/version-1.nimscope")); }

QString errorAfterReplacing(const QString& before, const QString& after) {
    return errorOf([&] { return readDocument(text(versionOne()).replace(before, after).toStdString()); });
}

}  // namespace

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    static void versionOneOpensWhole() {
        const std::vector<Chapter> chapters = readDocument(versionOne()).chapters;
        QCOMPARE(chapters[0].title, "A played game 必胜");
        QCOMPARE(chapters[0].notes, "Two *lines*\nof notes.");
        QCOMPARE(text(chapters[0].history.position()), "stones(0,1,1000000000000000001) + coins(5,0) + 1/2*2");
        QCOMPARE(chapters[0].history.mover(), Player::Right);
        QCOMPARE(text(chapters[0].history.positionAt(3)), "stones(1,0,1000000000000000000) + coins(5,1) + 1/2*");
        const FigureSettings& map = chapters[1].figures.at("coin-map");
        QVERIFY(map.x == (Range{999'999'999'999'999'995, 1'000'000'000'000'000'003}));
        QCOMPARE(map.height.inches(map.dpi), 4.0);
        QCOMPARE(text(chapters[2].history.position()), "mine(3,6)");
        QCOMPARE(text(writeDocument({chapters})), text(versionOne()));
    }

    static void versionTwoIsWrittenOnlyForWhatIsNew() {
        const std::string bytes = readFile(sourceFile("tests/fixtures/document/version-2.nimscope"));
        std::vector<Chapter> chapters = readDocument(bytes).chapters;
        QCOMPARE(text(chapters[0].history.position()), "amazons(#.x|.##|o..) + cram(.#.|.#.)");
        QCOMPARE(text(writeDocument({chapters})), text(bytes));
        // The games of release e8d6288. Every later game needs the newer format.
        const QStringList released{"stones",  "coins",   "nim",         "subtraction", "squares",    "octal",
                                   "kayles",  "dawson",  "treblecross", "officers",    "grundy",     "lasker",
                                   "wythoff", "turtles", "mockturtles", "ruler",       "hackenbush", "domineering",
                                   "toads",   "clobber", "cutcake",     "partizan"};
        for (const SharedRuleset& game : allRulesets()) {
            const Description& about = game->description();
            const bool isNew =
                about.genre == Genre::Graph || (about.name != "value" && !released.contains(text(about.name)));
            chapters[0].history = History(Position({Component(game, game->description().example)}), Player::Left);
            QCOMPARE(text(writeDocument({chapters})).contains("\"version\": 2"), isNew);
        }
    }

    static void hexadecimalAndRepeatingCodesNeedVersionTwo() {
        Contents contents = readDocument(versionOne());
        for (const char* position : {"octal[0.3[3]](9)", "octal[0.3F](9)"}) {
            contents.chapters[0].history = History(parsePosition(position), Player::Left);
            QVERIFY(text(writeDocument(contents)).contains("\"version\": 2"));
        }
        contents.chapters[0].history.play({0, {0, {3, 2, 1}}});
        QVERIFY(text(writeDocument(contents)).contains("\"0 0 3 2 1\""));
        QCOMPARE(text(readDocument(writeDocument(contents)).chapters[0].history.position()), "octal[0.3F](1,2,4)");
    }

    static void newerFigureSettingsNeedVersionTwo() {
        const std::vector<std::function<void(FigureSettings&)>> changes{
            [](FigureSettings& one) { one.math = true; },
            [](FigureSettings& one) { one.bare = true; },
            [](FigureSettings& one) { one.cards = true; },
            [](FigureSettings& one) { one.textAsPaths = true; },
            [](FigureSettings& one) { one.font = "serif"; },
            [](FigureSettings& one) { one.key = KeyPlace::None; },
            [](FigureSettings& one) { one.columns = 2; },
            [](FigureSettings& one) { one.with = QStringList{"octal[0.07]"}; },
            [](FigureSettings& one) { one.y = Range{-1, 0}; }};
        for (const auto& change : changes) {
            Contents contents = readDocument(versionOne());
            change(contents.chapters[0].figures["sg"]);
            QVERIFY(text(writeDocument(contents)).contains("\"version\": 2"));
            QVERIFY(readDocument(writeDocument(contents)) == contents);
        }
    }

    static void damageIsNamed() {
        QCOMPARE(errorAfterReplacing("\"version\": 1", "\"version\": 7, \"new\": 1"),
                 "it was saved by a newer Nimscope, in format version 7; this one reads up to version 2");
        QCOMPARE(errorAfterReplacing("\"nimscope\"", "1"), "this is not a Nimscope document");
        QCOMPARE(errorAfterReplacing("coins(5,1)", "coins(5,x)"),
                 "at chapters[0].position: line 1, column 43: expected a count, found \"x\"");
        QCOMPARE(errorAfterReplacing("1 0 1 1", "1 0 1 2"), "at chapters[0].history[1]: this move is not legal");
        QCOMPARE(errorAfterReplacing("\"current\": 2", "\"current\": 4"),
                 "at chapters[0].current: expected a whole number from 0 to 3, found \"4\"");
        QCOMPARE(errorAfterReplacing("\"notes\": \"\"", "\"note\": \"\""),
                 "at chapters[1]: \"note\" is not part of the format");
        QCOMPARE(errorAfterReplacing("\"dpi\": 200", "\"dpi\": 1e999"),
                 "the file holds a number that is too large for JSON");
        QCOMPARE(errorOf([] { return readDocument(versionOne().substr(0, 40)); }),
                 "line 3, column 15: the file ends too soon; it may have been cut short");
        QVERIFY(errorOf([] {
                    return readDocument(std::string(200'000, '[') + std::string(200'000, ']'));
                }).contains("not a Nimscope"));
    }

    // A limit on file size fails writes as a full disk does. Small content fails only at the last flush.
    static void aFullDiskLeavesTheOldFileWhole() {
#ifdef _WIN32
        QSKIP("it needs a limit on the size of files");
#else
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.nimscope");
        writeFile(path, contentOf("old"));
        for (const std::size_t size : {100, 1'000'000}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit full{10, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            const QString error = errorOf([&] { writeFile(path, contentOf(std::string(size, 'x'))); });
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(error != "no error");
            QCOMPARE(readFile(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"work.nimscope"});
        }
#endif
    }
};

QTEST_GUILESS_MAIN(FormatTest)
#include "format_test.moc"
