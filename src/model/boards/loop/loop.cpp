#include "model/boards/loop/loop.h"

#include <algorithm>

#include "model/boards/token/token.h"
#include "model/core/position.h"
#include "model/values/loopy/loopy_reader.h"
#include "model/values/loopy/loopy_text.h"

namespace nimscope {

// A state has three lists for each node, each led by its length: Left's options, Right's options, and a leaf's
// value as a Token holds it.
State Loop::encode(const loopy::Game& game) {
    State state;
    const auto add = [&](const auto& list) {
        state.push_back(list.size());
        state.insert(state.end(), list.begin(), list.end());
    };
    for (const loopy::Game::Node& node : game.nodes) {
        add(node.options[0]);
        add(node.options[1]);
        add(node.value ? Token::encode(*node.value) : State());
    }
    return state;
}

loopy::Game Loop::decode(StateView state) {
    const auto take = [&] {
        const StateView list = state.subspan(1, state.front());
        state = state.subspan(1 + list.size());
        return list;
    };
    loopy::Game game;
    while (!state.empty()) {
        loopy::Game::Node& node = game.nodes.emplace_back();
        for (std::vector<loopy::Id>& side : node.options) {
            std::ranges::transform(take(), std::back_inserter(side),
                                   [](Count id) { return static_cast<loopy::Id>(id); });
        }
        if (const StateView value = take(); !value.empty()) {
            node.value = Token::decode(value);
        }
    }
    return game;
}

void Loop::read(Scanner& scanner, State& state) const {
    const loopy::Term term = loopy::readTerm(scanner, readSigns(scanner, false));
    if (term.rest) {
        throw loopy::tooLarge(loopy::mostPositions);
    }
    state = encode(term.game);
}

// A value has no name, so only the sign of the lead counts.
void Loop::write(StateView state, std::string_view lead, std::string& text) const {
    text += " + " + loopy::toText(lead.starts_with(" -") ? decode(*negative(state)) : decode(state));
}

Message Loop::nameOf(const Position& position, CellRef cell) const {
    return Message(cells().name).with(position.termOf(cell));
}

std::optional<State> Loop::negative(StateView state) const {
    return encode(loopy::tidied(loopy::negative(decode(state))));
}

}  // namespace nimscope
