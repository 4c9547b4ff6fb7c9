#pragma once

#include "app/boards/move_picker.h"
#include "model/boards/scripted/move_finder.h"

namespace nimscope {

// A move of a scripted game is made by picking what it changes, until only one move is left.
class ChangePicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef cell) override;
    void click(const Hit& hit) override;
    void drag(const Hit& from, const Hit& to) override;
    void drop(const Hit& from, const Hit& to) override;
    bool press(CellRef cell, const QKeyEvent& key) override;
    [[nodiscard]] bool hasKey(int key) const override { return key == Qt::Key_M; }
    void hover(const Hit& hit) override;
    [[nodiscard]] bool isMidMove() const override { return begun_ || (aim_ && aim_->byKey); }
    void cancel() override;
    void decorate(Scene& scene) const override;
    void paintOver(Canvas& canvas, const Theme& theme) const override;
    [[nodiscard]] QString prompt(CellRef cell) const override;

private:
    using Picks = std::vector<ItemPick>;
    using Targets = std::vector<MoveFinder::Target>;

    // The mover's options in one cell.
    struct Options {
        MoveCount first;  // the index of the first among the legal moves
        MoveFinder finder;
        Targets targets;
    };
    // Some picks in a cell, and where they lead.
    struct Attempt {
        CellRef cell;
        Picks picks;
        MoveFinder::Lead lead;
    };
    // The pick that a click or Enter would make now.
    struct Aim {
        ItemPick pick;
        Attempt attempt;
        bool byKey = false;
    };

    // Null if the cell has none, or the position is not analysed.
    [[nodiscard]] const Options* optionsIn(CellRef cell) const;
    [[nodiscard]] std::vector<SumMove> movesOf(CellRef cell, std::span<const std::size_t> options) const;
    [[nodiscard]] bool hasLetters(CellRef cell) const;
    [[nodiscard]] bool isBegunIn(CellRef cell) const { return begun_ && begun_->cell == cell; }
    [[nodiscard]] const Targets& targetsIn(CellRef cell) const;

    [[nodiscard]] std::optional<ItemPick> pickAt(const Hit& hit) const;
    [[nodiscard]] std::optional<ItemPick> pickInPile(const Hit& hit, const CellBox& box) const;
    [[nodiscard]] bool repeats(CellRef cell, const ItemPick& pick) const;
    [[nodiscard]] Attempt attemptWith(CellRef cell, const ItemPick& pick) const;
    [[nodiscard]] std::optional<Attempt> attemptOfDrag(const Hit& from, const Hit& to) const;

    void aimAt(CellRef cell, const ItemPick& pick, bool byKey);
    void stepAim(CellRef cell, int steps);
    void take(CellRef cell, const ItemPick& pick);
    void proceed(Attempt attempt);
    void finish(const Attempt& attempt, std::span<const std::size_t> options);
    void askForHeight(CellRef cell, std::size_t place, const QString& digits);
    void offerAll(CellRef cell);
    void refuse(CellRef cell, const ItemPick& pick) const;

    std::optional<Attempt> begun_;
    Targets next_;  // after the picks of `begun_`
    std::optional<Aim> aim_;

    // They are worked out when first needed, and kept for as long as the analysis and the mover stay.
    mutable std::map<CellRef, Options> options_;
    mutable std::weak_ptr<const Analysis> analysis_;
    mutable Player mover_ = Player::Left;
};

}  // namespace nimscope
