#include "app/boards/scripted/change_picker.h"

#include <numeric>

#include "app/boards/board_view.h"
#include "common/wording.h"
#include "figures/boards/counts/counters.h"
#include "figures/boards/scripted/number_layout.h"
#include "figures/boards/scripted/scripted_cell.h"
#include "figures/boards/scripted/scripted_figures.h"

namespace nimscope {
namespace {

// Among more numbers than this, typing one is quicker than a menu.
constexpr std::size_t mostListed = 12;

}  // namespace

// The analysis holds the lists of options, so the script does not run.
const ChangePicker::Options* ChangePicker::optionsIn(CellRef cell) const {
    const Study& study = match().study();
    if (analysis_.lock() != study.analysis() || mover_ != study.mover()) {
        options_.clear();
        analysis_ = study.analysis();
        mover_ = study.mover();
    }
    const std::optional<SumMove> first = legal().firstIn(cell.component, cell.cell);
    if (first && !options_.contains(cell)) {
        const Component& game = position()[cell.component];
        const Scripted::Setup& setup = game.boardAs<Scripted>().setup();
        const MoveCount firstIndex = *legal().indexOf(*first);
        MoveFinder finder(
            itemsIn(game, cell.cell), setup.state.kind, !hasLetters(cell) && !setup.looks.asNumbers,
            static_cast<std::size_t>(legal().countIn(cell.component, cell.cell)),
            [&](std::size_t option) { return optionOf(game, legal().at(firstIndex + option).move).parts; });
        Targets targets = finder.targetsAfter({});
        options_.emplace(cell, Options{firstIndex, std::move(finder), std::move(targets)});
    }
    return first ? &options_.at(cell) : nullptr;
}

std::vector<SumMove> ChangePicker::movesOf(CellRef cell, std::span<const std::size_t> options) const {
    std::vector<SumMove> moves;
    for (const std::size_t option : options) {
        moves.push_back(legal().at(optionsIn(cell)->first + option));
    }
    return moves;
}

bool ChangePicker::hasLetters(CellRef cell) const {
    return position()[cell.component].boardAs<Scripted>().type().hasLetters();
}

const ChangePicker::Targets& ChangePicker::targetsIn(CellRef cell) const {
    return isBegunIn(cell) ? next_ : optionsIn(cell)->targets;
}

std::optional<ItemPick> ChangePicker::pickAt(const Hit& hit) const {
    const CellBox* box = hit.part != Hit::Part::Nothing ? view().boardLayout().find(hit.cell) : nullptr;
    if (box == nullptr || optionsIn(hit.cell) == nullptr) {
        return std::nullopt;
    }
    if (hit.part == Hit::Part::Spot || hit.part == Hit::Part::Number) {
        return ItemPick{hit.part == Hit::Part::Spot ? hit.spot : hit.counter};
    }
    return box->counters.empty() || !box->counters[hit.counter].lane.contains(hit.at) ? std::nullopt
                                                                                      : pickInPile(hit, *box);
}

// A counter says how high the pile is to be, unless the pile cannot be cut at all, or can only go as a whole.
std::optional<ItemPick> ChangePicker::pickInPile(const Hit& hit, const CellBox& box) const {
    const Item now = itemsIn(position()[hit.cell.component], hit.cell.cell)[hit.counter];
    const MoveFinder::Target& target = optionsIn(hit.cell)->targets[hit.counter];
    const auto grown = std::ranges::upper_bound(target.heights, now);
    for (const Item height :
         std::span(grown, std::upper_bound(grown, target.heights.end(), static_cast<Item>(mostDrawn)))) {
        if (counterFor(box, hit.counter, now, height).marginsAdded({1, 1, 1, 1}).contains(hit.at)) {
            return ItemPick{hit.counter, height};
        }
    }
    if (hit.piece && now > 0) {
        const auto height = static_cast<Item>(*hit.piece);
        const auto cuts = grown - std::ranges::lower_bound(target.heights, 0);
        const bool asWhole = cuts == 0 || (cuts == 1 && target.goes);
        return ItemPick{hit.counter, asWhole ? std::nullopt : std::optional(height)};
    }
    return hit.piece || box.counters[hit.counter].mass.contains(hit.at) ? std::optional(ItemPick{hit.counter})
                                                                        : std::nullopt;
}

bool ChangePicker::repeats(CellRef cell, const ItemPick& pick) const {
    return isBegunIn(cell) && std::ranges::any_of(begun_->picks, [&](const ItemPick& made) {
               return made.place == pick.place && (!pick.height || pick.height == made.height);
           });
}

// A pick that does not go on with the move that is begun starts another.
ChangePicker::Attempt ChangePicker::attemptWith(CellRef cell, const ItemPick& pick) const {
    if (repeats(cell, pick)) {
        return *begun_;
    }
    const MoveFinder& finder = optionsIn(cell)->finder;
    Picks picks = isBegunIn(cell) ? begun_->picks : Picks();
    std::erase_if(picks, [&](const ItemPick& made) { return made.place == pick.place; });
    picks.push_back(pick);
    MoveFinder::Lead lead = finder.follow(picks);
    if (lead.options.empty() && picks.size() > 1) {
        picks = {pick};
        lead = finder.follow(picks);
    }
    return {cell, std::move(picks), std::move(lead)};
}

// Returns nothing unless the drag goes from one item to another.
std::optional<ChangePicker::Attempt> ChangePicker::attemptOfDrag(const Hit& from, const Hit& to) const {
    const std::optional<ItemPick> start = pickAt(from);
    const bool reaches = to.cell == from.cell &&
                         (hasLetters(from.cell) ? to.part == Hit::Part::Spot : to.part != Hit::Part::Nothing);
    const std::size_t end = to.part == Hit::Part::Spot ? to.spot : to.counter;
    if (!start || !reaches || end == start->place) {
        return std::nullopt;
    }
    const Picks picks{*start, {end}};
    return Attempt{from.cell, picks, optionsIn(from.cell)->finder.follow(picks)};
}

void ChangePicker::aimAt(CellRef cell, const ItemPick& pick, bool byKey) {
    if (!aim_ || aim_->attempt.cell != cell || aim_->pick != pick) {
        aim_ = {pick, attemptWith(cell, pick), byKey};
    }
}

void ChangePicker::hover(const Hit& hit) {
    if (const std::optional<ItemPick> pick = pickAt(hit)) {
        aimAt(hit.cell, *pick, false);
    } else {
        aim_.reset();
    }
}

void ChangePicker::click(const Hit& hit) {
    const Options* options = optionsIn(hit.cell);
    if (options == nullptr) {
        refuse(hit.cell, {});
    } else if (const std::optional<ItemPick> pick = pickAt(hit)) {
        take(hit.cell, *pick);
    } else if (begun_ || options->finder.untouched().empty()) {
        cancel();
    } else {
        offer(movesOf(hit.cell, options->finder.untouched()), {hit.at, QSizeF(1, 1)});
    }
}

void ChangePicker::drag(const Hit& from, const Hit& to) {
    if (std::optional<Attempt> attempt = attemptOfDrag(from, to)) {
        const ItemPick end = attempt->picks.back();
        aim_ = {end, *std::move(attempt)};
    } else {
        hover(from);
    }
}

// A piece that is dropped where it cannot go stays where it was.
void ChangePicker::drop(const Hit& from, const Hit& to) {
    aim_.reset();
    std::optional<Attempt> attempt = attemptOfDrag(from, to);
    if (!attempt) {
        click(from);
    } else if (attempt->lead.options.empty()) {
        emit match().study().announced(MovePicker::tr("No move changes both of those."));
    } else {
        proceed(*std::move(attempt));
    }
}

void ChangePicker::pick(CellRef cell) {
    const Options* options = optionsIn(cell);
    const std::size_t place = hasLetters(cell) ? view().keyboard().spot().value_or(0) : view().keyboard().counter();
    if (options == nullptr) {
        refuse(cell, {});
    } else if (place >= options->targets.size()) {
        offerAll(cell);
    } else {
        const bool aimed = aim_ && aim_->attempt.cell == cell && aim_->pick.place == place;
        take(cell, aimed ? ItemPick(aim_->pick) : ItemPick{place});
    }
}

bool ChangePicker::press(CellRef cell, const QKeyEvent& key) {
    if (optionsIn(cell) == nullptr) {
        refuse(cell, {});
    } else if (key.key() == Qt::Key_M) {
        offerAll(cell);
    } else if (hasLetters(cell) || optionsIn(cell)->targets.empty()) {
        return false;
    } else if (isDigit(key)) {
        askForHeight(cell, view().keyboard().counter(), key.text());
    } else {
        const int stride = key.modifiers().testFlag(Qt::ShiftModifier) ? 100 : 1;
        stepAim(cell, key.key() == Qt::Key_Up ? stride : -stride);
    }
    return true;
}

// Goes through the numbers that the one under the cursor can become, from where it stands.
void ChangePicker::stepAim(CellRef cell, int steps) {
    const std::size_t place = view().keyboard().counter();
    const std::vector<Item>& heights =
        (targetsIn(cell)[place].open ? targetsIn(cell) : optionsIn(cell)->targets)[place].heights;
    if (heights.empty()) {
        refuse(cell, {place});
        return;
    }
    const bool aimed = aim_ && aim_->attempt.cell == cell && aim_->pick.place == place && aim_->pick.height;
    const Item from = aimed ? *aim_->pick.height : itemsIn(position()[cell.component], cell.cell)[place];
    const std::ptrdiff_t index = steps > 0 ? std::ranges::upper_bound(heights, from) - heights.begin() + steps - 1
                                           : std::ranges::lower_bound(heights, from) - heights.begin() + steps;
    aimAt(cell,
          {place, heights[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(heights) - 1))]},
          true);
}

