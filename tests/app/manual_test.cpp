// The manual, as the Help menu shows it.
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>

#include "app/widgets/manual_page.h"
#include "common/files.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QString textOf(const QString& path) { return QString::fromStdString(readFile(path)); }

QStringList captures(const QString& page, const QString& pattern) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(page)) {
        found << match.captured(1);
    }
    return found;
}

QStringList shownPages(const Driver& app) {
    QStringList titles;
    for (const QListWidgetItem* item : app.find<QListWidget>("pages")->findItems("", Qt::MatchContains)) {
        if (!item->isHidden()) {
            titles << item->text();
        }
    }
    return titles;
}

}  // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    static void everyLinkLeadsSomewhere() {
        const QFileInfoList pages =
            QDir(sourceFile("docs")).entryInfoList({"*.md"}) + QDir(SOURCE_DIR).entryInfoList({"README*.md"});
        QVERIFY(pages.size() > 30);
        for (const QFileInfo& page : pages) {
            const QString prose = textOf(page.filePath()).remove(QRegularExpression("```[^`]*```|`[^`\n]*`"));
            for (const QString& link : captures(prose, R"(\]\(([^):]+)\))")) {
                const QString path =
                    link.startsWith('#') ? page.filePath() : page.dir().filePath(QUrl(link).path());
                const QByteArray where = (page.fileName() + ": " + link).toUtf8();
                QVERIFY2(QFile::exists(path), where);
                if (link.contains('#')) {
                    const QStringList headings = captures(textOf(path), "^#+ (.*)$");
                    QVERIFY2(std::ranges::count(headings, link.section('#', 1), ManualPage::anchorOf) > 0, where);
                }
            }
        }
    }

    static void everyPageIsListedOnce() {
        const Driver app;
        app.trigger("manual");
        QStringList titles;
        for (const QFileInfo& page : QDir(sourceFile("docs")).entryInfoList({"*.md"})) {
            titles << captures(textOf(page.filePath()), "^# (.*)$").value(0);
        }
        QStringList listed = shownPages(app);
        titles.sort();
        listed.sort();
        QCOMPARE(listed, titles);
    }

    static void eachTutorialOpensWithItsPictures() {
        for (const char* action : {"lecturerTutorial", "programmerTutorial", "authorTutorial"}) {
            const Driver app;
            app.trigger(action);
            const QTextDocument* page = app.find<QTextBrowser>("page")->document();
            QVERIFY(page->toPlainText().startsWith(app.find<QAction>(action)->text().remove('&')));
            const QStringList pictures = captures(page->toMarkdown(), R"(\((pictures/[^)]+)\))");
            QVERIFY(pictures.size() >= 3);
            for (const QString& picture : pictures) {
                const auto image = page->resource(QTextDocument::ImageResource, QUrl(picture)).value<QImage>();
                QVERIFY2(image.width() > 200 && image.width() < page->textWidth(), qPrintable(picture));
            }
        }
    }

    static void aLinkGoesToItsHeading() {
        const Driver app;
        app.trigger("manual");
        auto* page = app.find<QTextBrowser>("page");
        page->setSource(QUrl("documents.md#version-2"));
        QCOMPARE(app.find<QListWidget>("pages")->currentItem()->text(), "Documents");
        QCOMPARE(page->cursorForPosition({30, 10}).block().text(), "Version 2");
        page->backward();
        QCOMPARE(app.find<QListWidget>("pages")->currentItem()->text(), "The window");
    }

    static void aSearchKeepsThePagesThatHaveTheWords() {
        const Driver app;
        app.trigger("manual");
        app.find<QLineEdit>("manualSearch")->setText("these rules are reconstructed");
        QCOMPARE(shownPages(app), QStringList{"The games"});
        QCOMPARE(app.find<QTextBrowser>("page")->textCursor().selectedText(), "These rules are reconstructed");
        app.find<QLineEdit>("manualSearch")->setText("no page says this");
        QVERIFY(app.find("nothingFound")->isVisible());
    }
};

QTEST_MAIN(ManualTest)
#include "manual_test.moc"
