#pragma once

#include <QCoreApplication>

#include "figures/key.h"
#include "figures/theme.h"
#include "model/explain/game_graph.h"

namespace nimscope {

// A game graph in columns, from the position on the left to the ends of the game on the right. Positions that no
// move joins stand in rows.
class GraphPicture {
    Q_DECLARE_TR_FUNCTIONS(nimscope::GraphPicture)

public:
    // What people have written on the positions, in place of their true outcomes.
    struct Marks {
        std::vector<std::optional<Outcome>> outcomes;
        std::vector<bool> wrong;
    };

    // `advice` ends the key. With none at all, the key is left to the caller.
    GraphPicture(GameGraph graph, Player mover, const Typeface& typeface, QSizeF room,
                 std::optional<QString> advice = QString());

    [[nodiscard]] static std::vector<KeyEntry> keyEntries(const Position& position, const Theme& theme,
                                                          const Typeface& typeface);
    // Marks that are all in place, and right.
    [[nodiscard]] static Marks solutionOf(const GameGraph& graph);

    // It fills the room that it was given once it is drawn at this scale. All other lengths are from before that.
    [[nodiscard]] qreal scale() const { return scale_; }
    [[nodiscard]] const GameGraph& graph() const { return graph_; }
    [[nodiscard]] QSizeF size() const { return size_; }
    [[nodiscard]] const QRectF& boxOf(std::size_t node) const { return boxes_[node]; }
    [[nodiscard]] std::optional<std::size_t> nodeAt(QPointF point) const;
    // The mover's moves from the first node, from the top of the picture down.
    [[nodiscard]] const std::vector<GameGraph::Edge>& moves() const { return moves_; }

    // The edges of `focus` stand out, and so do the mover's own, unless there are marks to show.
    void paint(Canvas& canvas, const Theme& theme, std::optional<std::size_t> focus,
               const std::optional<Marks>& marks = {}) const;

private:
    void paintEdge(Canvas& canvas, std::size_t from, std::size_t to, const Stroke& stroke) const;
    void paintEdges(Canvas& canvas, const Theme& theme, std::optional<std::size_t> focus, bool marking) const;
    void placeInColumns(QSizeF box, qreal em, QSizeF room);
    void placeInRows(QSizeF box, qreal em, QSizeF room);
    void fit(QSizeF needed, QSizeF room, qreal largest);
    void paintPosition(Canvas& canvas, const Theme& theme, std::size_t node) const;

    GameGraph graph_;
    bool impartial_;
    bool pictured_;  // each position is a small board, and not a line of text
    std::vector<GameGraph::Edge> moves_;
    QStringList labels_;
    std::vector<QRectF> boxes_;
    QSizeF size_;
    qreal scale_ = 1;
    std::optional<QString> advice_;
    qreal keyHeight_ = 0;  // at full size, as the key is not scaled
};

}  // namespace nimscope
