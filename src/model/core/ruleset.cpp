#include "model/core/ruleset.h"

namespace nimscope {

std::vector<Message> Description::rulesUnder(Convention convention) const {
    std::vector<Message> paragraphs = rules;
    const Message ending = endingOf(convention).alone;
    if (endings.contains(convention)) {
        paragraphs.push_back(endings.at(convention));
    } else {
        paragraphs.push_back(impartial ? phrase("Verdict", "Both players have the same moves. %1").with(ending)
                                       : ending);
    }
    paragraphs.insert(paragraphs.end(), afterword.begin(), afterword.end());
    std::erase_if(paragraphs, std::mem_fn(&Message::empty));
    return paragraphs;
}

Message nameOf(Genre genre) {
    return std::array{phrase("Genre", "Your own games"),
                      phrase("Genre", "Stones and coins"),
                      phrase("Genre", "Taking from heaps"),
                      phrase("Genre", "Nim in disguise"),
                      phrase("Genre", "Splitting heaps and rows"),
                      phrase("Genre", "Turning coins"),
                      phrase("Genre", "On a grid"),
                      phrase("Genre", "On a graph"),
                      phrase("Genre", "Cutting"),
                      phrase("Genre", "Others")}[static_cast<std::size_t>(genre)];
}

Message ruleWithName(const Description& game) {
    // A family's sentence has the parameters in it.
    const Message name = game.parameters ? game.parameters->family : game.title;
    const Message rule = game.gist.empty() && !game.rules.empty() ? game.rules.front() : game.gist;
    return phrase("Rule", "%1: %2")
        .with(name, rule.empty() ? phrase("Rule", "The moves come from a script.") : rule);
}

MoveSet Ruleset::legalMoves(const SharedState& state, Player player, const Job& /*job*/) const {
    return MoveSet::fromList(board().cellsIn(*state), listMoves(*this, *state, player));
}

Message Ruleset::whyIllegal(const Attempt& tried) const {
    return phrase("Illegal", "The rules of this game do not give %1 that move.").with(tried.name);
}

std::vector<Move> listMoves(const Ruleset& ruleset, StateView state, Player player) {
    std::vector<Move> moves;
    ruleset.forEachMove(state, player, [&](const Move& move) {
        moves.push_back(move);
        checkSearchLimit(moves.size());
    });
    return moves;
}

void checkSearchLimit(std::size_t states) {
    if (states > limits::searchedStates) {
        throw pastLimit(
            phrase("Solver", "the search would pass its limit of %1 positions").with(limits::searchedStates));
    }
}

}  // namespace nimscope
