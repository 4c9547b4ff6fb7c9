// The board, the game graph and a line of play, as panels of a figure.
#include "common/wording.h"

#include <QFontMetricsF>
#include "figures/boards/board_figure.h"
#include "figures/export/panel.h"
#include "figures/graph_picture.h"
#include "model/core/edits.h"
#include "model/explain/explanation.h"

namespace nimscope {
namespace {

// In ems.
constexpr qreal edge = 0.3;
constexpr qreal row = 1.3;

// Sets a title and a key round a drawing. Those two keep their size, however much the drawing must shrink.
class DrawingPanel : public Panel {
public:
    explicit DrawingPanel(FigureSettings settings) : settings_(std::move(settings)) {}

    [[nodiscard]] Label title() const override { return labelOr(settings_.title, settings_.math, {}); }

    void layOut(const PlotStyle& style, const Label& title) override {
        style_.emplace(style);
        const QRectF whole = QRectF({}, style.size).marginsRemoved(QMarginsF(1, 1, 1, 1) * edge * em());
        title_ = style.typeface.wrapLabel(title, whole.width(), TextSize::Bold);
        // What the key lists depends on what is in view, and that on the room that the key leaves.
        key_ = {};
        for (int pass = 0; pass < 2; ++pass) {
            room_ = whole.adjusted(0, static_cast<qreal>(title_.size()) * row * em(), 0, 0);
            placeKey();
            if (std::min(room_.width(), room_.height()) < 3 * em()) {
                throw tooSmall();
            }
            arrange(room_.size());
            key_ = {style.key == KeyPlace::None ? std::vector<KeyEntry>() : keyEntries(), note(), style.typeface,
                    whole.width() * (style.key == KeyPlace::Right ? 0.4 : 1), style.key == KeyPlace::Right};
        }
    }

    void paint(Canvas& canvas) const override {
        QPointF line(style_->size.width() / 2, (edge + (row / 2)) * em());
        for (const Label& text : title_) {
            canvas.text(line, Qt::AlignHCenter, text, theme().text, TextSize::Bold);
            line.ry() += row * em();
        }
        key_.paint(canvas, keyCentre_ - QPointF(key_.size().width() / 2, 0), theme().muted);
        paintDrawing(canvas, room_);
    }

protected:
    virtual void arrange(QSizeF room) = 0;
    virtual void paintDrawing(Canvas& canvas, const QRectF& room) const = 0;
    [[nodiscard]] virtual std::vector<KeyEntry> keyEntries() const = 0;
    // Says what is left out.
    [[nodiscard]] virtual QString note() const { return {}; }

    [[nodiscard]] const FigureSettings& settings() const { return settings_; }
    [[nodiscard]] const Typeface& typeface() const { return style_->typeface; }
    [[nodiscard]] const Theme& theme() const { return style_->theme; }
    [[nodiscard]] qreal em() const { return typeface().em(); }

private:
    void placeKey() {
        const QSizeF size = key_.size();
        keyCentre_ = {room_.center().x(), room_.top()};
        if (style_->key == KeyPlace::Right) {
            keyCentre_.setX(room_.right() - (size.width() / 2));
            room_.setRight(room_.right() - size.width());
        } else if (style_->key == KeyPlace::Top) {
            room_.setTop(room_.top() + size.height());
        } else {
            room_.setBottom(room_.bottom() - size.height());
            keyCentre_.setY(room_.bottom());
        }
    }

    FigureSettings settings_;
    std::optional<PlotStyle> style_;
    std::vector<Label> title_;
    Key key_;
    QPointF keyCentre_;  // of its top edge
    QRectF room_;
};

class BoardPanel final : public DrawingPanel {
public:
    explicit BoardPanel(const PanelOrder& order)
        : DrawingPanel(order.settings), scene_(sceneFor(order)), cells_(defaultsOf(order).xBounds) {
        checkRange(settings().x.value_or(cells_), cells_);
        cells_ = settings().x.value_or(cells_);
        if (hasWalkedBoard(scene_.position)) {
            scene_.played = playedIn(order.subject, order.subject.played, scene_.position);
        }
    }

private:
    // The board shrinks to fit, down to a point. Past that it shows its first cells, and says so.
    void arrange(QSizeF room) override {
        const auto first = static_cast<std::size_t>(cells_.from);
        const auto last = static_cast<std::size_t>(cells_.to);
        board_.emplace(scene_.position, typeface(),
                       BoardOptions{.values = settings().answers, .plain = !settings().cards});
        const qreal wanted = std::min(board_->leastWidth(first, std::min(last, first + 200)) / room.width(), 1.7);
        scale_ =
            1 / std::max({1.0, wanted, board_->leastWidth(first, first) / room.width(), 10 * em() / room.height()});
        board_->arrange({{}, room / scale_}, first, last);
    }

