#pragma once

#include "figures/boards/diagram.h"
#include "figures/free_space.h"
#include "figures/key.h"
#include "model/boards/tree/tree.h"

namespace nimscope {

// Blue is solid, red is hollow and green is a string of beads, so that the three differ without colour too.
void paintEdge(Canvas& canvas, const Theme& theme, EdgeColour colour, const QLineF& line, qreal width,
               float fade = 0);
void paintEdge(Canvas& canvas, const Theme& theme, EdgeColour colour, const QPainterPath& path, qreal width,
               float fade = 0);
// Says who may cut each colour that occurs.
[[nodiscard]] std::vector<KeyEntry> keyOfColours(const Theme& theme, const std::function<bool(EdgeColour)>& occurs);

// Puts stars and numbers beside edges, where they touch no edge and none of each other.
class EdgeNotes {
public:
    EdgeNotes(const Look& look, const QRectF& room, qreal edgeWidth);

    void avoid(const QLineF& edge);
    void paintCut(const QLineF& edge);
    void paintStar(const QLineF& edge, qreal radius);
    void paintNumber(const QLineF& edge, std::size_t number, TextSize size);

private:
    // `side` is 1 to try left of the edge or above it first, and -1 for the other side.
    std::optional<QPointF> takeBeside(const QLineF& edge, QSizeF size, int side);

    const Look& look_;
    qreal width_;
    FreeSpace free_;
};

}  // namespace nimscope
