#pragma once

#include <QCoreApplication>

#include "figures/canvas.h"
#include "figures/theme.h"
#include "model/explain/game_graph.h"

namespace nimscope {

// A game graph in columns, from the position on the left to the ends of the game on the right.
class GraphPicture {
    Q_DECLARE_TR_FUNCTIONS(nimscope::GraphPicture)

public:
    // It spreads to fill `room`, and grows past it if it must.
    GraphPicture(GameGraph graph, Player mover, const Typeface& typeface, QSizeF room);

    [[nodiscard]] const GameGraph& graph() const { return graph_; }
    [[nodiscard]] QSizeF size() const { return size_; }
    [[nodiscard]] const QRectF& boxOf(std::size_t node) const { return boxes_[node]; }
    [[nodiscard]] std::optional<std::size_t> nodeAt(QPointF point) const;
    // The mover's moves from the first node, from the top of the picture down.
    [[nodiscard]] const std::vector<GameGraph::Edge>& moves() const { return moves_; }

    // The edges of the first node and of `focus` stand out.
    void paint(Canvas& canvas, const Theme& theme, std::optional<std::size_t> focus) const;

private:
    void paintEdge(Canvas& canvas, std::size_t from, std::size_t to, const Stroke& stroke) const;
    void paintEdges(Canvas& canvas, const Theme& theme, std::optional<std::size_t> focus, bool strong) const;
    void paintKey(Canvas& canvas, const Theme& theme) const;

    GameGraph graph_;
    bool impartial_;
    std::vector<GameGraph::Edge> moves_;
    QStringList labels_;
    std::vector<QRectF> boxes_;
    QSizeF size_;
};

}  // namespace nimscope
