#pragma once

#include "figures/key.h"
#include "figures/theme.h"
#include "model/boards/scripted/scripted.h"
#include "model/values/player.h"

// The looks of a script's letters that make its board a ski slope.
namespace nimscope {

struct Skier {
    Player owner;
    bool jumps;
};

[[nodiscard]] std::optional<Skier> skierOf(const PieceLooks& looks, char letter);
[[nodiscard]] bool isSlope(const PieceLooks& looks);
// Alice's face right and Bob's left. A jumper is solid, and a plain skier hollow.
void paintSkier(Canvas& canvas, const Theme& theme, Skier skier, const QRectF& square);
// `depth` runs from 0 at the top of the slope to 1 at its foot.
[[nodiscard]] QColor snowAt(const Theme& theme, qreal depth);
[[nodiscard]] std::vector<KeyEntry> keyOfSkiers(const PieceLooks& looks, const Theme& theme);

}  // namespace nimscope
