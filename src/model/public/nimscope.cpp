#include "model/public/nimscope/nimscope.h"

#include "model/notation/notation.h"
#include "model/public/standard_errors.h"
#include "model/solve/analysis.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

WinningMoves movesOf(const Analysis& analysis, Player player, std::size_t limit) {
    WinningMoves moves{toDecimal(analysis.winning(player).count()), {}};
    for (const SumMove& move : analysis.winning(player).page(0, limit)) {
        moves.first.push_back({analysis.position().termOf(cellOf(move)), spell(analysis.position(), move)});
    }
    return moves;
}

}  // namespace

Report analyze(std::string_view position, std::size_t moveLimit) {
    return withStandardErrors([&] {
        const Analysis analysis(parsePosition(position));
        return Report{analysis.valueText().value_or(""), toLetter(analysis.outcome()),
                      movesOf(analysis, Player::Left, moveLimit), movesOf(analysis, Player::Right, moveLimit)};
    });
}

std::string compare(std::string_view a, std::string_view b) {
    return withStandardErrors([&] { return toText(compareAny(parsePosition(a), parsePosition(b))); });
}

}  // namespace nimscope