void ChangePicker::take(CellRef cell, const ItemPick& pick) {
    if (repeats(cell, pick)) {
        const Attempt made = *begun_;
        finish(made, made.lead.simplest);
        return;
    }
    Attempt attempt = attemptWith(cell, pick);
    const Targets& targets = attempt.picks.size() > 1 ? targetsIn(cell) : optionsIn(cell)->targets;
    if (attempt.lead.options.empty()) {
        refuse(cell, pick);
    } else if (!pick.height && targets[pick.place].heights.size() > mostListed) {
        askForHeight(cell, pick.place, {});
    } else {
        proceed(std::move(attempt));
    }
}

void ChangePicker::proceed(Attempt attempt) {
    if (attempt.lead.isFinal) {
        finish(attempt, attempt.lead.options);
        return;
    }
    aim_.reset();
    next_ = optionsIn(attempt.cell)->finder.targetsAfter(attempt.picks);
    begun_ = std::move(attempt);
}

void ChangePicker::finish(const Attempt& attempt, std::span<const std::size_t> options) {
    std::vector<SumMove> moves = movesOf(attempt.cell, options);
    const CellBox* box = view().boardLayout().find(attempt.cell);
    const std::size_t place = attempt.picks.back().place;
    cancel();
    if (moves.size() == 1) {
        match().attempt(moves.front());
    } else if (box == nullptr) {
        offer(std::move(moves));
    } else {
        offer(std::move(moves), box->diagram ? box->diagram->areaOf(place) : box->counters[place].lane);
    }
}

