// What an author would otherwise mend by hand.
#include "common/language.h"
#include "figures/export/formats.h"
#include "figures/export/sizes.h"
#include "model/core/edits.h"
#include "model/games/registry.h"
#include "support/scripts.h"
#include "support/text_recorder.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

PanelOrder orderOf(const QString& figure, const char* position, const FigureSettings& settings = {}) {
    return {figure, {parsePosition(position)}, settings};
}

Figure figureOf(const QString& figure, const char* position, const FigureSettings& settings = {}) {
    return {orderOf(figure, position, settings), {}};
}

const PlotFrame& frameOf(const Figure& figure, std::size_t panel = 0) {
    return *figure.panels()[panel].panel->frame();
}

QStringList textsOf(const Figure& figure) {
    TextRecorder canvas(figure.style().typeface);
    figure.paint(canvas);
    return canvas.all();
}

bool liesOn(const QRectF& box, const Series& series, const PlotFrame& frame) {
    const qreal margin = series.isLine() || series.kind == Series::Kind::Bars
                             ? 0
                             : frame.plot().markerSize * frame.style().typeface.em() / 2;
    for (qsizetype index = 0; index < series.points.size(); ++index) {
        const QLineF onwards(frame.toFigure(series.points[index]),
                             frame.toFigure(series.points[series.isLine() && index > 0 ? index - 1 : index]));
        for (int step = 0; step <= 50; ++step) {
            if (box.adjusted(-margin, -margin, margin, margin).contains(onwards.pointAt(step / 50.0))) {
                return true;
            }
        }
    }
    return false;
}

// Empty unless a label lies on a point, on a line or on the top of a bar.
QString hiddenData(const PlotFrame& frame) {
    TextRecorder canvas(frame.style().typeface);
    paintMarks(canvas, frame);
    for (const auto& label : canvas.texts) {
        if (std::ranges::any_of(frame.plot().series,
                                [&](const Series& series) { return liesOn(label.second, series, frame); })) {
            return label.first + " hides data";
        }
    }
    return {};
}

}  // namespace

class PrintTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { setLanguage("en"); }

    static void noLabelHidesDataOrAnotherLabel() {
        Random random(15);
        const std::vector<std::pair<QString, const char*>> figures{{"sg", "stones"},
                                                                   {"convergence", "coins"},
                                                                   {"error", "coins"},
                                                                   {"coin-map", "coins"},
                                                                   {"sg", "kayles"},
                                                                   {"sg", "nim"},
                                                                   {"sg", "turtles"},
                                                                   {"sg", "wythoff"},
                                                                   {"wrap", "dawson"},
                                                                   {"histogram", "kayles"},
                                                                   {"thermograph", "domineering"},
                                                                   {"family", "cutcake"},
                                                                   {"board", "hackenbush"},
                                                                   {"board", "coins"},
                                                                   {"board", "stones"},
                                                                   {"line", "toads"}};
        int drawn = 0;
        for (std::size_t round = 0; round < 480; ++round) {
            setLanguage(std::array{"en", "ja", "zh_CN"}[round / 160]);
            const auto& [name, game] = figures[round % figures.size()];
            const Position position =
                randomPosition({findRuleset(game)}, random, static_cast<unsigned>(random.between(1, 4)));
            FigureSettings settings;
            settings.width = {static_cast<double>(random.between(70, 260))};
            settings.height = {settings.width.amount * static_cast<double>(random.between(50, 90)) / 100};
            settings.key = static_cast<KeyPlace>(random.between(0, 3));
            settings.font = random.between(0, 1) == 0 ? "serif" : "";
            try {
                const Figure figure({name, {position}, settings}, {});
                TextRecorder canvas(figure.style().typeface);
                figure.paint(canvas);
                const PlotFrame* frame = figure.panels().front().panel->frame();
                const QString fault =
                    canvas.fault({{}, figure.size()}) + (frame != nullptr ? hiddenData(*frame) : "");
                QVERIFY2(
                    fault.isEmpty(),
                    qPrintable(
                        QString("round %1, %2 of %3: %4").arg(round).arg(name, text(toText(position)), fault)));
                ++drawn;
            } catch (const Error& error) {
                QVERIFY2(text(error.what()).contains("too small"), error.what());
            }
        }
        QVERIFY2(drawn > 460, qPrintable(QString::number(drawn)));
    }

    static void bothBagsAreNamedOnTheErrorChart() {
        const Figure figure = figureOf("error", "coins(5,1) + coins(7,0)");
        QCOMPARE(hiddenData(frameOf(figure)), "");
        QVERIFY(textsOf(figure).contains("bag 0") && textsOf(figure).contains("bag 1"));
    }

    static void noBarLosesItsValueToAStar() {
        const Figure figure = figureOf("sg", "stones(1,1,1,1,1,1,1,1,1,1,1,1,1,1)");
        TextRecorder canvas(figure.style().typeface);
        paintMarks(canvas, frameOf(figure));
        for (const QPointF& bar : frameOf(figure).plot().series[0].points) {
            QVERIFY(canvas.all().contains(QString::number(bar.y())));
        }
    }

    static void theCoreChartsNameTheirAxesAndExplainTheirMarks() {
        const QStringList convergence = textsOf(figureOf("convergence", "coins(5,1) + coins(7,0)"));
        for (const char* wanted : {"value $c_d$", "2/3", "a bag", "has a winning move", "one winning move"}) {
            QVERIFY2(convergence.contains(wanted), wanted);
        }
        QVERIFY(textsOf(figureOf("sg", "stones(1,0,0)")).contains("SG value"));
    }

    static void aBareChartHasNoMarks() {
        for (const auto member : {&FigureSettings::bare, &FigureSettings::answers}) {
            FigureSettings settings;
            settings.*member = !(settings.*member);
            const Figure figure = figureOf("convergence", "coins(5,1) + coins(70,0)", settings);
            QVERIFY(frameOf(figure).plot().marks.empty() && frameOf(figure).plot().arrows.empty());
            QCOMPARE(frameOf(figure).key().entries().size(), 2);
        }
    }

    static void theKeyLeavesTheAxisLabelCentred() {
        for (const KeyPlace place : {KeyPlace::Top, KeyPlace::Bottom, KeyPlace::Right, KeyPlace::None}) {
            FigureSettings settings;
            settings.width = {170};
            settings.key = place;
            const Figure figure = figureOf("sg", "stones(1,2,0)", settings);
            const PlotFrame& frame = frameOf(figure);
            QCOMPARE(frame.xTitle().place.center().x(), frame.area().center().x());
            QCOMPARE(frame.key().entries().empty(), place == KeyPlace::None);
            QVERIFY(place != KeyPlace::Top || frame.keyCorner().y() < frame.area().top());
            QVERIFY(place != KeyPlace::Bottom || frame.keyCorner().y() > frame.area().bottom());
        }
    }

    static void panelsHaveTheirAxesInLine() {
        FigureSettings whole;
        whole.columns = 2;
        sizeForPanels(whole, 4, false);
        const Figure figure({orderOf("convergence", "coins(5,1)"), orderOf("sg", "stones(1,2,3)"),
                             orderOf("error", "coins(5,1)"), orderOf("sg", "kayles(9)")},
                            whole, {});
        const auto areaOf = [&](std::size_t panel) {
            return frameOf(figure, panel).area().translated(figure.panels()[panel].corner);
        };
        for (std::size_t line = 0; line < 2; ++line) {
            QCOMPARE(areaOf(line).left(), areaOf(line + 2).left());
            QCOMPARE(areaOf(line).right(), areaOf(line + 2).right());
            QCOMPARE(areaOf(2 * line).top(), areaOf((2 * line) + 1).top());
            QCOMPARE(areaOf(2 * line).bottom(), areaOf((2 * line) + 1).bottom());
        }
        QVERIFY(textsOf(figure).contains("(b) SG value by pile index"));
    }

    static void everyHeapGameOfASumIsCharted() {
        FigureSettings settings;
        settings.with = QStringList{"subtraction[2,5]"};
        const Figure figure = figureOf("sg", "kayles(20) + dawson(30) + stones(1,0)", settings);
        const std::vector<Series>& series = frameOf(figure).plot().series;
        QCOMPARE(series.size(), 3);
        QVERIFY(series[0].kind != series[1].kind && series[1].kind != series[2].kind &&
                series[0].kind != series[2].kind);
        QCOMPARE(figure.panels()[0].panel->table()->row(11), (QStringList{"11", "6", "3", "0"}));
        QVERIFY(frameOf(figure).plot().note.contains("not shown"));
    }

    static void coldPairsStandOutInGrey() {
        FigureSettings settings;
        settings.greyscale = true;
        settings.x = Range{0, 60};
        const Figure figure = figureOf("sg", "wythoff(7,9)", settings);
        const Plot& plot = frameOf(figure).plot();
        QVERIFY(plot.note.isEmpty() && !frameOf(figure).scaleBar().isEmpty());
        QCOMPARE(frameOf(figure).area().width(), frameOf(figure).area().height());
        for (const QColor& band : plot.scale.bands) {
            QVERIFY(band.lightness() > plot.series[0].color.lightness() + 120);
        }
    }

    static void aThermographNamesItsGameAndTicksEachCorner() {
        FigureSettings settings;
        settings.y = Range{-1, 0};
        const Figure figure = figureOf("thermograph", "{4|1||-1|-2} + 1/8", settings);
        QVERIFY(figure.title().typed().contains("1/8"));
        const Plot& plot = frameOf(figure).plot();
        QVERIFY(plot.series[0].kind != plot.series[1].kind);
        QCOMPARE(plot.y.ticks.front().text, "−1");
        for (const QPointF& corner : plot.series[0].points + plot.series[1].points) {
            QVERIFY(std::ranges::count(plot.x.ticks, corner.x(), &Tick::at) == 1 &&
                    std::ranges::count(plot.y.ticks, corner.y(), &Tick::at) == 1);
        }
    }

    static void aSlideGetsLargeText() {
        FigureSettings settings;
        QCOMPARE(pointsOf(settings), 9.0);
        settings.width = {254};
        settings.height = {143};
        QCOMPARE(pointsOf(settings), 20.0);
    }

    static void onlyWhatWasUnderstoodBecomesTex() {
        FigureSettings settings;
        settings.title = R"($x_1 \le \frac23$ $\input{a}$ $\text{50%}$)";
        QVERIFY(!toTex(figureOf("sg", "nim(3)", settings)).contains("\\frac"));
        settings.math = true;
        const QString tex = toTex(figureOf("sg", "nim(3)", settings));
        QVERIFY(tex.contains(R"($x_{1}\le \frac{2}{3}$)") && tex.contains(R"(\text{50\%})"));
        QVERIFY(!tex.contains("\\input") && !tex.contains("\\sffamily"));
        QVERIFY(tex.contains("xlabel={heap size $n$}") && tex.contains("ymajorgrids") &&
                tex.contains("\\addlegendentry"));
    }
};

QTEST_MAIN(PrintTest)
#include "print_test.moc"