    void paintDrawing(Canvas& canvas, const QRectF& room) const override {
        canvas.within(room.center() - (board_->area().center() * scale_), scale_,
                      [&] { paintBoard(canvas, *board_, scene_, theme()); });
    }

    [[nodiscard]] std::vector<KeyEntry> keyEntries() const override { return keyOfBoard(*board_, scene_, theme()); }

    [[nodiscard]] QString note() const override {
        const std::size_t shown = board_->cells().size();
        return shown < scene_.position.cellCount()
                   ? toQString(phrase("Figure", "%1 of %2 shown").with(shown, scene_.position.cellCount()))
                   : QString();
    }

    Scene scene_;
    Range cells_;
    std::optional<BoardLayout> board_;
    qreal scale_ = 1;
};

class GraphPanel final : public DrawingPanel {
public:
    GraphPanel(const PanelOrder& order, const Job& job)
        : DrawingPanel(order.settings), graph_(gameGraph(order.subject.position, job, true)) {
        if (!graph_) {
            throw pastLimit(
                phrase("Figure", "more than %1 positions can follow this one, which is too many to draw")
                    .with(GameGraph::mostNodes));
        }
    }

private:
    void arrange(QSizeF room) override {
        picture_.emplace(*graph_, Player::Left, typeface(), room, std::nullopt);
        if (picture_->scale() < 0.3) {
            throw tooSmall();
        }
    }

    void paintDrawing(Canvas& canvas, const QRectF& room) const override {
        GraphPicture::Marks marks = GraphPicture::solutionOf(*graph_);
        if (!settings().answers) {
            std::ranges::fill(marks.outcomes, std::nullopt);
        }
        canvas.within(room.topLeft(), picture_->scale(), [&] { picture_->paint(canvas, theme(), {}, marks); });
    }

    [[nodiscard]] std::vector<KeyEntry> keyEntries() const override {
        return GraphPicture::keyEntries(graph_->nodes.front().position, theme(), typeface());
    }

    std::optional<GameGraph> graph_;
    std::optional<GraphPicture> picture_;
};

// Each board shows the move that is made on it, and an arrow leads on to the next.
class LinePanel final : public DrawingPanel {
public:
    LinePanel(PanelOrder order, const Job& job) : DrawingPanel(order.settings) {
        FigureSubject& line = order.subject;
        const bool byEngine = line.moves.empty();
        Position position = line.start;
        while (byEngine && std::ssize(line.moves) < mostBoardsInLine) {
            const std::optional<SumMove> move =
                chooseMove(Analysis(position, job), moverAt(line, line.moves.size()), job);
            if (!move) {
                break;
            }
            line.moves.push_back(*move);
            position = afterMove(position, *move);
        }
        moves_ = std::ssize(line.moves);
        shown_ = settings().x.value_or(Range{0, std::min(moves_, mostBoardsInLine - 1)});
        checkRange(shown_, {0, moves_});
        if (shown_.size() > mostBoardsInLine) {
            throw pastLimit(phrase("Figure", "a line of play can show at most %1 boards").with(mostBoardsInLine));
        }
        position = afterMoves(line.start, std::span(line.moves).first(shown_.from));
        for (std::int64_t index = shown_.from; index <= shown_.to; ++index) {
            addBoard(line, static_cast<std::size_t>(index), position, job);
            position = index < moves_ ? afterMove(position, line.moves[index]) : position;
        }
    }

private:
    struct Board {
        Scene scene;
        QStringList captions;
        std::optional<BoardLayout> layout = {};
    };

    static constexpr qreal arrowRoom = 1.3;  // ems

    static Player moverAt(const FigureSubject& line, std::size_t moves) {
        return moves % 2 == 0 ? line.first : opponent(line.first);
    }

    void addBoard(const FigureSubject& line, std::size_t index, const Position& position, const Job& job) {
        Board board;
        board.scene.position = position;
        board.scene.mover = moverAt(line, index);
        if (hasWalkedBoard(position)) {
            board.scene.played = playedIn(line, index, position);
        }
        if (index < line.moves.size() && settings().showsMarks()) {
            board.scene.move = line.moves[index];
        }
        const bool over = legalMoves(position, board.scene.mover, job).count() == 0;
        board.captions << toQString(over ? phrase("Figure", "the end")
                                         : phrase("Figure", "%1. %2").with(index + 1, nameOf(board.scene.mover)));
        if (settings().answers) {
            board.captions << toQString(Analysis(position, job).worth());
        }
        boards_.push_back(std::move(board));
    }

    // Without the margins of its cards, where those are not drawn.
    [[nodiscard]] QRectF extentOf(const BoardLayout& layout) const {
        QRectF extent;
        for (const CellBox& box : layout.cells()) {
            const qreal margin = box.diagram && box.counters.empty() && !settings().cards ? 1.1 * em() : 0;
            extent |= QRectF(box.card.left() + margin, layout.area().top(), box.card.width() - (2 * margin),
                             layout.area().height());
        }
        return extent;
    }

