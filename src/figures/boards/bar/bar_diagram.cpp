// Chomp's bar of chocolate.
#include "figures/boards/bar/bar_diagram.h"

#include "common/wording.h"
#include "figures/boards/grid/square_diagram.h"

namespace nimscope {
namespace {

QRectF inside(const QRectF& square, qreal share) {
    return square.marginsRemoved(QMarginsF(1, 1, 1, 1) * share * square.width());
}

QColor chocolateIn(const Theme& theme) { return theme.grey ? QColor(112, 112, 112) : QColor(123, 74, 45); }

// A skull, on a dark square.
void paintPoison(Canvas& canvas, const QRectF& square) {
    const qreal unit = square.width();
    const QPointF centre = square.center();
    const QColor dark(43, 43, 43);
    canvas.box(inside(square, 0.03), 0.08 * unit, dark, {QColor(160, 160, 160), unit / 60});
    canvas.disc(centre - QPointF(0, 0.06 * unit), 0.25 * unit, Qt::white);
    canvas.box(QRectF(centre + (QPointF(-0.14, 0.08) * unit), QSizeF(0.28, 0.22) * unit), 0.04 * unit, Qt::white);
    for (const qreal side : {-unit, unit}) {
        canvas.disc(centre + QPointF(0.1 * side, -0.04 * unit), 0.07 * unit, dark);
        canvas.line(centre + QPointF(0.045 * side, 0.19 * unit), centre + QPointF(0.045 * side, 0.3 * unit),
                    {dark, unit / 40});
    }
}

class BarDiagram final : public SquareDiagram {
    Q_DECLARE_TR_FUNCTIONS(nimscope::BarDiagram)

public:
    BarDiagram(const Component& game, DrawnBar drawn, const BoardOptions& options)
        : SquareDiagram(drawn.rows, drawn.columns, !options.plain),
          state_(game.state),
          bar_(*state_),
          drawn_(drawn) {}

    [[nodiscard]] QString nameOf(std::size_t spot) const override {
        const QString name = QString::fromStdString(nameOfSquare(drawn_.squareOf(spot)));
        return (spot == 0 ? tr("%1, poisoned") : isThere(spot) ? tr("%1, chocolate") : tr("%1, eaten")).arg(name);
    }

    [[nodiscard]] Move moveAt(std::size_t spot) const override { return moveOf(drawn_.squareOf(spot)); }

    [[nodiscard]] QStringList captions() const override {
        if (drawn_.rows == bar_.rows() && drawn_.columns == bar_.columns()) {
            return {};
        }
        return {tr("only the first %1 × %2 squares are drawn").arg(drawn_.rows).arg(drawn_.columns)};
    }

    void paint(const Look& look) const override {
        paintPoison(look.canvas, areaOf(0));
        for (std::size_t spot = 1; spot < spotCount(); ++spot) {
            if (isThere(spot)) {
                paintSquare(look, spot);
            } else if (!look.isPlain()) {
                look.canvas.box(inside(areaOf(spot), 0.06), 0.08 * unit(), {},
                                {look.theme.border, look.hairline, true});
            }
        }
        if (look.move() && !look.scene.flight) {
            paintBite(look, biteOf(*look.move()));
        }
        const qreal size = std::min(0.2 * unit(), 0.7 * look.em);
        for (std::size_t spot = 1; spot < spotCount() && look.scene.hasWinningMove(look.cell); ++spot) {
            if (look.wins(moveAt(spot))) {
                look.canvas.disc(areaOf(spot).center(), 1.25 * size, look.theme.card);
                look.canvas.star(areaOf(spot).center(), size, look.theme.win);
            }
        }
        if (unit() >= 1.1 * look.em && !look.isPlain()) {
            paintNames(look);
        }
    }

protected:
    [[nodiscard]] qreal largestUnit() const override { return 5.5; }

private:
    [[nodiscard]] bool isThere(std::size_t spot) const {
        return drawn_.squareOf(spot).column < bar_.lengthOf(drawn_.squareOf(spot).row);
    }

    // What the move on show eats is pale.
    void paintSquare(const Look& look, std::size_t spot) const {
        const auto [row, column] = drawn_.squareOf(spot);
        const bool goes = look.move() && biteOf(*look.move()).takes(row, column);
        const float fade = goes ? static_cast<float>(0.45 + (0.55 * look.scene.flight.value_or(0))) : 0.0F;
        const QColor chocolate = chocolateIn(look.theme);
        look.canvas.box(inside(areaOf(spot), 0.03), 0.08 * unit(), mix(chocolate, look.theme.card, fade));
        look.canvas.box(inside(areaOf(spot), 0.18), 0.05 * unit(),
                        mix(chocolate.lighter(122), look.theme.card, fade));
    }

    // A line along the break.
    void paintBite(const Look& look, Bite bite) const {
        if (bite.row >= drawn_.rows || bite.column >= drawn_.columns) {
            return;
        }
        const QPointF corner = areaOf((bite.row * drawn_.columns) + bite.column).topLeft();
        const auto across = static_cast<qreal>(std::min(bar_.lengthOf(bite.row), drawn_.columns) - bite.column);
        const auto down = static_cast<qreal>(std::min(bar_.heightOf(bite.column), drawn_.rows) - bite.row);
        QPainterPath line(corner + QPointF(across * unit(), 0));
        line.lineTo(corner);
        line.lineTo(corner + QPointF(0, down * unit()));
        look.canvas.shape(line, {}, {look.moveColor(), std::min(4 * look.hairline, unit() / 6)});
    }

    SharedState state_;
    BarView bar_;
    DrawnBar drawn_;
};

}  // namespace

template <>
BoardFigure makeFigure<Bar>() {
    return {
        .besideDiagrams = 5,
        .isWalked = true,
        .diagram = [](const Component& game, std::size_t, const BoardOptions& options) -> std::shared_ptr<Diagram> {
            return std::make_shared<BarDiagram>(game, DrawnBar(BarView(*game.state)), options);
        },
        .fill =
            [](CellBox& box, const Position& position, const BoardOptions& options) {
                const Component& game = position[box.cell.component];
                addSides(box, game, options, BarView(*game.state).rows(), BarView(*game.state).columns());
            },
        .noteOfLast = [](const Component&, const Move& move,
                         std::size_t) { return QString::fromStdString(nameOfSquare(biteOf(move))); },
        .key =
            [](const Component&, const Theme&, const BoardOptions&) {
                return std::vector<KeyEntry>{
                    {toQString(phrase("Key", "poisoned")), [](Canvas& canvas, QPointF centre) {
                         paintPoison(canvas,
                                     QRectF(centre, centre)
                                         .marginsAdded(QMarginsF(1, 1, 1, 1) * 0.55 * canvas.typeface().em()));
                     }}};
            }};
}

}  // namespace nimscope
