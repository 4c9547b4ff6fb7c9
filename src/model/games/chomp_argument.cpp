#include "model/games/chomp_argument.h"

#include "model/games/chomp_math.h"

namespace nimscope {
namespace {

using Shown = Tableau::Entry;
using enum Tableau::Look;

// Returns the lines that a picture has room for: the first few and the last few. Nothing stands for the others.
std::vector<std::optional<Count>> linesShownOf(Count count, Count room) {
    std::vector<std::optional<Count>> lines(std::min(count, room));
    for (Count place = 0; place < lines.size(); ++place) {
        lines[place] = count <= room || place < room / 2 ? place : count - (room - place);
    }
    if (count > room) {
        lines[room / 2].reset();
    }
    return lines;
}

// `mark` may give a square another look than chocolate.
Tableau pictureOf(BarView bar, Message caption, const std::function<std::optional<Shown>(Bite)>& mark) {
    Tableau picture{.rows = {}, .caption = std::move(caption)};
    for (const std::optional<Count> row : linesShownOf(bar.rows(), 5)) {
        std::vector<Shown>& entries = picture.rows.emplace_back();
        for (const std::optional<Count> column : linesShownOf(bar.columns(), 9)) {
            if (!row || !column) {
                entries.push_back({userText("…"), Label});
            } else if (*column >= bar.lengthOf(*row)) {
                entries.emplace_back();
            } else {
                entries.push_back(*row + *column == 0 ? Shown{userText("×"), Filled}
                                                      : mark({*row, *column}).value_or(Shown{{}, Filled}));
            }
        }
    }
    return picture;
}

Tableau pictureOfBite(BarView bar, Bite bite, Message caption) {
    return pictureOf(bar, std::move(caption), [bite](Bite square) {
        return bite.takes(square.row, square.column) ? std::optional(Shown{userText("1"), Lit}) : std::nullopt;
    });
}

Tableau plainPictureOf(BarView bar) {
    return pictureOf(bar, phrase("Chomp", "×: the poisoned square"), [](Bite) { return std::nullopt; });
}

std::vector<Step> stealStrategy(BarView bar, const Message& mover) {
    const Bite corner{bar.rows() - 1, bar.columns() - 1};
    const Bite reply{corner.row - (corner.row > 1 || corner.column == 1 ? 1 : 0),
                     corner.column - std::min<Count>(corner.column - 1, 2)};
    const Tableau replied = pictureOf(
        bar, phrase("Chomp", "1: the first bite; 2: a reply, as an example"),
        [&](Bite square) -> std::optional<Shown> {
            if (!reply.takes(square.row, square.column)) {
                return std::nullopt;
            }
            return corner.takes(square.row, square.column) ? Shown{userText("1")} : Shown{userText("2"), Lit};
        });
    return {
        {phrase("Chomp", "Try the smallest bite"),
         {phrase("Chomp", "Suppose that %1 takes just the far corner. Either that wins, or the other player has a "
                          "winning reply.")
              .with(mover)},
         {},
         pictureOfBite(bar, corner, phrase("Chomp", "×: the poisoned square; 1: the first bite"))},
        {phrase("Chomp", "Suppose that a reply wins"),
         {phrase("Chomp", "Whichever square the reply is at, the far corner lies below it or to its right. So that "
                          "bite would have taken the corner too.")},
         {},
         replied},
        {phrase("Chomp", "Steal the strategy"),
         {phrase("Chomp", "Then %1 can make that bite first, and leave the very same bar. Either way, %1 has a "
                          "winning move, and wins.")
              .with(mover)},
         {},
         pictureOfBite(bar, reply, phrase("Chomp", "1: the same bite, made first"))},
        {phrase("Chomp", "Why this finds no move"),
         {phrase("Chomp", "The proof never says which of its two cases holds, nor what the reply is. It shows only "
                          "that a winning move exists."),
          chomp::winnerByTheorem(bar).value().move
              ? phrase("Chomp", "For a square bar, and for one that is two squares across, another argument names "
                                "the move.")
              : phrase("Chomp", "No rule for that move is known. It takes a search through the smaller bars, which "
                                "is out of reach if the bar is large.")}}};
}

Message ruleOfL() {
    return phrase("Chomp", "An L with equal arms loses for the player to move: the other copies each bite in the "
                           "other arm, and so always has a move.");
}

Message ruleOfTwoLines(BarView bar) {
    return bar.rows() == 2
               ? phrase("Chomp", "Two rows lose for the player to move just when the first is one square longer. "
                                 "Every bite spoils that shape, and the reply can restore it.")
               : phrase("Chomp", "Two columns lose for the player to move just when the first is one square "
                                 "longer. Every bite spoils that shape, and the reply can restore it.");
}

bool goesByArms(BarView bar) { return chomp::isL(bar) || bar.rows() == bar.columns(); }

}  // namespace

std::vector<Step> ChompArgument::stepsToWinner(StateView cell, const Message& mover) const {
    const BarView bar(cell);
    const std::optional<KnownWinner> known = chomp::winnerByTheorem(bar);
    if (!known || bar.squares() == 1) {
        return {};
    }
    if (bar.isRectangle() && !chomp::isL(bar)) {
        return stealStrategy(bar, mover);
    }
    return {{goesByArms(bar) ? phrase("Chomp", "Equal arms") : phrase("Chomp", "One square longer"),
             {goesByArms(bar) ? ruleOfL() : ruleOfTwoLines(bar)},
             {},
             plainPictureOf(bar)},
            {phrase("Why", "Who wins"),
             {(known->moverWins ? phrase("Chomp", "One bite gives this bar that shape. %1 is to move, and wins.")
                                : phrase("Chomp", "This bar has that shape. %1 is to move, and loses."))
                  .with(mover)}}};
}

Step ChompArgument::stepAfter(StateView cell, const Move& move) const {
    const State after = bitten(cell, biteOf(move));
    const BarView left(after);
    const std::optional<KnownWinner> known = chomp::winnerByTheorem(left);
    Step step{.heading = {}, .picture = plainPictureOf(left)};
    std::get<Tableau>(step.picture).caption = phrase("Chomp", "the bar that is left");
    if (left.squares() == 1) {
        step.sentences = {phrase("Chomp", "That leaves only the poisoned square.")};
    } else if (!known) {
        step.sentences = {phrase("Chomp", "No short argument covers the bar that is left. A search through all the "
                                          "smaller bars decides it.")};
    } else if (left.isRectangle()) {
        step.sentences = {phrase("Chomp", "That leaves a rectangle, which the player to move wins.")};
    } else {
        step.sentences = {goesByArms(left) ? ruleOfL() : ruleOfTwoLines(left),
                          known->moverWins ? phrase("Chomp", "The other player can now make that shape.")
                                           : phrase("Chomp", "This bite leaves that shape.")};
    }
    return step;
}

}  // namespace nimscope
