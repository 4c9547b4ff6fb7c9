#include <QDir>
#include <QRegularExpression>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QXmlStreamReader>

#include "common/files.h"
#include "common/language.h"
#include "support/driver.h"
#include "support/process.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QSet<QString> placeholdersOf(const QString& text) {
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9n]").globalMatch(text)) {
        found << match.captured();
    }
    return found;
}

// The sources whose translation is missing, unfinished, or has other placeholders.
QStringList faultsIn(const QString& path) {
    QStringList faults;
    QString source;
    for (QXmlStreamReader reader(text(readFile(path))); !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"source") {
            source = reader.readElementText();
        } else if (reader.isStartElement() && reader.name() == u"translation") {
            const bool unfinished = reader.attributes().hasAttribute("type");
            const QString translation = reader.readElementText(QXmlStreamReader::IncludeChildElements);
            if (unfinished || translation.trimmed().isEmpty() ||
                placeholdersOf(translation) != placeholdersOf(source)) {
                faults << source;
            }
        }
    }
    return source.isEmpty() ? QStringList{"no messages"} : faults;
}

// Texts on show that are English sentences. Names, notation and the languages' own names are not.
QStringList englishIn(const Driver& app) {
    QStringList texts;
    for (const QWidget* widget : app.window->findChildren<QWidget*>()) {
        for (const char* property :
             {"text", "plainText", "placeholderText", "title", "currentText", "accessibleName"}) {
            texts << widget->property(property).toString();
        }
        for (int tab = 0;
             qobject_cast<const QTabBar*>(widget) != nullptr && tab < qobject_cast<const QTabBar*>(widget)->count();
             ++tab) {
            texts << qobject_cast<const QTabBar*>(widget)->tabText(tab);
        }
    }
    for (const QAction* action : app.window->findChildren<QAction*>()) {
        texts << action->text();
    }
    return texts.filter(QRegularExpression("\\b(the|to|of|a|moves?|Game|[Cc]hart)\\b"));
}

}  // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    // lupdate adds whatever the source has that a file lacks, as unfinished.
    static void everyStringIsTranslated() {
        SKIP_ON_WINDOWS("lupdate");
        const QTemporaryDir folder;
        QVERIFY(availableLanguages().size() >= 3);
        for (const QString& language : availableLanguages()) {
            const QString copy = folder.filePath(language + ".ts");
            QVERIFY(QFile::copy(sourceFile("translations/nimscope_" + language + ".ts"), copy));
            QStringList arguments = QString(LUPDATE_ARGUMENTS).split('|');
            if (language == "en") {
                arguments << "-pluralonly";
            }
            const Run update = run(LUPDATE_PROGRAM, arguments << "-ts" << copy);
            QCOMPARE(update.status, 0);
            // A class that lupdate cannot place files its texts under a context that is never asked for.
            QCOMPARE(update.errors, "");
            QVERIFY2(faultsIn(copy).empty(),
                     qPrintable(language + " (see ./dev translate): " + faultsIn(copy).join(" | ")));
        }
    }

    static void switchingKeepsTheWork() {
        const Driver app;
        app.paste("coins(5,1) + nim(2)");
        app.press("F4 Home 1 Return");
        app.makeEveryPanel();
        const std::vector<Chapter> work = app.study().document().chapters();
        const QString english = app.verdict();
        for (const char* language : {"ja", "zh_CN"}) {
            app.window->switchLanguage(language);
            QApplication::processEvents();
            QApplication::processEvents();
            // Only the chapters' titles, which are the user's now, and the Undo step's name stay.
            QVERIFY2(englishIn(app).empty(), qPrintable(englishIn(app).join(" | ")));
            QVERIFY(QMessageBox::tr("Show Details...") != "Show Details...");
            QVERIFY(QApplication::font().families().contains(cjkFontFamily()));
        }
        app.window->switchLanguage("en");
        QTRY_COMPARE(app.verdict(), english);
        QVERIFY(app.study().document().chapters() == work && app.find<QAction>("undo")->isEnabled());
    }

    static void theSystemsLanguageLabelsFiguresButNotData() {
        SKIP_ON_WINDOWS("a language that the environment sets");
        const QTemporaryDir folder;
        const auto exported = [&](const QString& name, const QString& language) {
            QProcessEnvironment environment = withoutDisplay();
            environment.insert("LANGUAGE", language);
            environment.insert("LC_ALL", language + ".UTF-8");
            run(WINDOW_PROGRAM,
                {"--export", folder.filePath(name), "--figure", "coin-map", "--position", "coins(5,1)"}, {},
                environment);
            return text(readFile(folder.filePath(name)));
        };
        QVERIFY(exported("a.svg", "zh_CN").contains("CJK SC") && !exported("a.svg", "zh_CN").contains(">silver<"));
        QVERIFY(exported("a.svg", "ja_JP").contains("CJK JP"));
        QCOMPARE(exported("a.csv", "ja_JP"), exported("a.csv", "en_US"));
        QCOMPARE(exported("a.tex", "de_DE"), exported("a.tex", "en_US"));
    }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