void ChangePicker::askForHeight(CellRef cell, std::size_t place, const QString& digits) {
    const std::vector<Item>& heights = optionsIn(cell)->targets[place].heights;
    if (heights.empty()) {
        refuse(cell, {place});
        return;
    }
    view().keyboard().select(position().slotOf(cell), place);
    view().askForCount(
        {.name = MovePicker::tr("becomes"),
         .initial = digits,
         .prompt = MovePicker::tr("Type what this number becomes: the least is %1, and the greatest %2")
                       .arg(typeset(heights.front()), typeset(heights.back())),
         .negatives = true,
         .take = [this, cell, place](Count typed) {
             if (optionsIn(cell) != nullptr) {
                 take(cell, {place, static_cast<Item>(typed)});
             }
         }});
}

// Those that cannot be clicked come first. A move that is begun narrows the list.
void ChangePicker::offerAll(CellRef cell) {
    const std::vector<std::size_t>& untouched = optionsIn(cell)->finder.untouched();
    std::vector<std::size_t> options(static_cast<std::size_t>(legal().countIn(cell.component, cell.cell)));
    std::iota(options.begin(), options.end(), 0);
    std::ranges::stable_partition(
        options, [&](std::size_t option) { return std::ranges::binary_search(untouched, option); });
    offer(movesOf(cell, isBegunIn(cell) ? begun_->lead.options : options));
}

