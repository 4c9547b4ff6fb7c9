#include "model/solve/misere/parts.h"

#include <set>

#include "model/boards/counts/stacks.h"
#include "model/boards/token/token.h"

namespace nimscope::misere {

std::optional<Count> nimHeapAt(const Ruleset& ruleset, StateView state, std::size_t cell) {
    if (ruleset.description().plainValue) {
        return Token::isNimber(state) ? std::optional(Token::decode(state).nimber.size) : std::nullopt;
    }
    const auto* words = ruleset.as<Explained>();
    return words != nullptr && words->isNim() ? std::optional(state[cell]) : std::nullopt;
}

Move nimMove(const Ruleset& ruleset, std::size_t cell, Count from, Count to) {
    return ruleset.description().plainValue ? moveOf(cell, Choice{Token::smallerNimbers, to})
                                            : moveOf(cell, Cut{from - to});
}

Error playRepeats() {
    return badInput(phrase("Misere", "play can return to an earlier position, so it may never end"));
}

std::optional<Count> Parts::nimSize(Id part) const {
    return parts_[part][0] == nim ? std::optional(parts_[part][1]) : std::nullopt;
}

Count Parts::gameOf(const Component& component) {
    const Game game{component.ruleset.get(), component.negated && !component.ruleset->description().impartial};
    const auto [known, fresh] = gameNumbers_.try_emplace(game, games_.size());
    if (fresh) {
        games_.push_back(game);
    }
    return known->second;
}

Id Parts::partAt(Count game, StateView state, std::size_t cell) {
    const Ruleset& rules = *games_[game].first;
    if (const std::optional<Count> size = nimHeapAt(rules, state, cell)) {
        return nimHeap(*size);
    }
    const StateView counts = fallsIntoCells(rules) ? rules.board().cellOf(state, cell) : state;
    key_.assign(1, game);
    key_.insert(key_.end(), counts.begin(), counts.end());
    return parts_.idOf(key_);
}

std::map<Id, Count> Parts::census(const Position& position) {
    std::map<Id, Count> copies;
    forEachPart(position, [&](const Component& game, CellRef cell) { ++copies[partAt(game, cell.cell)]; });
    return copies;
}

void Parts::forEachOption(Id part, Player player, const OptionVisitor& visit) {
    const Count game = parts_[part][0];
    const StateView state = parts_[part].subspan(1);
    const Ruleset& rules = *games_[game].first;
    std::size_t moves = 0;
    State after;
    Ids option;
    rules.forEachMove(state, games_[game].second ? opponent(player) : player, [&](const Move& move) {
        checkSearchLimit(++moves);
        effort_.spend(1 + (state.size() / 32));
        after.assign(state.begin(), state.end());
        rules.play(after, move);
        option.clear();
        for (std::size_t cell = 0; cell < partsIn(rules, after); ++cell) {
            option.push_back(partAt(game, after, cell));
        }
        std::ranges::sort(option);
        visit(move, option);
    });
}

IdsView Parts::options(Id part, Player player) {
    if (const Id known = parts_.note(part)[indexOf(player)].id; known != noId) {
        return lists_[known];
    }
    Ids options;
    const std::optional<Count> size = nimSize(part);
    if (size) {
        for (Count left = 0; left < *size; ++left) {
            checkSearchLimit(left);
            options.push_back(lists_.idOf(std::array{nimHeap(left)}));
        }
    } else {
        forEachOption(part, player,
                      [&](const Move&, const Ids& option) { options.push_back(lists_.idOf(option)); });
    }
    makeSet(options);
    const Id list = lists_.idOf(options);
    parts_.note(part)[indexOf(player)].id = list;
    if (size || contentOf(part).first->isImpartialAt(contentOf(part).second)) {
        parts_.note(part)[indexOf(opponent(player))].id = list;
    }
    return lists_[list];
}

bool Parts::isKnownDead(Id part) const {
    return std::ranges::all_of(parts_.note(part),
                               [&](Answer list) { return list.id != noId && lists_[list.id].empty(); });
}

bool Parts::walk(Id root, const std::function<bool(Id)>& isDone, const std::function<bool(Id)>& finish) {
    std::set<Id> open;
    for (Ids waiting{root}; !waiting.empty();) {
        const Id part = waiting.back();
        if (isDone(part)) {
            waiting.pop_back();
            continue;
        }
        const std::size_t before = waiting.size();
        for (const Id option : options(part, Player::Left)) {
            effort_.spend(1);
            std::ranges::remove_copy_if(sum(option), std::back_inserter(waiting), std::cref(isDone));
        }
        if (waiting.size() > before) {
            if (!open.insert(part).second) {
                throw playRepeats();
            }
        } else if (open.erase(part); !finish(part)) {
            return false;
        }
    }
    return true;
}

}  // namespace nimscope::misere
