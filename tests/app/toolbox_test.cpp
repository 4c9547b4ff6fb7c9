// The Properties view, and the slider that cools a game.
#include <QClipboard>
#include <QSlider>
#include <QTabWidget>
#include <QTextBrowser>
#include <QToolButton>

#include "figures/charts/chart_view.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QString propertiesIn(const Driver& app) { return app.find<QTextBrowser>("properties")->toPlainText().simplified(); }

bool offersProperties(const Driver& app) { return app.find<QTabWidget>("textTabs")->isTabVisible(2); }

}  // namespace

class ToolboxTest : public QObject {
    Q_OBJECT

private slots:
    static void theFirstScreenHasNeither() {
        const Driver app;
        QVERIFY(!offersProperties(app));
        QVERIFY(app.window->findChild<QSlider*>("cooling") == nullptr);
        app.enter("clobber(xxo)");
        QVERIFY(offersProperties(app));
        QVERIFY(app.window->findChild<QTextBrowser*>("properties") == nullptr);
        app.enter("nim(2)");
        QVERIFY(!offersProperties(app));
        app.press("Ctrl+7");
        QVERIFY(offersProperties(app));
        QTRY_VERIFY(propertiesIn(app).startsWith("Birthday 2 Copy Atomic weight 0"));
    }

    static void propertiesFollowThePositionAndAreCopied() {
        const Driver app;
        app.enter("{3||2*|1*}");
        app.press("Ctrl+7");
        QTRY_VERIFY(propertiesIn(app).startsWith(
            "Birthday 5 Copy Mean 9/4 Copy Temperature 3/4 Copy Reduced form {3||2|1} Copy Alice's incentives"));
        app.press("Tab Tab Tab Tab Return");
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "{3||2|1}");
        app.enter("^[2]*");
        QTRY_VERIFY(propertiesIn(app).contains("Uptimal expansion ∗ + ↑ + ↑²"));
        app.enter("misere: nim(2)");
        QVERIFY(propertiesIn(app).startsWith("Only a game that must end"));
    }

    static void theSliderCoolsExactly() {
        const Driver app;
        app.enter("{3||2*|1*}");
        app.trigger("focusChart");
        app.find<QSlider>("cooling")->setFocus();
        QTRY_COMPARE(app.label("cooled"), "Cooled by 0, it is {3||2∗|1∗}");
        app.press(QString("Right ").repeated(8).trimmed());
        QTRY_COMPARE(app.label("cooled"), "Cooled by 1/2, it is {5/2|2∗}");
        const Plot& plot = app.find<ChartView>("view")->frame()->plot();
        QCOMPARE(plot.series.back().name, Label(QString("cooled by 1/2: stops 5/2 and 2")));
        app.find<QToolButton>("copyCooled")->click();
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "{5/2|2*}");
        app.press("End");
        QTRY_COMPARE(app.label("cooled"), "Cooled by 13/16, it is 9/4");
        app.press("Left");
        QTRY_COMPARE(app.label("cooled"), "Cooled by 3/4, it is 9/4∗");
        app.enter("+-1");
        QTRY_COMPARE(app.label("cooled"), "Cooled by 0, it is ±1");
        app.enter("^");
        QVERIFY(!app.find("cooling")->isVisible());
    }

    static void hiddenAnswersStayHidden() {
        const Driver app;
        app.enter("{3||2*|1*}");
        app.press("Ctrl+7");
        app.trigger("hideAnswers");
        QCOMPARE(propertiesIn(app), "The answers are hidden.");
        QCOMPARE(app.label("cooled"), "");
        app.trigger("revealNext");
        QCOMPARE(propertiesIn(app), "The answers are hidden.");
        app.trigger("revealNext");
        QTRY_VERIFY(propertiesIn(app).startsWith("Birthday 5"));
    }
};

QTEST_MAIN(ToolboxTest)
#include "toolbox_test.moc"
