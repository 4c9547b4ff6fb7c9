#include <QSignalSpy>

#include "document/document_format.h"
#include "document/examples.h"
#include "document/study.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// G is nim(1), H is G + G, and the third chapter is H - G.
struct Worksheet {
    Document document{{chapterOf("One", parsePosition("nim(1)")), chapterOf("Two", {}), chapterOf("Three", {})}};
    Study study{document};

    Worksheet() {
        name(0, "G");
        type(1, "G + G");
        name(1, "H");
        type(2, "H - G");
    }

    void name(std::size_t chapter, const QString& name) {
        document.setCurrentIndex(chapter);
        document.setName(name, {});
    }

    void type(std::size_t chapter, const QString& typed, int gesture = 0) {
        document.setCurrentIndex(chapter);
        document.setTyped(parsePosition(typed.toStdString(), {}, document.scripts(), document.names()), typed,
                          {{}, gesture});
    }

    void playIn(std::size_t chapter) {
        document.setCurrentIndex(chapter);
        study.play(legalMoves(study.position(), study.mover()).at(0));
    }

    [[nodiscard]] const Chapter& operator[](std::size_t chapter) const { return document.chapters()[chapter]; }
    [[nodiscard]] QString start(std::size_t chapter) const { return text((*this)[chapter].history.start()); }
};

}  // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    static void followersChangeInTheSameStep() {
        Worksheet sheet;
        sheet.playIn(2);
        const std::vector<Chapter> before = sheet.document.chapters();
        const QSignalSpy news(&sheet.study, &Study::announced);
        const int gesture = Edit::newGesture();
        sheet.type(0, "nim(2)", gesture);
        sheet.type(0, "nim(23)", gesture);
        QCOMPARE(sheet.start(2), "nim(23) + nim(23) - nim(23)");
        QCOMPARE(sheet[2].terms.text, "H - G");
        QVERIFY(news.size() == 1 && news[0][0].toString().contains("“Three” follows this position"));
        const std::vector<Chapter> after = sheet.document.chapters();
        sheet.document.undoStack()->undo();
        QVERIFY(sheet.document.chapters() == before);
        sheet.document.undoStack()->redo();
        QVERIFY(sheet.document.chapters() == after);
    }

    static void playChangesNeitherANameNorItsFollowers() {
        Worksheet sheet;
        sheet.playIn(0);
        sheet.playIn(1);
        QCOMPARE(sheet.start(2), "nim(1) + nim(1) - nim(1)");
        QCOMPARE(sheet[1].terms.text, "G + G");
    }

    static void anEditOnTheBoardLetsGoOfTheTerms() {
        Worksheet sheet;
        sheet.document.setCurrentIndex(1);
        sheet.study.edit({}, [] { return parsePosition("nim(7)"); });
        sheet.type(0, "nim(2)");
        QVERIFY(sheet[1].terms == TypedTerms());
        QCOMPARE(sheet.start(2), "nim(7) - nim(2)");
    }

    static void aFollowerThatCannotBeReadWaits() {
        Worksheet sheet;
        sheet.type(2, "{G|}");
        sheet.type(0, "ends(1,2)");
        QVERIFY(sheet[2].terms.outdated && sheet.start(2) == "0");
        QVERIFY(readDocument(writeDocument(sheet.document.contents())) == sheet.document.contents());
        sheet.type(0, "4");
        QVERIFY(!sheet[2].terms.outdated && sheet.start(2) == "5");
    }

    static void renamingAndRemovingLoseNothing() {
        Worksheet sheet;
        sheet.playIn(2);
        const History played = sheet[2].history;
        sheet.name(0, "Big");
        QCOMPARE(sheet[2].terms.text, "H - Big");
        sheet.document.removeChapter(0);
        QVERIFY(sheet[1].history == played);
        QCOMPARE(missingNameIn(sheet.document.chapters(), sheet[1].terms), "Big");
        sheet.document.insertChapters(0, {chapterOf("New", parsePosition("nim(5)")), sheet[0]}, {});
        QVERIFY(sheet[1].name.isEmpty());
        sheet.name(0, "big");
        QCOMPARE(sheet.start(3), "nim(5) + nim(5) - nim(5)");
    }

    static void cyclesAndTakenNamesAreRefused() {
        Worksheet sheet;
        QVERIFY(errorOf([&] { sheet.type(0, "H"); }).contains("made from itself"));
        QVERIFY(errorOf([&] { sheet.type(0, "G + 1"); }).contains("made from itself"));
        QCOMPARE(errorOf([&] { sheet.name(2, "h"); }), "the chapter “Two” already has the name H");
        sheet.name(0, "");
        QVERIFY(errorOf([&] { sheet.name(2, "G"); }).contains("is made from one called G"));
    }

    static void randomWorkUndoesStepByStep() {
        Worksheet sheet;
        Random random(1);
        std::map<int, std::vector<Chapter>> states;
        QUndoStack& steps = *sheet.document.undoStack();
        const std::array texts{"G", "H", "K + G", "2*H", "nim(1)", "nim(2)", "nim(1) + nim(1)", "{K|}", "ends(1)"};
        for (int round = 0; round < 300; ++round) {
            const std::size_t chapter = random.between(0, 2);
            const int gesture = Edit::newGesture();
            for (auto edits = random.between(1, 3); edits > 0; --edits) {
                std::ignore = errorOf([&] {
                    if (const auto choice = random.between(0, 5); choice == 0) {
                        sheet.name(chapter, std::array{"G", "H", "K", ""}[random.between(0, 3)]);
                    } else if (choice > 1) {
                        sheet.type(chapter, texts[random.between(0, texts.size() - 1)], gesture);
                    } else if (History history = sheet[chapter].history;
                               legalMoves(history.position(), history.mover()).count() > 0) {
                        sheet.playIn(chapter);
                        sheet.document.goTo(History::root);
                    }
                });
                states[steps.index()] = sheet.document.chapters();
            }
        }
        const auto agrees = [&] {
            return std::ranges::equal(sheet.document.chapters(), states.at(steps.index()),
                                      [](const Chapter& one, const Chapter& other) {
                                          return one.name == other.name && one.terms == other.terms &&
                                                 one.history.start() == other.history.start() &&
                                                 one.history.record().nodes == other.history.record().nodes;
                                      });
        };
        for (; steps.index() > states.begin()->first; steps.undo()) {
            QVERIFY(agrees());
        }
        for (; steps.canRedo(); steps.redo()) {
            QVERIFY(agrees());
        }
    }

    static void documentsKeepNamesAndWholePositions() {
        const Worksheet sheet;
        const QString saved = text(writeDocument({sheet.document.chapters(), 0}));
        QVERIFY(saved.contains("\"version\": 2") && saved.contains("nim(1) + nim(1) - nim(1)"));
        QVERIFY(readDocument(saved.toStdString()).chapters == sheet.document.chapters());
        const auto errorWith = [&](const QString& old, const QString& damage) {
            return errorOf([&] { return readDocument(QString(saved).replace(old, damage).toStdString()); });
        };
        QVERIFY(errorWith("\"H\"", "\"g\"").contains("already has the name"));
        QVERIFY(errorWith("\"H\"", "\"H 2\"").contains("cannot be a name"));
        QVERIFY(errorWith("G + G", "G + H").contains("is made from one called H"));
    }

    static void anImpartialScriptIsSavedWithItsMoves() {
        const Scripts scripts{
            loadScript({"mine", "function left(n) end function right(n) if n > 0 then move(0) end end"})};
        Chapter chapter = chapterOf("", parsePosition("impartial(mine(3))", {}, scripts));
        chapter.scripts = scripts;
        chapter.history.play(legalMoves(chapter.history.start(), Player::Left).at(0));
        const std::string saved = writeDocument({{chapter}, 0});
        QVERIFY(text(saved).contains("\"version\": 2"));
        QVERIFY(readDocument(saved).chapters.front() == chapter);
    }
};

QTEST_GUILESS_MAIN(NamesTest)
#include "names_test.moc"
