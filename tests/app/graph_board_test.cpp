#include "document/document_format.h"
#include "figures/boards/graph/graph_diagram.h"
#include "model/core/edits.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QString written(const Graph& kind, StateView state) {
    std::string text;
    kind.write(state, "", text);
    return QString::fromStdString(text).chopped(1);
}

QString errorIn(const Graph& kind, const char* text) {
    try {
        return written(kind, kind.parse(text));
    } catch (const Error& error) {
        return error.what();
    }
}

std::shared_ptr<GraphDiagram> diagramIn(const Driver& app) {
    return std::dynamic_pointer_cast<GraphDiagram>(app.box(0).diagram);
}

QRectF vertexIn(const Driver& app, const char* name) {
    const auto diagram = diagramIn(app);
    return diagram->areaOf(diagram->spotOf({false, diagram->graph().find(name).value()}).value());
}

QRectF placeIn(const Driver& app, VertexPlace place) { return {diagramIn(app)->pointOf(place), QSizeF(0.1, 0.1)}; }

}  // namespace

class GraphBoardTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { isolateUserFiles(); }

    static void whatIsWrittenReadsBackTheSame() {
        const Graph plain({.vertexColours = true});
        const Graph arrows({.directed = true, .loops = true, .tokens = Graph::Tokens::Many});
        const Graph drawing({.grounded = true});
        for (const auto& [kind, text] : {std::pair(&plain, "c-a-b, d"),
                                         {&plain, "3x4, b2:L"},
                                         {&plain, "star(4)"},
                                         {&plain, ""},
                                         {&plain, "東京[-5,0]-Long_name_12[60,30]-007"},
                                         {&arrows, "a>b>c>a, c>d>d @ a, a, c"},
                                         {&drawing, "0-1:G, 1-2:L, 2-0:R, 2-2:G, 0-1:G"}}) {
            QCOMPARE(written(*kind, kind->parse(text)), text);
        }
        QCOMPARE(plain.parse("a-b, b-a"), plain.parse("b, a-b"));
        State played = plain.parse("path(5)");
        removeVertices(played, std::array<std::size_t, 2>{3, 4});
        QCOMPARE(written(plain, played), "path(3)");
        QCOMPARE(plain.withoutHistory(played).value(), plain.parse("path(3)"));
    }

    static void badGraphsSayWhereAndWhy() {
        const Graph plain({});
        const Graph walk({.directed = true, .tokens = Graph::Tokens::One});
        QCOMPARE(errorIn(plain, "a>b"), "line 1, column 2: this game has no arrows: write a-b, not a>b");
        QCOMPARE(errorIn(plain, "a-a"), "line 1, column 3: in this game, an edge cannot join a vertex to itself");
        QCOMPARE(errorIn(plain, "complete(99999)"), "line 1, column 1: a graph can have at most 50000000 edges");
        QCOMPARE(errorIn(walk, "a>b @ c"), "line 1, column 7: the graph has no vertex \"c\"");
        QCOMPARE(errorIn(walk, "a>b @ a, b"), "line 1, column 10: this game has only one token");
    }

    static void aGraphIsDrawnByMouse() {
        const Driver app;
        app.paste("geography(a[0,0] @ a)");
        app.click(placeIn(app, {60, 30}));
        app.drag(vertexIn(app, "a"), vertexIn(app, "b"));
        app.drag(vertexIn(app, "a"), placeIn(app, {-60, 0}));
        app.click(vertexIn(app, "b"));
        QCOMPARE(app.position(), "geography(a[-60,0]>b[60,30] @ b)");
        app.press("Delete");
        QCOMPARE(app.position(), "geography(a[-60,0] @ a)");
    }

    static void andByKeyboard() {
        const Driver app;
        app.paste("nodekayles(a[0,0])");
        app.press("A N J Left J Shift+Up");
        QCOMPARE(app.position(), "nodekayles(a[0,0]-b[60,20], c[120,0]-b)");
        app.press("L");
        QCOMPARE(app.position(), "nodekayles(a-b, c-b)");
    }

    static void aTokenSlidesAndTheVerticesStayPut() {
        const Driver app;
        app.paste("geography(a>b>c>a, a>c, c>d @ a)");
        app.trigger("playMode");
        QApplication::processEvents();  // the bars above the board change with the mode
        const QRectF last = vertexIn(app, "d");
        app.drag(vertexIn(app, "a"), vertexIn(app, "b"));
        app.click(vertexIn(app, "c"));
        QCOMPARE(app.position(), "geography(c>d @ c)");
        QCOMPARE(vertexIn(app, "d"), last);
    }

    static void bothPlayersColourByClicking() {
        const Driver app;
        app.paste("snort(a-b, c-d)");
        app.trigger("playMode");
        app.click(vertexIn(app, "a"));
        app.click(vertexIn(app, "c"));
        QCOMPARE(app.position(), "snort(b:L, d:R)");
    }

    static void aGreenDrawingStaysGreen() {
        const Driver app;
        app.paste("hackenbush(0-1:G)");
        app.press("G");
        QCOMPARE(app.position().count(":G"), 2);
    }

    static void playFromAPlayedGraphSurvivesSaving() {
        const Position played = afterMove(parsePosition("nodekayles(a-b-c-d-e-f)"), {0, atVertex(0)});
        Chapter chapter;
        chapter.history = History(played, Player::Left);
        chapter.history.play({0, atVertex(GraphState(*chapter.history.start()[0].state).find("c").value())});
        QCOMPARE(text(readDocument(writeDocument({{chapter}})).chapters.front().history.position()),
                 "nodekayles(e-f)");
    }
};

QTEST_MAIN(GraphBoardTest)
#include "graph_board_test.moc"
