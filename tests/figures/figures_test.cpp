#include "figures/boards/board_figure.h"
#include "figures/charts/plot_frame.h"
#include "support/scripts.h"
#include "support/text_recorder.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

Scene sceneOf(const QString& notation) {
    Scene scene;
    scene.analysis = std::make_shared<const Analysis>(
        parsePosition(notation.toStdString(), {}, {exampleScript("goldsilver"), exampleScript("thirds")}));
    scene.position = scene.analysis->position();
    scene.mover = winner(scene.analysis->outcome(), Player::Left);
    if (scene.analysis->winning(scene.mover).count() > 0) {
        scene.move = scene.analysis->winning(scene.mover).at(0);
        scene.selected = cellOf(*scene.move);
    }
    return scene;
}

PlotStyle styleFor(QSizeF size) {
    return {Theme::of(Theme::lightPalette()), Typeface(QFont("Noto Sans", 10)), size};
}

const ChartKind& kindNamed(const QString& name) { return *findChartKind(name); }

QStringList awkwardPositions() {
    return {"stones(3,0,2,1,4,1,0,2)",
            "stones(0)",
            "stones(" + QString("1,2,").repeated(20) + "1)",
            "stones(" + QString("1,2,").repeated(50'000) + "1)",
            "coins(5,1)+coins(4,0)+coins(7,0)+coins(2,2)+coins(0,1)",
            "coins(1,0)+coins(2,0)+coins(3,0)+coins(4,0)+coins(5,0)+coins(6,0)+coins(29,0)",
            "kayles(3,7,1000000000000000000)",
            "domineering(..#..|..#..)+hackenbush(L(R,G))+cutcake(3,99)+{3||2|1}",
            "goldsilver(9,2)+thirds(20,13)",
            "wythoff(7,9)+ruler(HTTHH)+lasker(3)",
            "coins(1000000000000000000,3)-stones(1000000000000000000,1)+c(70)*5"};
}

}  // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    static void sgChartTellsOddFromEven() {
        const auto chart = kindNamed("sg").make(sceneOf("stones(3,0,2,1)"));
        const Plot plot = chart->plot(chart->home(), styleFor({600, 300}));
        QCOMPARE(plot.series[0].points, (QList<QPointF>{{0, 4}, {3, 0}}));
        QCOMPARE(plot.series[1].points, (QList<QPointF>{{1, 2}, {2, 1}}));
        QVERIFY(chart->probe(chart->home(), {0.3, 1}).text.startsWith("pile 0: SG value 4"));
    }

    static void anImpartialFamilyPlotsItsSgValues() {
        const auto chart = kindNamed("family").make(sceneOf("cram(1x2)"));
        const View view{{1, 6}, {}};
        chart->missingWork(view)({});
        QCOMPARE(chart->plot(view, styleFor({600, 300})).series[0].points,
                 (QList<QPointF>{{0, 0}, {1, 1}, {2, 1}, {3, 2}, {4, 0}, {5, 3}}));
    }

    static void oneOddPileAmongManyStillShows() {
        const auto chart = kindNamed("sg").make(sceneOf("stones(" + QString("2,").repeated(70'000) + "1,2,2)"));
        const Plot plot = chart->plot(chart->home(), styleFor({600, 300}));
        QCOMPARE(plot.series[0].patches.size(), 1);
        QVERIFY(plot.series[0].patches[0].contains(QPointF(70'000, 2)));
    }

    static void convergenceGivesExactValuesOnHover() {
        const auto chart = kindNamed("convergence").make(sceneOf("coins(7,0)+coins(9,1)"));
        QCOMPARE(chart->probe({{0, 12}, {}}, {7.2, 0}).text, "c(7) = 43/64\nbag 0 and 1 more");
        QCOMPARE(chart->probe({{1000, 1010}, {}}, {0, 0}).text, "c(1000) = 2/3 − 1/(3·2^999)");
    }

    static void theErrorIsRightWhereDoublesAreZero() {
        const auto chart = kindNamed("error").make(sceneOf("coins(1,0)"));
        const View view{{999'990, 1'000'000}, {}};
        // Python's decimal module, at 50 digits, gives the same figure.
        QCOMPARE(chart->table(view).row(10),
                 (QStringList{"1000000", "1/(3*2^999999)", "6.7335603946535348e-301031"}));
        const Plot plot = chart->plot(view, styleFor({600, 600}));
        const auto tick = std::ranges::find(plot.y.ticks, "−1000000", &Tick::exponent);
        QVERIFY(tick != plot.y.ticks.end());
        QCOMPARE(plot.series[1].points.back().y() - tick->at, std::log2(2.0 / 3));
    }

    static void theMapColoursEachBagByItsValue() {
        const auto chart = kindNamed("coin-map").make(sceneOf("coins(1,0)"));
        const Plot plot = chart->plot({{0, 9}, {0, 4}}, styleFor({600, 300}));
        const auto bandAt = [&](QPointF bag) {
            const auto band = std::ranges::find_if(plot.series, [&](const Series& one) {
                return std::ranges::any_of(one.patches, [&](const QRectF& patch) { return patch.contains(bag); });
            });
            const auto inScale = std::ranges::find(plot.scale.bands, band->color) - plot.scale.bands.begin();
            return plot.scale.ticks.at(inScale).text;
        };
        QCOMPARE((QStringList{bandAt({0, 4}), bandAt({0, 3}), bandAt({4, 2}), bandAt({2, 0}), bandAt({1, 0}),
                              bandAt({1, 3}), bandAt({1, 4})}),
                 (QStringList{"≤ −4", "−3…−1", "0", "1/2…2/3", "2/3…1", "2…4", "≥ 5"}));
        QCOMPARE(chart->probe({{0, 9}, {0, 4}}, {5, 1}).text, "5 gold, 1 silver\nd = 3, value 3/4");
    }

    // SVG cannot clip, and a tick between two piles would name neither.
    static void everyRangeKeepsItsDataInsideAndItsTicksWhole() {
        Random random(1);
        const Scene scene =
            sceneOf("stones(" + QString("1,2,").repeated(5000) +
                    "1) + coins(7,0) + coins(0,1) + kayles(5) + partizan[1,2|1,2](4) + goldsilver(2,1)");
        Scene onKayles = scene;
        onKayles.charted = 2;
        for (int round = 0; round < 400; ++round) {
            const auto chart = chartKinds()[round % chartKinds().size()].make(round < 340 ? scene : onKayles);
            const auto pick = [&](Range bounds) {
                const auto from = static_cast<std::int64_t>(random.between(0, bounds.to) >> random.between(0, 60));
                return Range{from, from + static_cast<std::int64_t>(random.between(0, bounds.to - from) >>
                                                                    random.between(0, 60))};
            };
            const View view{pick(chart->bounds().x), pick(chart->bounds().y)};
            const Plot plot = chart->plot(view, styleFor({700, 300}));
            const auto inside = [&](QPointF p) {
                return p.x() >= plot.x.min && p.x() <= plot.x.max && p.y() >= plot.y.min && p.y() <= plot.y.max;
            };
            for (const Series& series : plot.series) {
                QVERIFY(std::ranges::all_of(series.points, inside));
                QVERIFY(std::ranges::all_of(series.patches, [&](const QRectF& r) { return inside(r.center()); }));
            }
            if (chart->bounds() == View()) {
                continue;  // a thermograph has no range
            }
            QVERIFY(!plot.x.ticks.empty() && plot.x.ticks.size() < 100);
            for (const Tick& tick : plot.x.ticks) {
                QCOMPARE((chart->drag() == Chart::Drag::Zooms ? view.x : Range()).offsetOf(tick.text.toLongLong()),
                         tick.at);
            }
        }
    }

    static void chartTextsAreWholeAndApart() {
        for (const QString& position : awkwardPositions()) {
            const Scene scene = sceneOf(position);
            for (const ChartKind& kind : chartKinds()) {
                for (const QSizeF size : {QSizeF(1000, 220), QSizeF(420, 300)}) {
                    if (!kind.suitsAny(scene.position)) {
                        continue;
                    }
                    const auto chart = kind.make(scene);
                    const PlotFrame frame(chart->plot(chart->home(), styleFor(size)), styleFor(size));
                    TextRecorder canvas(frame.style().typeface);
                    frame.paintAxes(canvas);
                    frame.paintHeadings(canvas);
                    paintMarks(canvas, frame);
                    const QString fault = canvas.fault({{}, size});
                    QVERIFY2(fault.isEmpty(), qPrintable(kind.name + " of " + position.left(40) + ": " + fault));
                }
            }
        }
    }

    static void aHeapsLabelHidesNoValue() {
        for (const char* position : {"kayles(30)", "kayles(5,9,70)", "dawson(12,20)", "grundy(100,31)"}) {
            const auto chart = kindNamed("sg").make(sceneOf(position));
            const PlotStyle style = styleFor({420, 300});
            const PlotFrame frame(chart->plot(chart->home(), style), style);
            TextRecorder canvas(style.typeface);
            paintMarks(canvas, frame);
            QCOMPARE(canvas.fault({0, 0, 420, 300}), "");
            for (const Series& series : frame.plot().series) {
                QVERIFY2(std::ranges::none_of(series.points,
                                              [&](QPointF point) { return canvas.covers(frame.toFigure(point)); }),
                         position);
            }
        }
    }

    static void boardTextsAreWholeAndApart() {
        for (const QString& position : awkwardPositions()) {
            for (const QSizeF size : {QSizeF(1000, 280), QSizeF(600, 190)}) {
                const Scene scene = sceneOf(position);
                const PlotStyle style = styleFor(size);
                BoardLayout layout(scene.position, style.typeface, {.controls = true});
                layout.arrange({{}, size}, 0, SIZE_MAX);
                TextRecorder canvas(style.typeface);
                paintBoard(canvas, layout, scene, style.theme);
                const QString fault = canvas.fault({{}, size});
                QVERIFY2(fault.isEmpty(), qPrintable(position.left(40) + ": " + fault));
            }
        }
    }
};

QTEST_MAIN(FiguresTest)
#include "figures_test.moc"
