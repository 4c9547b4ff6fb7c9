// A student alone with the course, and a lecturer who sets practice.
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QToolButton>

#include "common/files.h"
#include "document/examples.h"
#include "support/driver.h"
#include "support/process.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

void push(const Driver& app, const char* name) {
    auto* button = app.find<QToolButton>(name);
    QVERIFY2(button->isVisible() && button->isEnabled(), name);
    button->click();
}

QString notesOf(const Driver& app) { return app.find<QTextBrowser>("notes")->toPlainText(); }

// The first chapter of the first class that asks who wins.
std::size_t openVote(const Driver& app) {
    const std::vector<Chapter>& chapters = app.window->guide().course().front().chapters;
    const auto index = static_cast<std::size_t>(std::ranges::find(chapters, Question::WhoWins, &Chapter::question) -
                                                chapters.begin());
    app.window->guide().open({0, index});
    return index;
}

void vote(const Driver& app, bool rightly) {
    const bool alice = app.study().analysis()->verdict().winner(app.study().mover()) == Player::Left;
    push(app, alice == rightly ? "voteAlice" : "voteBob");
}

auto solvedCount(const Driver& app) {
    return std::ranges::count(course_record::solvedIn(app.window->guide().course().front()), true);
}

// Such as "value *2" or "SG 2", in any label or under the first card.
QStringList theoryOnShow(const Driver& app) {
    QStringList texts = app.box(0).captions;
    for (const QLabel* label : app.window->findChildren<QLabel*>()) {
        texts << (label->isVisible() ? label->text() : QString());
    }
    return texts.filter(QRegularExpression("value|SG|∗|nim-sum"));
}

void showGame(const Driver& app, Question question, Players players) {
    Chapter chapter = chapterOf("A", parsePosition("nim(2,1)"));
    chapter.question = question;
    chapter.staging.players = players;
    app.window->guide().showPractice({chapter});
}

}  // namespace

class StudentTest : public QObject {
    Q_OBJECT

private slots:
    static void aQuestionIsHintedRetriedAndRecorded() {
        const Driver app;
        const std::size_t index = openVote(app);
        push(app, "askHint");
        QVERIFY(notesOf(app).contains("Hint 1 of") && !notesOf(app).contains("Hint 2 of"));
        vote(app, false);
        QVERIFY(app.label("remark").startsWith("✗") && app.study().reveal() == Reveal::Nothing);
        QVERIFY(notesOf(app).contains("Hint 1 of") && !app.find("onward")->isVisible());
        vote(app, true);
        QVERIFY(notesOf(app).contains("Answer") && solvedCount(app) == 1);
        QVERIFY(app.find<QTabBar>("chapters")->tabText(static_cast<int>(index)).startsWith("✓"));
        QCOMPARE(theoryOnShow(app), QStringList());
        push(app, "nextStep");
        QVERIFY(!theoryOnShow(app).empty());
        push(app, "onward");
        QCOMPARE(app.study().document().currentIndex(), index + 1);

        MainWindow other;
        other.switchLanguage("ja");
        other.guide().carryOn();
        QVERIFY(other.study().document().currentIndex() == index + 1 && other.guide().solved()[index]);
        other.switchLanguage("en");

        onNextDialog([](QDialog& contents) {
            const auto* table = contents.findChild<QTableWidget*>("classes");
            const QString before = table->item(0, 4)->text();
            answerNextQuestion(QMessageBox::Discard);
            contents.findChild<QPushButton*>("clearRecord")->click();
            contents.reject();
            QVERIFY(before.startsWith("1 of") && table->item(0, 4)->text().startsWith("0 of"));
        });
        app.trigger("contents");
        QVERIFY(!app.window->guide().solved()[index]);
    }

    static void showingAndPresentingSolveNothing() {
        const Driver app;
        openVote(app);
        push(app, "giveUp");
        QVERIFY(notesOf(app).contains("Answer") && app.find("onward")->isVisible());
        app.press("H");
        vote(app, true);
        openVote(app);
        app.press("F5");
        vote(app, true);
        app.press("PgDown Esc");
        QCOMPARE(solvedCount(app), 0);
        openVote(app);
        app.paste("nim(1)");
        vote(app, true);
        QVERIFY(solvedCount(app) == 0 && app.window->isWindowModified());
    }

