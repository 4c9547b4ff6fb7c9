// A strip of coins, and Northcott's board.
#include <algorithm>

#include "common/wording.h"
#include "figures/boards/grid/pieces.h"
#include "figures/boards/lineup/track_diagram.h"

namespace nimscope {
namespace {

class StripDiagram final : public TrackDiagram {
    Q_DECLARE_TR_FUNCTIONS(nimscope::StripDiagram)

public:
    explicit StripDiagram(const Component& strip) : TrackDiagram(strip, 1, {0, 0.7, 0, 0.55}) {
        constexpr std::size_t mostCoins = 1000;
        constexpr std::size_t mostColumns = 48;
        constexpr Count longestWhole = 30;
        const Count lastCoin = strip.state->back();
        Count next = strip.boardAs<Strip>().firstCell();
        for (const Checker& coin : strip.boardAs<Strip>().checkersOf(*strip.state, mostCoins)) {
            if (coin.cell >= next && columnCount() >= mostColumns) {
                break;
            }
            if (lastCoin >= longestWhole && coin.cell > next + 4) {
                const auto digits = static_cast<qreal>(QString::number(coin.cell - next - 2).size());
                addColumn(next, next);
                addColumn(next + 1, coin.cell - 2, 1.3 + (0.22 * digits));
                next = coin.cell - 1;
            }
            addCells(next, coin.cell);
            addPiece(coin);
            ++drawn_;
        }
        // It ends on a round number, so that it stays put for a few moves.
        if (drawn_ == strip.state->size()) {
            addCells(next, lastCoin < longestWhole ? std::max<Count>(((lastCoin / 5) + 1) * 5, 10)
                                                   : std::min(lastCoin + 2, limits::count));
        }
    }

    [[nodiscard]] QString nameOf(std::size_t spot) const override {
        const Place place = placeOf(spot);
        return place.isStretch() ? tr("cells %1 to %2, empty").arg(place.first).arg(place.last)
                                 : tr("cell %1, coins: %2").arg(place.first).arg(piecesOn(spot));
    }

    [[nodiscard]] QStringList captions() const override {
        const std::size_t all = game().state->size();
        return drawn_ < all ? QStringList{tr("the first %1 of %2 coins").arg(drawn_).arg(all)} : QStringList();
    }

protected:
    // Several coins on a cell are a pile that bears their number.
    void paintPieces(const Look& look, std::size_t /*spot*/, std::size_t count,
                     const QRectF& square) const override {
        const Stroke rim{look.theme.gold.darker(150), std::min(1.4 * look.hairline, unit() / 12)};
        const QPointF rise(0, count > 1 ? 0.06 * unit() : 0);
        if (count > 1) {
            look.canvas.disc(square.center() + rise, 0.34 * unit(), look.theme.gold, rim);
        }
        look.canvas.disc(square.center() - rise, 0.34 * unit(), look.theme.gold, rim);
        if (count > 1 && unit() >= look.em) {
            look.canvas.text(square.center() - rise, Qt::AlignHCenter, "×" + QString::number(count), Qt::black,
                             unit() > 2.2 * look.em ? TextSize::Bold : TextSize::Tiny);
        }
    }

    // The coins' cells are numbered first, and then the others as far as there is room.
    void paintNames(const Look& look) const override {
        const Typeface& typeface = look.canvas.typeface();
        const QRectF whole = areaOf(0) | areaOf(spotCount() - 1);
        std::vector<QRectF> written;
        for (const bool coins : {true, false}) {
            for (std::size_t spot = 0; spot < spotCount(); ++spot) {
                const QString number = QString::number(placeOf(spot).first);
                const TextSize size = unit() > 2 * look.em ? TextSize::Small : TextSize::Tiny;
                QRectF room(0, 0, typeface.width(number, size) + (0.25 * look.em), look.em);
                room.moveCenter({areaOf(spot).center().x(), whole.bottom() + (0.65 * look.em)});
                room.moveRight(std::min(room.right(), whole.right() + look.em));
                if (hasPieceOn(spot) == coins && !placeOf(spot).isStretch() &&
                    std::ranges::none_of(written, [&](const QRectF& other) { return other.intersects(room); })) {
                    look.canvas.text(room.center(), Qt::AlignHCenter, number,
                                     coins ? look.theme.text : look.theme.muted, size);
                    written.push_back(room);
                }
            }
        }
        for (std::size_t spot = 0; spot < spotCount(); ++spot) {
            if (const Place place = placeOf(spot); place.isStretch()) {
                const QString cells = QString("… %1 …").arg(place.last - place.first + 1);
                look.canvas.text(areaOf(spot).center(), Qt::AlignHCenter,
                                 typeface.width(cells, TextSize::Small) < areaOf(spot).width() ? cells : "…",
                                 look.theme.muted, TextSize::Small);
            }
        }
    }

