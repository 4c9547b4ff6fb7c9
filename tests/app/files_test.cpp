#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QScopeGuard>
#include <QSplitter>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "app/dialogs/standard_dialogs.h"
#include "app/window/chapter_tabs.h"
#include "app/window/mac_habits.h"
#include "common/files.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QStringList recoveryFiles() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery")
        .entryList({"*.nimscope"});
}

void drop(const Driver& app, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(app.window.get(), &enter);
    QDropEvent event({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(app.window.get(), &event);
}

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    static void savesAndAsksBeforeDiscarding() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.nimscope");
        const Driver app;
        app.paste("stones(1000000000000000000,1)");
        QVERIFY(app.window->isWindowModified());
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!app.window->close());
        app.window->files().saveTo(path);
        QVERIFY(!app.window->isWindowModified());
        app.press("Ctrl+1 End Up");
        answerNextQuestion(QMessageBox::Save);
        app.press("Ctrl+N");
        QCOMPARE(app.position(), "");
        auto* recent = app.find<QMenu>("recentMenu");
        emit recent->aboutToShow();
        recent->actions().constFirst()->trigger();
        QCOMPARE(app.position(), "stones(1000000000000000000,2)");
    }

    static void failuresLeaveTheOpenDocument() {
        const QTemporaryDir folder;
        const Driver app;
        app.paste("stones(7,7)");
        writeFile(folder.filePath("bad.nimscope"), contentOf("{\"format\": \"nimscope\", \"version\": 99}"));
        QString message;
        answerNextQuestion(QMessageBox::Ok, &message);
        drop(app, folder.filePath("bad.nimscope"));
        QTRY_VERIFY(message.contains("newer Nimscope"));
        answerNextQuestion(QMessageBox::Ok, &message);
        app.window->files().saveTo(folder.filePath("no/such/folder.nimscope"));
        QVERIFY(message.contains("was not saved"));
        QCOMPARE(app.position(), "stones(7,7)");
        QVERIFY(app.window->isWindowModified());
    }

    static void takesOnAMacsHabits() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.nimscope");
        Driver().window->files().saveTo(path);
        const Driver app;
        adoptMacHabits(*app.window);
        QFileOpenEvent fromFinder(path);
        QApplication::sendEvent(qApp, &fromFinder);
        QTRY_COMPARE(app.window->files().path(), path);
        app.press("Meta+Tab");
        QCOMPARE(app.study().document().currentIndex(), 1);
        QCOMPARE(app.find<QAction>("quit")->menuRole(), QAction::QuitRole);

        QList<QKeySequence> taken{{"Ctrl+Tab"}, {"Ctrl+Shift+Tab"}, {"Ctrl+M"}, {"Ctrl+H"}, {"Ctrl+F1"}};
        for (const QAction* action : app.window->actions()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
    }

    static void remembersItsLayout() {
        const Driver app;
        auto* columns = app.find<QSplitter>("columns");
        columns->setSizes({columns->sizes()[0] - 150, columns->sizes()[1] + 150});
        const QList<int> before = columns->sizes();
        QVERIFY(app.window->close());
        MainWindow next;
        next.setWindowState(Qt::WindowNoState);
        next.resize(app.window->size());
        next.show();
        const QList<int> sizes = next.findChild<QSplitter*>("columns")->sizes();
        QCOMPARE(sizes[1], before[1]);
    }

    static void tabsMadeOutOfSightGetTheirRoom() {
        const Driver app;
        auto* tabs = app.window->findChild<ChapterTabs*>();
        const int before = tabs->width();
        app.window->hide();
        tabs->addChapter();
        app.window->show();
        QTRY_VERIFY(tabs->width() > before && tabs->width() >= tabs->sizeHint().width());
    }

    static void workIsNotSavedAmongThePrograms() {
        const Driver app;
        const QTemporaryDir work;
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        const auto offeredFrom = [&](const QString& start) {
            QDir::setCurrent(start);
            QDir offered;
            onNextDialog([&](QDialog& dialog) {
                offered = dynamic_cast<QFileDialog&>(dialog).directory();
                dialog.reject();
            });
            std::ignore = chooseFileToWrite(app.window.get(), {}, "figure", "svg", "SVG");
            return offered;
        };
        QCOMPARE(offeredFrom(work.path()), QDir(work.path()));
        const QString installed = QCoreApplication::applicationDirPath() + "/..";
        QVERIFY(offeredFrom(installed) != QDir(installed));
    }

    static void pastesTables() {
        const Driver app;
        app.paste("Silver\tGold\n1\t5\n0\t4\n");
        QCOMPARE(app.position(), "coins(5,1) + coins(4,0)");
        onNextDialog([](QDialog& dialog) {  // two piles, or one bag?
            dialog.findChild<QListWidget*>()->setCurrentRow(1);
            dialog.accept();
        });
        app.paste("7\t2");
        QCOMPARE(app.position(), "coins(7,2)");
        QString result;
        onNextDialog([&](QDialog& dialog) {
            result = dialog.findChild<QLabel*>("result")->text();
            dialog.reject();
        });
        app.paste("gold\tsilver\n5\t1\n2.5\t0");
        QVERIFY2(result.contains("cell A3"), qPrintable(result));
        QCOMPARE(app.position(), "coins(7,2)");
    }

    static void importsAChapterForEachCase() {
        const Driver app;
        onNextDialog([](QDialog& dialog) { dialog.accept(); });
        drop(app, sourceFile("tests/fixtures/judge/uva1378.txt"));
        QTRY_COMPARE(app.study().document().chapters().size(), 5);
        QCOMPARE(app.position(), "stones(1,0,1,100)");
        app.press("Ctrl+Z");
        QCOMPARE(app.study().document().chapters().size(), 2);
    }

    static void importsInAChosenEncoding() {
        const Driver app;
        const QTemporaryDir folder;
        writeFile(folder.filePath("latin.csv"), contentOf("3;1\xa0"
                                                          "200"));
        onNextDialog([](QDialog& dialog) {
            const QString before = dialog.findChild<QLabel*>("result")->text();
            dialog.findChild<QComboBox*>("encoding")->setCurrentText("CP1252");
            const bool read =
                QTest::qWaitFor([&] { return dialog.findChild<QLabel*>("result")->text().contains("1200"); });
            dialog.done(read && before.contains("name its encoding") ? QDialog::Accepted : QDialog::Rejected);
        });
        drop(app, folder.filePath("latin.csv"));
        QTRY_COMPARE(app.position(), "stones(3,1200)");
    }

    // The other window of the next test, in a process of its own.
    static void editAndWaitToBeKilled() {
        if (qEnvironmentVariableIsEmpty("SHARED_DATA_HOME")) {
            QSKIP("recoversAfterAKill runs this");
        }
        const Driver app;
        qputenv("XDG_DATA_HOME", qgetenv("SHARED_DATA_HOME"));
        app.paste("stones(4,5,6)");
        QTest::qWait(60'000);
        QFAIL("it was not killed");
    }

    static void recoversAfterAKill() {
        const Driver app;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SHARED_DATA_HOME", qEnvironmentVariable("XDG_DATA_HOME"));
        const QTemporaryDir temporary;
        environment.insert("TMPDIR", temporary.path());  // the killed process cannot clear up
        for (const auto& left : RecoveryFile::abandoned()) {
            left->remove();
        }
        QProcess other;
        other.setProcessEnvironment(environment);
        other.start(QCoreApplication::applicationFilePath(), {"editAndWaitToBeKilled"});
        app.paste("stones(1)");
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 2, 30'000);
        QVERIFY(RecoveryFile::abandoned().empty());  // both windows are alive
        app.press("Ctrl+Z");
        QCOMPARE(recoveryFiles().size(), 1);

        other.kill();
        other.waitForFinished();
        answerNextQuestion(QMessageBox::Open);
        app.window->files().offerRecovery();
        QCOMPARE(app.position(), "stones(4,5,6)");
        QVERIFY(app.window->isWindowModified());
        QCOMPARE(recoveryFiles().size(), 1);
        answerNextQuestion(QMessageBox::Discard);
        QVERIFY(app.window->close());
        QVERIFY(recoveryFiles().empty());
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
