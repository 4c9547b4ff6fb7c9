#pragma once

#include "app/boards/cell_editor.h"
#include "figures/boards/graph/auto_layout.h"
#include "figures/boards/graph/graph_diagram.h"
#include "model/boards/graph/graph_edits.h"

namespace nimscope {

// Returns null if the cell is out of view, or is not a graph that is drawn.
[[nodiscard]] GraphDiagram* diagramOf(BoardView& view, CellRef cell);

// Draws graphs. A click adds a vertex, and a drag joins or moves.
class GraphEditor final : public CellEditor {
    Q_DECLARE_TR_FUNCTIONS(nimscope::GraphEditor)

public:
    using CellEditor::CellEditor;

    void click(const Hit& hit) override;
    void hover(const Hit& hit) override;
    void drag(const Hit& from, const Hit& to) override;
    void drop(const Hit& from, const Hit& to) override;
    [[nodiscard]] bool isMidEdit() const override { return pull_ || joining_; }
    void cancel() override;
    // In graph_guides.cpp.
    void paintOver(Canvas& canvas, const Theme& theme) const override;

    // In graph_commands.cpp.
    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) override;
    [[nodiscard]] std::function<void()> actionOf(CellRef cell, const QKeyEvent& key) override;

private:
    // A vertex, or else the place for a new one.
    struct End {
        std::optional<std::size_t> vertex;
        VertexPlace place;
    };
    // A drag: it moves the vertex that it starts from, or else draws an edge.
    struct Pull {
        CellRef cell;
        End from;
        End to;
        bool moves = false;
    };
    struct Joining {
        CellRef cell;
        std::size_t vertex = 0;
    };
    // Changes the draft, and returns the vertex that the keyboard should go to, if it should move.
    using Change = std::function<std::optional<std::size_t>(GraphDraft& draft)>;

    [[nodiscard]] std::optional<Pull> pullOf(const Hit& from, const Hit& to) const;
    [[nodiscard]] std::optional<GraphPart> keyboardPart(CellRef cell) const;
    // Every vertex is first given the place at which it is shown, so that none of them shifts.
    void change(const QString& name, CellRef cell, const Change& change, int gesture = 0);
    void connect(CellRef cell, End from, End to);
    void addVertex(CellRef cell, VertexPlace place);
    void moveVertex(CellRef cell, std::size_t vertex, VertexPlace place, int gesture = 0);
    // Returns what a click or Enter does to a part, if anything.
    [[nodiscard]] std::optional<Command> usualCommand(CellRef cell, GraphPart part);
    [[nodiscard]] Command changing(const QString& name, Qt::Key key, CellRef cell,
                                   std::function<void(GraphDraft&)> act);
    void addVertexCommands(std::vector<Command>& commands, CellRef cell, std::size_t vertex);

    [[nodiscard]] EdgeColour colourOfNewEdge(GraphState graph) const;
    [[nodiscard]] QStringList hintsFor(const GraphDiagram& diagram, CellRef cell) const;
    void paintPull(Canvas& canvas, const Theme& theme, const GraphDiagram& diagram, const Pull& pull) const;

    Hit hovered_;
    std::optional<Pull> pull_;
    std::optional<Joining> joining_;       // by the keyboard
    EdgeColour brush_ = EdgeColour::Blue;  // of the edge that was last recoloured
    std::pair<std::string, int> nudged_;   // a run of nudges of one vertex undoes as one step
};

}  // namespace nimscope