    // All boards get the room that the widest needs, and as many columns as make them largest.
    void arrange(QSizeF room) override {
        constexpr std::size_t mostCells = 40;
        qreal width = 0;
        for (Board& board : boards_) {
            board.layout.emplace(board.scene.position, typeface(),
                                 BoardOptions{.values = false, .names = false, .plain = !settings().cards});
            const std::size_t cells = std::min(board.scene.position.cellCount(), mostCells);
            width = std::max(width, cells > 0 ? board.layout->leastWidth(0, cells - 1) : 0);
        }
        used_ = QRectF(width / 2, 4 * em(), em(), em());  // the last board may be empty
        for (Board& board : boards_) {
            board.layout->arrange({0, 0, width, (hasDiagram(board.scene.position) ? 11 : 8) * em()}, 0,
                                  mostCells - 1);
            used_ |= extentOf(*board.layout);
        }
        scale_ = 0;
        for (std::size_t columns = boards_.size(); columns > 0; --columns) {
            const QSizeF cell = cellIn(room, columns);
            const qreal scale = std::min({(cell.width() - (arrowRoom * em())) / used_.width(),
                                          (cell.height() - captionHeight()) / used_.height(), 1.6});
            if (scale > scale_ && cell.width() > 3.5 * em()) {
                std::tie(scale_, columns_) = std::pair(scale, columns);
            }
        }
        if (scale_ < 0.35) {
            throw tooSmall();
        }
    }

    [[nodiscard]] std::size_t rowsOf(std::size_t columns) const { return (boards_.size() + columns - 1) / columns; }
    [[nodiscard]] QSizeF cellIn(QSizeF room, std::size_t columns) const {
        return {room.width() / static_cast<qreal>(columns), room.height() / static_cast<qreal>(rowsOf(columns))};
    }
    [[nodiscard]] qreal captionHeight() const { return (settings().answers ? 2.4 : 1.3) * em(); }

    void paintDrawing(Canvas& canvas, const QRectF& room) const override {
        const QSizeF cell(cellIn(room.size(), columns_).width(), (used_.height() * scale_) + captionHeight());
        const TextSize size = cell.width() > 5.5 * em() ? TextSize::Small : TextSize::Tiny;
        const qreal top = room.center().y() - (cell.height() * static_cast<qreal>(rowsOf(columns_)) / 2);
        for (std::size_t index = 0; index < boards_.size(); ++index) {
            const Board& board = boards_[index];
            const std::size_t line = index / columns_;
            const QPointF centre(room.left() + ((static_cast<qreal>(index % columns_) + 0.5) * cell.width()),
                                 top + (static_cast<qreal>(line) * cell.height()) + (used_.height() * scale_ / 2));
            canvas.within(centre - (used_.center() * scale_), scale_,
                          [&] { paintBoard(canvas, *board.layout, board.scene, theme()); });
            QPointF at = centre + QPointF(0, (used_.height() * scale_ / 2) + (0.45 * em()));
            for (const QString& caption : board.captions) {
                canvas.text(at, Qt::AlignHCenter,
                            QFontMetricsF(typeface().font(size))
                                .elidedText(caption, Qt::ElideRight, cell.width() - (0.2 * em())),
                            theme().text, size);
                at.ry() += 1.1 * em();
            }
            if (index + 1 < boards_.size() && (index + 1) % columns_ != 0) {
                const QPointF gap = centre + QPointF(cell.width() / 2, 0);
                canvas.arrow(gap - QPointF(0.5 * em(), 0), gap + QPointF(0.5 * em(), 0),
                             {theme().muted, 1.2 * typeface().hairline()});
            }
        }
    }

    [[nodiscard]] std::vector<KeyEntry> keyEntries() const override {
        return keyOfBoard(*boards_.front().layout, boards_.front().scene, theme());
    }

    [[nodiscard]] QString note() const override {
        const Board& first = boards_.front();
        if (first.layout->cells().size() < first.scene.position.cellCount()) {
            return toQString(phrase("Figure", "%1 of %2 shown")
                                 .with(first.layout->cells().size(), first.scene.position.cellCount()));
        }
        return shown_.to < moves_ ? toQString(phrase("Figure", "(play goes on)")) : QString();
    }

    std::vector<Board> boards_;
    std::int64_t moves_ = 0;
    Range shown_;
    QRectF used_;  // by any of the boards
    qreal scale_ = 1;
    std::size_t columns_ = 1;
};

}  // namespace

std::unique_ptr<Panel> makeDrawingPanel(const PanelOrder& order, const Job& job) {
    if (order.name == lineFigure) {
        return std::make_unique<LinePanel>(order, job);
    }
    if (order.name == graphFigure) {
        return std::make_unique<GraphPanel>(order, job);
    }
    return std::make_unique<BoardPanel>(order);
}

}  // namespace nimscope
