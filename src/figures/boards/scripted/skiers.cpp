#include "figures/boards/scripted/skiers.h"

#include <QTransform>

#include "common/wording.h"
#include "model/core/verdict.h"

namespace nimscope {

std::optional<Skier> skierOf(const PieceLooks& looks, char letter) {
    const auto look = looks.letters.find(letter);
    if (look == looks.letters.end() || !(look->second.ends_with(" skier") || look->second.ends_with(" jumper"))) {
        return std::nullopt;
    }
    return Skier{look->second.starts_with("left") ? Player::Left : Player::Right, look->second.ends_with("jumper")};
}

bool isSlope(const PieceLooks& looks) {
    return std::ranges::any_of(looks.letters,
                               [&](const auto& look) { return skierOf(looks, look.first).has_value(); });
}

void paintSkier(Canvas& canvas, const Theme& theme, Skier skier, const QRectF& square) {
    const qreal unit = square.width();
    QTransform place = QTransform::fromTranslate(square.center().x(), square.center().y());
    place.scale(skier.owner == Player::Left ? unit : -unit, unit).rotate(10);
    const QColor colour = skier.owner == Player::Left ? theme.left : theme.right;
    const auto draw = [&](const QPolygonF& points, qreal width) {
        QPainterPath path;
        path.addPolygon(points);
        canvas.shape(place.map(path), {}, {colour, width * unit});
    };
    draw({{-0.34, 0.31}, {0.3, 0.31}, {0.4, 0.24}}, 0.04);     // the skis
    draw({{-0.12, 0.02}, {0.08, 0.13}, {-0.03, 0.3}}, 0.07);   // the legs
    draw({{0.06, -0.13}, {0.14, 0.0}, {0.25, -0.02}}, 0.045);  // an arm
    draw({{0.25, -0.02}, {-0.32, 0.17}}, 0.02);                // its pole
    QPainterPath body;
    body.addPolygon(QPolygonF{{-0.21, -0.03}, {0.0, -0.23}, {0.12, -0.11}, {-0.09, 0.08}});
    body.closeSubpath();
    body.addEllipse(QPointF(0.15, -0.28), 0.085, 0.085);
    canvas.shape(place.map(body), skier.jumps ? colour : theme.card, {colour, 0.03 * unit});
}

QColor snowAt(const Theme& theme, qreal depth) {
    return mix(theme.card, theme.grey ? theme.stone : QColor(86, 180, 233),
               static_cast<float>(0.04 + (0.2 * depth)));
}

std::vector<KeyEntry> keyOfSkiers(const PieceLooks& looks, const Theme& theme) {
    std::vector<KeyEntry> entries;
    for (const auto& [letter, look] : looks.letters) {
        if (const std::optional<Skier> skier = skierOf(looks, letter)) {
            const Message name = skier->jumps ? phrase("Key", "%1: may jump") : phrase("Key", "%1: may not jump");
            entries.push_back(
                {toQString(Message(name).with(nameOf(skier->owner))),
                 [skier = *skier, theme](Canvas& canvas, QPointF centre) {
                     paintSkier(
                         canvas, theme, skier,
                         QRectF(centre, centre).marginsAdded(QMarginsF(1, 1, 1, 1) * 0.7 * canvas.typeface().em()));
                 }});
        }
    }
    return entries;
}

}  // namespace nimscope
