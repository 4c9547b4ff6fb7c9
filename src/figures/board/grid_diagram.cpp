// Domineering, Clobber, and Toads and Frogs. A spot is a square.
#include <algorithm>
#include <cmath>

#include "common/wording.h"
#include "figures/board/diagram.h"
#include "model/rulesets/grid_ruleset.h"
#include "model/text/value_text.h"

namespace nimscope {
namespace {

constexpr qreal rim = 0.5;  // units, for the names of rows and columns
constexpr std::size_t mostLabelled = 26;

class GridDiagram final : public Diagram {
    Q_DECLARE_TR_FUNCTIONS(nimscope::GridDiagram)

public:
    GridDiagram(Component game, bool values) : game_(std::move(game)), grid_(*game_.state) {
        const auto& rules = dynamic_cast<const GridRuleset&>(*game_.ruleset);
        regions_ = rules.regionsOf(grid_);
        const auto evaluation = values && regions_.size() > 1 ? rules.knownEvaluation(*game_.state) : nullptr;
        for (std::size_t region = 0; evaluation && region < std::min(regions_.size(), mostLabelled); ++region) {
            labels_ << toQString(briefIfQuick(game_.signedValue(evaluation->parts[region])));
        }
    }

    [[nodiscard]] QSizeF size() const override {
        return {static_cast<qreal>(grid_.columns()) + rim + 0.1, static_cast<qreal>(grid_.rows()) + rim + 0.1};
    }
    [[nodiscard]] std::size_t spotCount() const override { return grid_.size(); }

    [[nodiscard]] QRectF areaOf(std::size_t square) const override {
        const std::size_t row = square / grid_.columns();
        return {toFigure({static_cast<qreal>(square % grid_.columns()) + rim, static_cast<qreal>(row) + rim}),
                QSizeF(unit(), unit())};
    }

    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF point) const override {
        const QPointF at = toUnits(point) - QPointF(rim, rim);
        return grid_.step(0, static_cast<int>(std::floor(at.y())), static_cast<int>(std::floor(at.x())));
    }

    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t square, int key) const override {
        return grid_.step(square, static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up),
                          static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left));
    }

    [[nodiscard]] QString nameOf(std::size_t square) const override {
        const std::array contents{tr("empty"),     tr("filled"), tr("blue stone"),
                                  tr("red stone"), tr("toad"),   tr("frog")};
        return QString("%1%2, %3")
            .arg(QString::fromStdString(columnName(square % grid_.columns())))
            .arg((square / grid_.columns()) + 1)
            .arg(contents[static_cast<std::size_t>(grid_[square])]);
    }

    // A piece is picked by its square. A domino starts on the empty square that is picked, or else ends there.
    [[nodiscard]] std::vector<Move> movesAt(std::size_t square,
                                            const std::function<bool(const Move&)>& isLegal) const override {
        std::vector<Move> from;
        std::vector<Move> onto;
        for (const int reach : {1, 2}) {
            for (const auto& [down, right] : gridSteps) {
                if (const std::optional<std::size_t> other = grid_.step(square, down * reach, right * reach)) {
                    from.push_back({0, square, *other});
                    onto.push_back({0, *other, square});
                }
            }
        }
        from.push_back({0, square, square});
        return std::ranges::none_of(from, isLegal) && std::ranges::any_of(onto, isLegal) ? onto : from;
    }

    [[nodiscard]] QStringList captions() const override {
        QStringList named;
        for (qsizetype region = 0; region < labels_.size(); ++region) {
            if (!isShort(region)) {
                named << letterOf(region) + " = " + labels_[region];
            }
        }
        return named.size() <= 2 ? named : QStringList{named.join(",  ")};
    }

    void paint(const Look& look) const override {
        paintSquares(look);
        const std::optional<Move> move = look.move();
        for (std::size_t square = 0; square < grid_.size(); ++square) {
            const bool slides = move && look.scene.flight && move->a == square;
            paintPiece(look, grid_[square],
                       areaOf(square).translated(slides ? (areaOf(move->b).center() - areaOf(square).center()) *
                                                              *look.scene.flight
                                                        : QPointF()));
        }
        if (move && move->a != move->b) {
            paintMove(look, *move);
        }
        if (unit() >= 0.7 * look.canvas.typeface().em()) {
            paintMarks(look);
            paintNames(look);
        }
        paintLabels(look);
    }

