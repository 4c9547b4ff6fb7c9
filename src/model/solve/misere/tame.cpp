#include "model/solve/misere/tame.h"

namespace nimscope::misere {

std::optional<TameSum> TameSum::ofOptions(std::span<const TameSum> options) {
    std::vector<std::uint64_t> values(options.size());
    std::ranges::transform(options, values.begin(), &TameSum::nimSum);
    const std::uint64_t normal = mexOf(values);
    std::ranges::transform(options, values.begin(), &TameSum::misereValue);
    const std::uint64_t misere = options.empty() ? 1 : mexOf(values);
    if (normal != misere && normal + misere != 1) {
        return std::nullopt;
    }
    return TameSum{normal, normal == misere ? 1U : 0U};
}

std::optional<TameSum> TameParts::known(Id part) const {
    if (const std::optional<Count> size = parts_.nimSize(part)) {
        return TameSum::ofNimHeap(*size);
    }
    const auto [ruleset, state] = parts_.contentOf(part);
    if (const auto* tame = dynamic_cast<const AlwaysTame*>(ruleset)) {
        return tame->tameSumOf(state);
    }
    return part < known_.size() ? known_[part] : std::nullopt;
}

TameSum TameParts::ofSum(IdsView sum) const {
    TameSum total;
    for (const Id part : sum) {
        total = total + *known(part);
    }
    return total;
}

bool TameParts::finish(Id part) {
    std::vector<TameSum> options;
    for (const Id option : parts_.options(part, Player::Left)) {
        options.push_back(ofSum(parts_.sum(option)));
    }
    parts_.effort().spend(0, sizeof(known_[0]));
    known_.resize(parts_.size());
    known_[part] = TameSum::ofOptions(options);
    return known_[part].has_value();
}

std::optional<TameSum> TameParts::of(Id part) {
    if (!known(part)) {
        parts_.walk(
            part, [this](Id next) { return known(next).has_value(); }, [this](Id next) { return finish(next); });
    }
    return known(part);
}

std::optional<TameSum> TameParts::of(const Component& game, std::size_t cell) {
    const std::optional<Count> size = nimHeapAt(*game.ruleset, *game.state, cell);
    return size ? TameSum::ofNimHeap(*size) : of(parts_.partAt(game, cell));
}

}  // namespace nimscope::misere
