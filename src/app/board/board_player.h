#pragma once

#include <QCoreApplication>

#include "app/board/board_input.h"
#include "document/match.h"

namespace nimscope {

class BoardView;

// The board as a table to play on. It builds a move from clicks or keys, and hands it to the match.
class BoardPlayer final : public BoardInput {
    Q_DECLARE_TR_FUNCTIONS(nimscope::BoardPlayer)

public:
    BoardPlayer(Match& match, BoardView& view) : match_(match), study_(match.study()), view_(view) {}

    void click(const Hit& hit) override;
    bool press(const QKeyEvent& key) override;
    void hover(const Hit& hit) override;
    [[nodiscard]] bool isMidMove() const override { return !piles_.empty() || take_; }
    void cancel() override;
    void decorate(Scene& scene) const override;
    [[nodiscard]] QString prompt() const override;

private:
    [[nodiscard]] Shape shapeOf(CellRef cell) const { return study_.position()[cell.component].shape(); }
    // What a click there would take. Empty off the pieces, or where they are too many to draw.
    [[nodiscard]] std::optional<SumMove> takeAt(const Hit& hit) const;
    void pick(CellRef cell, const QString& digits = {});
    void pickPile(CellRef pile);
    void pickToken(CellRef token, const QString& digits);
    void adjustTake(CellRef cell, int steps);

    Match& match_;
    Study& study_;
    BoardView& view_;
    std::vector<CellRef> piles_;  // the source, then the first target
    std::optional<SumMove> take_;
};

}  // namespace nimscope