private:
    static QString letterOf(qsizetype region) { return QChar(static_cast<char16_t>('A' + region)); }
    [[nodiscard]] bool isShort(qsizetype region) const { return labels_[region].size() <= 4; }

    void paintSquares(const Look& look) const {
        const QRectF whole = areaOf(0) | areaOf(grid_.size() - 1);
        const Stroke line{look.theme.stone, std::min(look.canvas.typeface().hairline(), unit() / 12)};
        look.canvas.box(whole, 0, look.theme.card);
        for (std::size_t region = 0; region < regions_.size() && regions_.size() > 1; ++region) {
            QList<QRectF> squares;
            for (const std::size_t square : regions_[region]) {
                squares << areaOf(square);
            }
            const float turn = std::fmod(0.14F + (static_cast<float>(region) * 0.381966F), 1.0F);
            look.canvas.boxes(squares, look.theme.grey
                                           ? mix(look.theme.card, look.theme.text, 0.04F + (0.2F * turn))
                                           : mix(look.theme.card, QColor::fromHsvF(turn, 0.8F, 0.95F), 0.26F));
        }
        for (std::size_t column = 1; column < grid_.columns(); ++column) {
            look.canvas.line(areaOf(column).topLeft(), {areaOf(column).left(), whole.bottom()}, line);
        }
        for (std::size_t first = grid_.columns(); first < grid_.size(); first += grid_.columns()) {
            look.canvas.line(areaOf(first).topLeft(), {whole.right(), areaOf(first).top()}, line);
        }
        look.canvas.box(whole, 0, {}, {line.color, 1.6 * line.width});
    }

    // The players' pieces differ in shape as well as in colour.
    void paintPiece(const Look& look, Square content, const QRectF& square) const {
        const QPointF centre = square.center();
        if (content == Square::Filled) {
            look.canvas.box(square, 0, mix(look.theme.stone, look.theme.text, 0.25F));
        } else if (content == Square::LeftStone) {
            look.canvas.disc(centre, 0.36 * unit(), look.theme.left);
        } else if (content == Square::RightStone) {
            look.canvas.box(square.marginsRemoved(QMarginsF(1, 1, 1, 1) * 0.17 * unit()), 0.1 * unit(),
                            look.theme.right);
        } else if (content != Square::Empty) {
            const qreal ahead = content == Square::Toad ? unit() : -unit();
            QPainterPath body(centre + QPointF(0.42 * ahead, 0));
            body.cubicTo(centre + QPointF(0.1 * ahead, -0.45 * unit()),
                         centre + QPointF(-0.38 * ahead, -0.42 * unit()), centre + QPointF(-0.38 * ahead, 0));
            body.cubicTo(centre + QPointF(-0.38 * ahead, 0.42 * unit()),
                         centre + QPointF(0.1 * ahead, 0.45 * unit()), centre + QPointF(0.42 * ahead, 0));
            look.canvas.shape(body, look.playerColor(content == Square::Toad ? Player::Left : Player::Right), {});
            if (unit() > 1.4 * look.canvas.typeface().em()) {
                look.canvas.text(centre - QPointF(0.07 * ahead, 0), Qt::AlignHCenter,
                                 content == Square::Toad ? "T" : "F", look.theme.card, TextSize::Bold);
            }
        }
    }

    void paintMove(const Look& look, const Move& move) const {
        const Stroke stroke{look.moveColor(), std::min(2.6 * look.canvas.typeface().hairline(), unit() / 8)};
        const QRectF from = areaOf(move.a);
        const QRectF to = areaOf(move.b);
        if (grid_[move.a] == Square::Empty) {
            QColor fill = look.playerColor(game_.roleOf(from.top() != to.top() ? Player::Left : Player::Right));
            fill = mix(look.theme.card, fill, static_cast<float>(0.45 + (0.55 * look.scene.flight.value_or(0))));
            look.canvas.box((from | to).marginsRemoved(QMarginsF(1, 1, 1, 1) * 0.09 * unit()), 0.18 * unit(), fill,
                            stroke);
        } else if (!look.scene.flight) {
            const QPointF along = to.center() - from.center();
            const QPointF start = from.center() + (along / along.manhattanLength() * 0.22 * unit());
            const QPointF rise(0, along.manhattanLength() > 1.5 * unit() ? -0.75 * unit() : 0);
            look.canvas.arrow(start + rise * 0.35, start + rise, to.center() - (along * 0.3) + rise,
                              to.center() + rise * 0.1, stroke);
        }
    }

    // A star where a winning move starts, and in play a dot where any can.
    void paintMarks(const Look& look) const {
        const qreal size = std::min(0.17 * unit(), 0.45 * look.canvas.typeface().em());
        for (std::size_t square = 0; square < grid_.size(); ++square) {
            const std::vector<Move> moves = movesAt(square, [](const Move&) { return true; });
            const QRectF area = areaOf(square);
            if (std::ranges::any_of(moves, [&](const Move& move) { return look.wins(move); })) {
                look.canvas.disc(area.topLeft() + QPointF(size, size) * 1.25, size * 1.1, look.theme.card);
                look.canvas.star(area.topLeft() + QPointF(size, size) * 1.25, size, look.theme.win);
            }
            const bool open =
                look.scene.spot
                    ? look.scene.spot->first == look.cell && look.isLegal({0, look.scene.spot->second, square})
                    : std::ranges::any_of(moves, [&](const Move& move) { return look.isLegal(move); });
            if (open) {
                look.canvas.disc(area.bottomRight() - QPointF(size, size) * 1.2, size * 0.6,
                                 look.playerColor(look.scene.mover),
                                 {look.theme.card, look.canvas.typeface().hairline()});
            }
        }
    }

    void paintNames(const Look& look) const {
        for (std::size_t column = 0; column < grid_.columns(); ++column) {
            look.canvas.text(
                {areaOf(column).center().x(), areaOf(column).top() - (0.5 * look.canvas.typeface().em())},
                Qt::AlignHCenter, QString::fromStdString(columnName(column)), look.theme.muted, TextSize::Tiny);
        }
        for (std::size_t row = 0; row < grid_.rows(); ++row) {
            const QRectF first = areaOf(row * grid_.columns());
            look.canvas.text({first.left() - (0.2 * look.canvas.typeface().em()), first.center().y()},
                             Qt::AlignRight, QString::number(row + 1), look.theme.muted, TextSize::Tiny);
        }
    }

    // On an empty square if the region has one, and else between two pieces, so that none is hidden.
    void paintLabels(const Look& look) const {
        const Typeface& typeface = look.canvas.typeface();
        for (qsizetype index = 0; index < labels_.size(); ++index) {
            const GridRuleset::Region& region = regions_[static_cast<std::size_t>(index)];
            const auto empty = std::find_if(region.rbegin(), region.rend(),
                                            [this](std::size_t square) { return grid_[square] == Square::Empty; });
            const QPointF at = empty != region.rend() ? areaOf(*empty).center()
                                                      : areaOf(region.front()).center() + QPointF(0, 0.42 * unit());
            const QString text = isShort(index) ? labels_[index] : letterOf(index);
            const TextSize size = typeface.width(text, TextSize::Small) < unit() ? TextSize::Small : TextSize::Tiny;
            QRectF plate(0, 0, typeface.width(text, size) + (0.4 * typeface.em()),
                         typeface.font(size).pixelSize() * 1.2);
            plate.moveCenter(at);
            look.canvas.box(plate, 0.25 * typeface.em(), look.theme.card, {look.theme.border, typeface.hairline()});
            look.canvas.text(at, Qt::AlignHCenter, text, look.theme.text, size);
        }
    }

    Component game_;
    GridView grid_;
    std::vector<GridRuleset::Region> regions_;
    QStringList labels_;  // the values of the first regions
};

}  // namespace

std::shared_ptr<Diagram> makeGridDiagram(const Component& game, bool values) {
    return std::make_shared<GridDiagram>(game, values);
}

}  // namespace nimscope