    void paintArrow(const Look& look, QPointF from, QPointF to, const Stroke& stroke) const override {
        const QPointF up(0, -unit());
        look.canvas.arrow(from + (0.42 * up), from + (1.3 * up), to + (1.3 * up), to + (0.3 * up), stroke);
    }

private:
    void addCells(Count& next, Count last) {
        for (; next <= last; ++next) {
            addColumn(next, next);
        }
    }

    std::size_t drawn_ = 0;
};

class LanesDiagram final : public TrackDiagram {
public:
    LanesDiagram(const Component& board, bool named)
        : TrackDiagram(board, GridView(*board.state).rows(), named ? QMarginsF(0.5, 0.5, 0.5, 0.1) : QMarginsF()),
          grid_(*game().state) {
        for (std::size_t column = 0; column < grid_.columns(); ++column) {
            addColumn(column, column);
        }
        for (const Checker& checker : board.boardAs<Lanes>().checkersOf(*board.state, grid_.size())) {
            addPiece(checker);
        }
    }

    [[nodiscard]] QString nameOf(std::size_t square) const override {
        return QString::fromStdString(grid_.nameOf(square)) + ", " + toQString(pieceOn(square).name);
    }

protected:
    void paintPieces(const Look& look, std::size_t square, std::size_t /*count*/,
                     const QRectF& area) const override {
        paintPiece(look.canvas, look.theme, pieceOn(square), area);
    }

    void paintNames(const Look& look) const override {
        for (std::size_t column = 0; column < grid_.columns() && !look.isPlain(); ++column) {
            look.canvas.text({areaOf(column).center().x(), areaOf(column).top() - (0.5 * look.em)},
                             Qt::AlignHCenter, QString::fromStdString(columnName(column)), look.theme.muted,
                             TextSize::Tiny);
        }
        for (std::size_t row = 0; row < grid_.rows() && !look.isPlain(); ++row) {
            const QRectF first = areaOf(row * grid_.columns());
            look.canvas.text({first.left() - (0.2 * look.em), first.center().y()}, Qt::AlignRight,
                             QString::number(row + 1), look.theme.muted, TextSize::Tiny);
        }
    }

    void paintArrow(const Look& look, QPointF from, QPointF to, const Stroke& stroke) const override {
        look.canvas.arrow(from + QPointF((to.x() < from.x() ? -0.4 : 0.4) * unit(), 0), to, stroke);
    }

private:
    [[nodiscard]] const Piece& pieceOn(std::size_t square) const {
        return *std::ranges::find(game().boardAs<Lanes>().pieces(), grid_[square], &Piece::content);
    }

    GridView grid_;
};

// The diagram marks the last move itself.
QString noNote(const Component& /*game*/, const Move& /*move*/, std::size_t /*cell*/) { return {}; }

}  // namespace

template <>
BoardFigure makeFigure<Strip>() {
    return {.besideDiagrams = 5,
            .namesGame = true,
            .isWalked = true,
            .readsAsText = true,
            .diagram = [](const Component& game, std::size_t, const BoardOptions&) -> std::shared_ptr<Diagram> {
                return std::make_shared<StripDiagram>(game);
            },
            .noteOfLast = noNote};
}

template <>
BoardFigure makeFigure<Lanes>() {
    return {
        .besideDiagrams = 5,
        .isWalked = true,
        .diagram = [](const Component& game, std::size_t, const BoardOptions& options) -> std::shared_ptr<Diagram> {
            return std::make_shared<LanesDiagram>(game, !options.plain);
        },
        .fill =
            [](CellBox& box, const Position& position, const BoardOptions& options) {
                if (const Component& game = position[box.cell.component]; options.controls) {
                    box.addCounter(game, GridView(*game.state).rows());
                    box.addCounter(game, GridView(*game.state).columns());
                }
            },
        .noteOfLast = noNote,
        .key = [](const Component& game, const Theme& theme,
                  const BoardOptions&) { return keyOfPieces(game.boardAs<Lanes>().pieces(), theme); }};
}

}  // namespace nimscope