    static void carryOnSkipsWhatIsSolvedAndGoesRound() {
        isolateUserFiles();
        std::vector<Lesson> course(2);
        for (Lesson& lesson : course) {
            lesson.id = QString::number(&lesson - course.data());
            lesson.chapters.resize(3);
            lesson.chapters[1].question = lesson.chapters[2].question = Question::WhoWins;
        }
        using namespace course_record;
        QVERIFY(placeToCarryOn(course) == CoursePlace());
        QVERIFY(markVisited(course[0], 2) && markSolved(course[0], 2));
        QVERIFY(placeToCarryOn(course) == (CoursePlace{1, 0}));
        QVERIFY(markSolved(course[1], 1) && markSolved(course[1], 2));
        QVERIFY(placeToCarryOn(course) == CoursePlace());
        QVERIFY(markSolved(course[0], 1) && !placeToCarryOn(course));
    }

    static void aClassLeadsToTheNext() {
        const Driver app;
        const std::vector<Lesson>& course = app.window->guide().course();
        app.window->guide().open({0, course.front().chapters.size() - 1});
        app.press("R R R");
        push(app, "onward");
        QCOMPARE(app.window->files().name(), course[1].title);
    }

    static void anExportedClassHasNothingToSave() {
        const Driver app;
        openVote(app);
        onNextDialog([](QDialog& dialog) {
            auto* copy = dialog.findChild<QPushButton*>("copy");
            QTRY_VERIFY(copy->isEnabled());
            copy->click();
        });
        app.press("Ctrl+E");
        QVERIFY(!app.study().document().current().figures.empty());
        QTRY_VERIFY(!app.window->isWindowModified());
    }

    static void aGameAgainstTheEngineLeavesItsQuestionOpen() {
        const Driver app;
        showGame(app, Question::WhoWins, Players::TwoPeople);
        vote(app, false);
        push(app, "playOut");
        QVERIFY(app.find<QAction>("engineIsAlice")->isChecked());
        app.press("E");
        QVERIFY(app.position() == "nim(1,1)" && !app.find("voteAlice")->isVisible() &&
                !app.window->isWindowModified());
        push(app, "backToQuestion");
        vote(app, true);
        QVERIFY(app.window->guide().solved().front());

        showGame(app, Question::FindMove, Players::EngineIsBob);
        app.press("Ctrl+1 Home 1 Return E");
        QVERIFY(!app.window->guide().solved().front());
        app.study().play(app.study().analysis()->legal(Player::Left).at(0));
        QVERIFY(app.window->guide().solved().front() && !app.window->isWindowModified());

        showGame(app, Question::FindMove, Players::TwoPeople);
        app.press("E W");  // the engine found it
        QVERIFY(app.label("remark").startsWith("✓") && !app.window->guide().solved().front());
    }

    static void hintsAreWrittenInTheChapterDialog() {
        const Driver app;
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("question")->setCurrentIndex(static_cast<int>(Question::WhoWins));
            dialog.findChild<QPlainTextEdit*>("hints")->setPlainText("One\nline more\n \n\nTwo\n");
            dialog.accept();
        });
        app.trigger("editChapter");
        QCOMPARE(app.study().document().current().hints, (QStringList{"One\nline more", "Two"}));
        app.press("F5 T T");
        QVERIFY(notesOf(app).endsWith("Hint 2 of 2. Two") && !app.find("askHint")->isEnabled());
    }

    static void aClassGetsSheetsAndOneKey() {
        SKIP_ON_WINDOWS("pdftotext");
        const QTemporaryDir folder;
        writeFile(folder.filePath("names"), contentOf("Ann <b>\r\n\r\n  Bo \r\n"));
        const auto printed = [&](const QStringList& flags) {
            const QString path = folder.filePath("out.pdf");
            const Run made = run(WINDOW_PROGRAM, QStringList{"--export", path, "--figure", "handout"} + flags, {},
                                 withoutDisplay());
            return made.status == 0 ? run("pdftotext", {"-layout", path, "-"}).output : made.errors;
        };
        const QStringList flags{"--practice", "nim", "--exercises", "2", "--names", folder.filePath("names")};
        const QStringList pages = printed(flags).split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("Sheet 1: Ann <b>") && pages[1].contains("Sheet 2: Bo") &&
                !pages[1].contains("Winning moves"));
        const QString key = printed(flags + QStringList{"--answers"});
        const QString first = run(WINDOW_PROGRAM, {"--positions", "--practice", "nim"}, {}, withoutDisplay())
                                  .output.section('\n', 0, 0);
        QVERIFY2(key.section("Sheet 2: Bo", 0, 0).contains(first) && key.count("Winning moves") == 2,
                 qPrintable(key));
        QVERIFY(printed({"--lesson", "nim", "--answers"}).contains("Hint 1."));
        QVERIFY(printed({"--lesson", "0"}).contains("2 nim"));
    }
};

QTEST_MAIN(StudentTest)
#include "student_test.moc"
