#pragma once

#include <QAbstractScrollArea>
#include <memory>

#include "app/boards/board_cursor.h"
#include "app/boards/board_input.h"
#include "app/boards/count_field.h"
#include "app/boards/move_flight.h"
#include "document/match.h"
#include "figures/painted_parts.h"
#include "figures/wheel_notches.h"

namespace nimscope {

// Shows the part of the position that is in view, and hands what the user does to a BoardInput.
class BoardView : public QAbstractScrollArea, public PaintedParts {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);
    ~BoardView() override;

    void attach(Match& match);
    void setAnimated(bool animated) { animated_ = animated; }
    [[nodiscard]] bool isAnimating() const { return flight_.isRunning(); }
    // All that is drawn, including a move that is being made.
    [[nodiscard]] Scene shownScene() const;

    [[nodiscard]] const BoardLayout& boardLayout();
    [[nodiscard]] BoardCursor& keyboard() { return *cursor_; }
    // Lets the user type a number over the selected count.
    void askForCount(CountField::Question question);

    [[nodiscard]] int partCount() override;
    [[nodiscard]] PaintedPart part(int index) override;
    // Tells a screen reader where the cursor is.
    void announceCurrentPart();

signals:
    void promptChanged(const QString& prompt);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void refresh();
    void followMode();
    void showInput();
    void reveal(CellRef cell);
    [[nodiscard]] PaintedPart spotPart(const CellBox& box, std::size_t spot);
    void paintControls(Canvas& canvas);
    [[nodiscard]] BoardLayout freshLayout() const;
    void traceLastMove();
    // In board_pointer.cpp, with the mouse's events.
    void followHover(const Hit& hit);
    void paintCarried(QPainter& painter) const;
    [[nodiscard]] Sketch::End sketchEndAt(const Hit& hit);
    void sketchByKey();

    // A button that is held down over a card.
    struct Grip {
        Hit from;
        bool sketches = false;
        bool dragging = false;
        QPointF at = {};
        QRectF outline = {};  // of the piece that it carries, and a picture of that
        QPixmap piece = {};
    };

    Match* match_ = nullptr;
    Study* study_ = nullptr;
    bool playing_ = false;
    bool animated_ = true;
    MoveFlight flight_;
    std::unique_ptr<BoardInput> input_;
    std::optional<BoardLayout> layout_;
    std::optional<BoardCursor> cursor_;
    Hit hovered_;
    std::optional<Grip> grip_;
    std::optional<Sketch> sketch_;  // the one that is being drawn
    WheelNotches wheel_;
    CountField* typed_;
};

}  // namespace nimscope
