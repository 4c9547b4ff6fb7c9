// Neither a save nor a closed dialog loses work without asking.
#include <QAbstractButton>
#include <QDir>
#include <QListView>
#include <QStandardPaths>
#include <QTabBar>
#include <QTemporaryDir>

#include "common/files.h"
#include "document/document_format.h"
#include "document/examples.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

constexpr auto saveAs = QMessageBox::Save;
constexpr auto overwrite = QMessageBox::Yes;
constexpr auto reload = QMessageBox::Discard;

void store(const QString& path, const char* position) {
    writeFile(path, contentOf(writeDocument({{chapterOf("A", parsePosition(position))}})));
}

QString stored(const QString& path) {
    return text(readDocument(readFile(path)).chapters.front().history.position());
}

// A window that has opened nim(1), and changed it to nim(2).
struct Edited : Driver {
    Edited() {
        store(path, "nim(1)");
        window->files().open(path);
        paste("nim(2)");
    }

    QTemporaryDir folder;
    QString path = folder.filePath("a.nimscope");
};

}  // namespace

class KeepingWorkTest : public QObject {
    Q_OBJECT

private slots:
    static void aChangeFromOutsideGivesAChoice_data() {
        QTest::addColumn<QMessageBox::StandardButton>("choice");
        QTest::addColumn<QString>("inFile");
        QTest::addColumn<QString>("inWindow");
        QTest::newRow("cancel") << QMessageBox::Cancel << "nim(3)" << "nim(2)";
        QTest::newRow("overwrite") << overwrite << "nim(2)" << "nim(2)";
        QTest::newRow("reload") << reload << "nim(3)" << "nim(3)";
    }

    static void aChangeFromOutsideGivesAChoice() {
        QFETCH(const QMessageBox::StandardButton, choice);
        const Edited app;
        store(app.path, "nim(3)");
        answerNextQuestion(choice);
        app.press("Ctrl+S");
        QTEST(stored(app.path), "inFile");
        QTEST(app.position(), "inWindow");
        QCOMPARE(app.window->isWindowModified(), choice == QMessageBox::Cancel);
        if (choice != QMessageBox::Cancel) {
            app.paste("nim(4)");
            app.press("Ctrl+S");
            QCOMPARE(stored(app.path), "nim(4)");
        }
    }

    static void saveAsKeepsTheWorkOfBothWindows() {
        const Edited app;
        {
            const Driver other;
            other.window->files().open(app.path);
            other.paste("nim(3)");
            other.press("Ctrl+S");
        }
        const QString copy = app.folder.filePath("b.nimscope");
        onNextDialog([&](QDialog& question) {
            onNextDialog([&](QDialog& chooser) {
                chooser.findChild<QListView*>("listView")->clearSelection();
                chooser.findChild<QLineEdit*>("fileNameEdit")->setText(copy);
                chooser.accept();
            });
            dynamic_cast<QMessageBox&>(question).button(saveAs)->click();
        });
        app.press("Ctrl+S");
        QCOMPARE(stored(app.path), "nim(3)");
        QCOMPARE(stored(copy), "nim(2)");
    }

