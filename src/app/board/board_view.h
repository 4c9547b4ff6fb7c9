#pragma once

#include <QAbstractScrollArea>
#include <QVariantAnimation>
#include <memory>

#include "app/board/board_input.h"
#include "app/board/count_field.h"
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
    [[nodiscard]] bool isAnimating() const { return flight_.state() == QAbstractAnimation::Running; }
    // All that is drawn, including a move that is being made.
    [[nodiscard]] Scene shownScene() const;

    [[nodiscard]] const BoardLayout& boardLayout();
    // Which count of the selected cell the keyboard changes.
    [[nodiscard]] std::size_t counter() const;
    // Where the keyboard is in the selected grid or tree. Empty elsewhere.
    [[nodiscard]] std::optional<std::size_t> spot();
    void setSpot(std::size_t spot);
    // Lets the user type a number over the selected count.
    void askForCount(CountField::Question question);

    [[nodiscard]] int partCount() override;
    [[nodiscard]] PaintedPart part(int index) override;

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
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void refresh();
    void announceCurrentPart();
    void followMode();
    void showInput();
    void reveal(CellRef cell);
    void select(std::size_t slot, std::size_t counter);
    bool navigate(int key);
    bool navigateDiagram(int key);
    void paintDiagramFlight(Canvas& canvas);
    [[nodiscard]] PaintedPart spotPart(const CellBox& box, std::size_t spot);
    void paintControls(Canvas& canvas);
    [[nodiscard]] Hit hitAt(QPointF point);
    [[nodiscard]] BoardLayout freshLayout() const;

    Match* match_ = nullptr;
    Study* study_ = nullptr;
    bool playing_ = false;
    bool animated_ = true;
    QVariantAnimation flight_;
    SumMove flown_;
    std::optional<Position> flownFrom_;  // for a move in a diagram, which is animated on the board as it was
    std::unique_ptr<BoardInput> input_;
    std::optional<BoardLayout> layout_;
    std::size_t counter_ = 0;
    std::size_t spot_ = 0;
    bool showsSpot_ = false;  // once the keyboard is in use
    Hit hovered_;
    WheelNotches wheel_;
    CountField* typed_;
};

}  // namespace nimscope
