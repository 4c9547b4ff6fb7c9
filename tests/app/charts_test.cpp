#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

#include "app/dialogs/export_dialog.h"
#include "figures/charts/chart_view.h"
#include "support/driver.h"
#include "support/process.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QString rangeOf(const ChartView* chart) {
    return QString("%1..%2").arg(chart->view().x.from).arg(chart->view().x.to);
}

void drag(ChartView* chart, qreal from, qreal to, Qt::KeyboardModifiers modifiers) {
    const QPoint start = chart->frame()->toFigure({from, 1}).toPoint();
    const QPoint end = chart->frame()->toFigure({to, 1}).toPoint();
    QTest::mousePress(chart->viewport(), Qt::LeftButton, modifiers, start);
    QTest::mouseMove(chart->viewport(), end);
    QTest::mouseRelease(chart->viewport(), Qt::LeftButton, modifiers, end);
}

void retype(QLineEdit* field, const QString& text) {
    field->selectAll();
    field->insert(text);
}

}  // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private slots:
    static void zoomsPansAndResets() {
        const Driver app;
        auto* chart = app.find<ChartView>("view");
        app.paste("stones(" + QString("1,2,").repeated(49) + "1,2)");
        QApplication::processEvents();
        drag(chart, 20, 39, {});
        QCOMPARE(rangeOf(chart), "20..39");
        drag(chart, 10, 5, Qt::ShiftModifier);
        QCOMPARE(rangeOf(chart), "25..44");
        app.press("Ctrl+3 Right");
        QCOMPARE(rangeOf(chart), "30..49");
        app.press("-");
        QCOMPARE(rangeOf(chart), "25..54");
        turnWheel(chart->viewport(), chart->frame()->area().topLeft(), 1);
        QCOMPARE(rangeOf(chart), "25..44");
        app.press("Home");
        QCOMPARE(rangeOf(chart), "0..99");
    }

    static void theChartsTabsShowFromTheStart() {
        const Driver app;
        QVERIFY(app.find("kinds")->width() >= app.find("kinds")->sizeHint().width());
    }

    static void binsBecomePointsAndThenBars() {
        const Driver app;
        auto* chart = app.find<ChartView>("view");
        app.paste("stones(" + QString("1,2,").repeated(2000) + "1)");
        app.press("Ctrl+3");
        std::vector<Series::Kind> kinds;
        for (int step = 0; step < 14; ++step, app.press("=")) {
            kinds.push_back(chart->frame()->plot().series[0].kind);
        }
        kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
        QVERIFY(kinds == (std::vector{Series::Kind::Patches, Series::Kind::Circles, Series::Kind::Bars}));
    }

    static void aTypedRangeAndItsTable() {
        const Driver app;
        app.press("Ctrl+Tab");
        onNextDialog([](QDialog& dialog) {
            retype(dialog.findChild<QLineEdit*>("from"), "1000000000000000000");
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
            QVERIFY(dialog.findChild<QLabel*>("error")->text().contains("must run forwards"));
            retype(dialog.findChild<QLineEdit*>("to"), "1000000000000000001");
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        app.press("Ctrl+G");
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QPushButton*>("copy")->click();
            dialog.reject();
        });
        app.press("Ctrl+D");
        QCOMPARE(QGuiApplication::clipboard()->text().section('\n', 0, 1),
                 "d\tc(d)\tdecimal\n1000000000000000000\tc(1000000000000000000)\t0.66666666666666667");
    }

    static void theCommandLineRepeatsTheDialogsFigure_data() {
        QTest::addColumn<QString>("figure");
        QTest::addColumn<QString>("suffix");
        QTest::newRow("chart") << "sg" << "svg";
        QTest::newRow("map") << "coin-map" << "png";
        QTest::newRow("board") << "board" << "tex";
    }

    static void theCommandLineRepeatsTheDialogsFigure() {
        QFETCH(const QString, figure);
        QFETCH(const QString, suffix);
        const QTemporaryDir folder;
        const Driver app;
        app.trigger("darkTheme");
        app.press(figure == "coin-map" ? "Ctrl+Tab Ctrl+2 Down" : "Ctrl+2 Down Down Ctrl+3 =");
        onNextDialog([&](QDialog& dialog) {
            auto* figures = dialog.findChild<QComboBox*>("figure");
            figures->setCurrentIndex(figures->findData(figure));
            retype(dialog.findChild<QLineEdit*>("title"), "Mine & <yours>");
            dialog.findChild<QComboBox*>("unit")->setCurrentIndex(1);
            dialog.findChild<QCheckBox*>("greyscale")->click();
            QTRY_VERIFY(dialog.findChild<QPushButton*>("save")->isEnabled());
            dynamic_cast<ExportDialog&>(dialog).saveTo(folder.filePath("dialog." + suffix));
        });
        app.press("Ctrl+E");
        app.window->files().saveTo(folder.filePath("work.nimscope"));
        QCOMPARE(run(WINDOW_PROGRAM, {"--export", folder.filePath("batch." + suffix), "--lang", "en", "--figure",
                                      figure, folder.filePath("work.nimscope")})
                     .status,
                 0);
        QVERIFY(readFile(folder.filePath("batch." + suffix)) == readFile(folder.filePath("dialog." + suffix)));
        const FigureSettings& saved = app.study().document().current().figures.at(figure);
        QVERIFY(saved.move == app.study().selectedMove() && saved.x.has_value() == (figure == "sg"));
    }

    static void panelsAreKeptWithTheDocument() {
        const Driver app;
        const QTemporaryDir folder;
        app.press("Ctrl+Tab");
        onNextDialog([&](QDialog& dialog) {
            QMenu* menu = dialog.findChild<QPushButton*>("addPanel")->menu();
            emit menu->aboutToShow();
            const QList<QAction*> offered = menu->actions();
            (*std::ranges::find(offered, "Error", &QAction::text))->trigger();
            dialog.findChild<QSpinBox*>("columns")->setValue(1);
            dialog.findChild<QComboBox*>("font")->setCurrentIndex(1);
            dialog.findChild<QComboBox*>("key")->setCurrentIndex(1);
            dialog.findChild<QCheckBox*>("marks")->click();
            retype(dialog.findChild<QLineEdit*>("title"), "$c_d$");
            QTRY_VERIFY(dialog.findChild<QPushButton*>("save")->isEnabled());
            dynamic_cast<ExportDialog&>(dialog).saveTo(folder.filePath("dialog.svg"));
        });
        app.press("Ctrl+E");
        const FigureSettings& saved = app.study().document().current().figures.at("convergence,error");
        QVERIFY(saved.math && saved.bare && saved.font == "serif" && saved.key == KeyPlace::Bottom &&
                saved.columns == 1);
        app.window->files().saveTo(folder.filePath("work.nimscope"));
        QCOMPARE(run(WINDOW_PROGRAM, {"--export", folder.filePath("batch.svg"), "--lang", "en", "--figure",
                                      "convergence,error", folder.filePath("work.nimscope")})
                     .status,
                 0);
        QVERIFY(readFile(folder.filePath("batch.svg")) == readFile(folder.filePath("dialog.svg")));
    }

    static void copiesAPictureAndSvg() {
        const Driver app;
        onNextDialog([](QDialog& dialog) {
            QTRY_VERIFY(dialog.findChild<QPushButton*>("copy")->isEnabled());
            dialog.findChild<QPushButton*>("copy")->click();
        });
        app.press("Ctrl+E");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1004, 709));
        QVERIFY(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml").contains("SG value by pile index"));
    }
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