    static void nothingIsAskedIfNothingWouldBeLost() {
        const Edited app;
        store(app.path, "nim(1)");
        app.press("Ctrl+S");
        QCOMPARE(stored(app.path), "nim(2)");
        QFile::remove(app.path);
        app.press("Ctrl+S");
        QCOMPARE(stored(app.path), "nim(2)");
        // The second save comes while the first is still in the background.
        app.study().edit(
            {}, [] { return parsePosition("nim(" + QString("1,").repeated(20'000).toStdString() + "1)"); });
        app.window->files().save();
        app.study().edit({}, [] { return parsePosition("nim(5)"); });
        app.window->files().save();
        QTRY_VERIFY(!app.window->isWindowModified());
        QCOMPARE(stored(app.path), "nim(5)");
    }

    static void recoveredWorkAsksOnlyIfTheFileHasChanged() {
        for (const bool changed : {false, true}) {
            Edited crashed;
            for (const auto& left : RecoveryFile::abandoned()) {
                left->remove();
            }
            const QDir recovery(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
            QTRY_COMPARE(recovery.entryList({"*.digest"}).size(), 1);
            crashed.window.reset();
            store(crashed.path, changed ? "nim(3)" : "nim(1)");
            const Driver app;
            answerNextQuestion(QMessageBox::Open);
            app.window->files().offerRecovery();
            QCOMPARE(app.position(), "nim(2)");
            if (changed) {
                answerNextQuestion(QMessageBox::Cancel);
            }
            app.press("Ctrl+S");
            QCOMPARE(stored(crashed.path), changed ? "nim(3)" : "nim(2)");
        }
    }

    static void closingADialogAsksAboutTyping_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("field");
        QTest::newRow("chapter's title") << "editChapter" << "title";
        QTest::newRow("chapter's notes") << "editChapter" << "notes";
        QTest::newRow("chapter's answer") << "editChapter" << "answer";
        QTest::newRow("script") << "editRules" << "source";
        QTest::newRow("script's name") << "editRules" << "name";
        QTest::newRow("compare") << "compare" << "second";
        QTest::newRow("chart's range") << "chartRange" << "to";
        QTest::newRow("a range that export refuses") << "exportFigure" << "to";
    }

    static void closingADialogAsksAboutTyping() {
        QFETCH(const QString, action);
        QFETCH(const QString, field);
        const Driver app;
        QList<bool> open;
        onNextDialog([&](QDialog& dialog) {
            QTest::keyClick(&dialog, Qt::Key_Escape);
            open << dialog.isVisible();
        });
        app.trigger(action);
        onNextDialog([&](QDialog& dialog) {
            auto* typed = dialog.findChild<QWidget*>(field);
            QTest::keyClicks(typed, "x");
            answerNextQuestion(QMessageBox::Cancel);
            QTest::keyClick(typed, Qt::Key_Escape);
            open << dialog.isVisible();
            answerNextQuestion(QMessageBox::Cancel);
            dialog.close();
            open << dialog.isVisible();
            answerNextQuestion(QMessageBox::Discard);
            dialog.close();
            open << dialog.isVisible();
        });
        app.trigger(action);
        QCOMPARE(open, (QList{false, true, true, false}));
    }

    static void thePatternPanelKeepsItsTyping() {
        const Driver app;
        app.paste("kayles(5)");
        app.trigger("findPattern");
        auto* last = app.find<QLineEdit>("claim")->window()->findChild<QLineEdit*>("ranges");
        auto* claim = app.find<QLineEdit>("claim");
        QTest::keyClicks(last, "300");
        QTest::keyClicks(claim, "n % 3");
        QTest::keyClick(claim, Qt::Key_Escape);
        QVERIFY(!claim->isVisible());
        app.trigger("findPattern");
        QCOMPARE(last->text() + ' ' + claim->text(), "300 n % 3");
    }

    static void aThousandChaptersHaveTheirTabs() {
        const Driver app;
        std::vector<Chapter> chapters;
        chapters.reserve(1000);
        for (int number = 0; number < 1000; ++number) {
            chapters.push_back(chapterOf(QString::number(number), {}));
        }
        app.window->files().show(chapters);
        auto* tabs = app.find<QTabBar>("chapters");
        tabs->setCurrentIndex(500);
        app.trigger("removeChapter");
        QVERIFY(tabs->rect().contains(tabs->tabRect(500).center()));
        QVERIFY(tabs->tabRect(500).width() > tabs->fontMetrics().horizontalAdvance("501"));
        QCOMPARE(tabs->count(), 999);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "501");
        QCOMPARE(app.study().document().current().title, "501");
    }
};

QTEST_MAIN(KeepingWorkTest)
#include "keeping_work_test.moc"