void ChangePicker::refuse(CellRef cell, const ItemPick& pick) const {
    Study& study = match().study();
    const QString mover = toQString(nameOf(study.mover()));
    if (!study.analysis()) {
        match().attempt({cell.component, moveOf(cell.cell, Choice())});  // for the reason
    } else if (optionsIn(cell) == nullptr) {
        emit study.announced(MovePicker::tr("%1 has no move here.").arg(mover));
    } else if (pick.height) {
        emit study.announced(
            MovePicker::tr("%1 has no move that leaves %2 there.").arg(mover, typeset(*pick.height)));
    } else {
        emit study.announced(MovePicker::tr("%1 has no move that changes that.").arg(mover));
    }
}

void ChangePicker::cancel() {
    begun_.reset();
    aim_.reset();
}

// It shows the least that the picks commit to. Where that is not one move, only the picks are marked.
void ChangePicker::decorate(Scene& scene) const {
    const bool aims = aim_ && !aim_->attempt.lead.options.empty();
    if (!aims && !begun_) {
        return;
    }
    const Attempt& attempt = aims ? aim_->attempt : *begun_;
    scene.move.reset();
    scene.picked = {attempt.cell, {}};
    if (attempt.lead.simplest.size() != 1) {
        return;
    }
    scene.move = movesOf(attempt.cell, attempt.lead.simplest).front();
    for (const Touch& touch : attempt.lead.shown) {
        scene.picked->spots.push_back(touch.first);
    }
    if (const std::optional<Item> height = attempt.picks.back().height) {
        scene.belowCut = static_cast<Count>(*height);
    }
}

void ChangePicker::paintOver(Canvas& canvas, const Theme& theme) const {
    const BoardLayout& layout = view().boardLayout();
    std::optional<Scene> scene;
    for (const CellBox& box : layout.cells()) {
        if (dynamic_cast<const Scripted*>(&position()[box.cell.component].board()) == nullptr ||
            optionsIn(box.cell) == nullptr || (begun_ && !isBegunIn(box.cell))) {
            continue;
        }
        Picks picks = begun_ ? begun_->picks : Picks();
        if (aim_ && aim_->attempt.cell == box.cell && aim_->attempt.lead.simplest.size() > 1) {
            picks.push_back(aim_->pick);
        }
        const auto paint = box.diagram ? paintPickingOfLetters : paintPickingOfNumbers;
        if (!scene) {
            scene = view().shownScene();
        }
        paint({canvas, *scene, theme, layout, box.cell}, box, {picks, targetsIn(box.cell)});
    }
}

QString ChangePicker::prompt(CellRef cell) const {
    if (begun_) {
        return begun_->lead.simplest.size() == 1
                   ? MovePicker::tr("%1: pick another dot, or the same again to play the move shown")
                   : MovePicker::tr("%1: pick a dot for what else changes");
    }
    if (aim_ && aim_->byKey) {
        return MovePicker::tr("%1: Enter picks this, and ↑ ↓ show others");
    }
    if (const Options* options = optionsIn(cell); options != nullptr && !options->finder.untouched().empty()) {
        return MovePicker::tr("%1: click a dot, or the card itself for a move that has none");
    }
    if (!hasLetters(cell) && position()[cell.component].boardAs<Scripted>().setup().looks.asNumbers) {
        return MovePicker::tr("%1: pick a number with a dot");
    }
    return hasLetters(cell) ? MovePicker::tr("%1: pick a square with a dot")
                            : MovePicker::tr("%1: click a dot, or type what a number becomes");
}

}  // namespace nimscope
