#include "model/solve/outcome/nimber_search.h"

#include <algorithm>

namespace nimscope {
namespace {

// A fact is this flag and a nimber, or a bit for each small nimber that is ruled out.
constexpr unsigned excludable = ProofTable::factBits - 1;
constexpr ProofTable::Fact exact = 1U << excludable;

// A partizan search may keep facts about the same region in the same table.
Fingerprint keyOf(const BoardArena::Region& region) { return region.print + 0x5bd1e9955bd1e995; }

}  // namespace

std::optional<bool> NimberSearch::Knowledge::isWorth(std::uint64_t wanted) const {
    if (nimber) {
        return *nimber == wanted;
    }
    return wanted < excludable && ((excluded >> wanted) & 1U) != 0 ? std::optional(false) : std::nullopt;
}

NimberSearch::Knowledge NimberSearch::knowledgeOf(const Region& region) const {
    const ProofTable::Fact fact = seat_.table().find(keyOf(region));
    return fact >= exact ? Knowledge{fact - exact} : Knowledge{std::nullopt, fact};
}

NimberSearch::Question NimberSearch::ask(const BitPlanes& board, std::uint64_t nimber) {
    const std::size_t first = regions_.size();
    arena_.listRegions(board, regions_);
    for (const Region& region : std::span(regions_).subspan(first)) {
        seat_.table().prefetch(keyOf(region));
    }
    return {first, regions_.size(), nimber};
}

// It also takes out of the question the regions that are known or come in pairs, and puts the largest first.
std::optional<bool> NimberSearch::answerFromTable(Question& question) {
    const auto first = regions_.begin() + static_cast<std::ptrdiff_t>(question.first);
    auto open = first;
    for (const Region region : std::span(first, question.end - question.first)) {
        if (const auto twin = std::ranges::find(first, open, region.print, &Region::print); twin != open) {
            *twin = *--open;
        } else if (const std::optional<std::uint64_t> nimber = knowledgeOf(region).nimber) {
            question.nimber ^= *nimber;
        } else {
            *open++ = region;
        }
    }
    question.end = open - regions_.begin();
    if (open == first) {
        return question.nimber == 0;
    }
    std::iter_swap(first, std::ranges::max_element(first, open, {}, &Region::squares));
    question.difficulty = (4 * first->squares) + first->joins;
    return open == first + 1 ? knowledgeOf(*first).isWorth(question.nimber) : std::nullopt;
}

bool NimberSearch::answer(Question question) {
    for (std::size_t index = question.first + 1; index < question.end; ++index) {
        question.nimber ^= nimberOf(regions_[index]);
    }
    return isWorth(regions_[question.first], question.nimber);
}

bool NimberSearch::hasOptionWorth(const Region& region, std::uint64_t nimber) {
    const std::size_t base = questions_.size();
    options_.clear();
    for (const Player player : std::span(bothPlayers).first(eitherSide_ ? 2 : 1)) {
        arena_.listOptions(region.board, player, options_);
    }
    for (const BoardArena::Option& option : options_) {
        questions_.push_back(ask(option.board, nimber));
    }
    std::size_t open = base;
    for (std::size_t index = base; index < questions_.size(); ++index) {
        const std::optional<bool> known = answerFromTable(questions_[index]);
        if (known == true) {
            return true;
        }
        questions_[open] = questions_[index];
        open += known ? 0 : 1;
    }
    questions_.resize(open);
    std::ranges::sort(std::span(questions_).subspan(base), {}, &Question::difficulty);
    for (std::size_t next = base; next < questions_.size(); ++next) {
        const Question question = questions_[next];
        if (next > base && next < open && seat_.isTaken(regions_[question.first].print)) {
            questions_.push_back(question);
        } else if (answer(question)) {
            return true;
        }
    }
    return false;
}

// A region is worth *n if no smaller nimber is its value, and no move leads to *n.
bool NimberSearch::isWorth(Region region, std::uint64_t nimber) {
    const Knowledge before = knowledgeOf(region);
    if (const std::optional<bool> known = before.isWorth(nimber)) {
        return *known;
    }
    seat_.tick();
    const std::uint64_t start = seat_.positions();
    const std::size_t regions = regions_.size();
    const std::size_t questions = questions_.size();
    const auto reaches = [&](std::uint64_t wanted) {
        seat_.take(region.print);
        const bool found = hasOptionWorth(region, wanted);
        seat_.release(region.print);
        regions_.resize(regions);
        questions_.resize(questions);
        return found;
    };
    std::uint32_t excluded = before.excluded;
    std::uint64_t least = 0;
    for (; least <= nimber && (before.isWorth(least) == false || reaches(least)); ++least) {
        excluded |= least < excludable ? 1U << least : 0;
    }
    seat_.table().store(keyOf(region), least <= nimber ? exact + static_cast<ProofTable::Fact>(least) : excluded,
                        seat_.positions() - start);
    return least == nimber;
}

std::uint64_t NimberSearch::nimberOf(Region region) {
    std::uint64_t nimber = knowledgeOf(region).nimber.value_or(0);
    while (!isWorth(region, nimber)) {
        ++nimber;
    }
    return nimber;
}

std::uint64_t NimberSearch::nimberOf(const BitPlanes& board) {
    Question question = ask(board, 0);
    static_cast<void>(answerFromTable(question));
    for (std::size_t index = question.first; index < question.end; ++index) {
        question.nimber ^= nimberOf(regions_[index]);
    }
    return question.nimber;
}

bool NimberSearch::isWorth(const BitPlanes& board, std::uint64_t nimber) {
    Question question = ask(board, nimber);
    const std::optional<bool> known = answerFromTable(question);
    return known ? *known : answer(question);
}

}  // namespace nimscope
