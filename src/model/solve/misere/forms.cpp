#include "model/solve/misere/forms.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace nimscope::misere {
namespace {

constexpr Id emptyGame = 0;

}  // namespace

void Genus::trim() {
    while (misere.size() > 2 && misere.back() == misere[misere.size() - 3]) {
        misere.pop_back();
    }
}

std::string Genus::text() const {
    if (kind != Kind::Wild) {
        return kind == Kind::NimHeap ? std::to_string(normal) : fmt::format("{}^{}", normal, misere[0]);
    }
    return fmt::format("{}^{}", normal, fmt::join(misere, std::ranges::max(misere) > 9 ? "," : ""));
}

Forms::Forms(Parts& parts) : parts_(parts), forms_(parts.effort()), sums_(parts.effort()) { forms_.idOf({}); }

// The further options must all be reversible, and a game can only equal the empty one if its mover wins.
bool Forms::reducesTo(IdsView options, Id simpler) const {
    const IdsView kept = forms_[simpler];
    return std::ranges::includes(options, kept) &&
           std::ranges::all_of(options,
                               [&](Id option) {
                                   return std::ranges::binary_search(kept, option) ||
                                          std::ranges::binary_search(forms_[option], simpler);
                               }) &&
           (simpler != emptyGame ||
            std::ranges::any_of(options, [&](Id option) { return forms_.note(option).losing; }));
}

Id Forms::simplest(Ids options) {
    makeSet(options);
    if (options.empty()) {
        return emptyGame;
    }
    // If any option is reversible, the newest one is.
    for (const Id simpler : forms_[options.back()]) {
        parts_.effort().spend(1);
        if (reducesTo(options, simpler)) {
            return simpler;
        }
    }
    const Id form = forms_.idOf(options);
    if (Facts& facts = forms_.note(form); facts.birthday == 0) {
        facts.losing = true;
        for (const Id option : options) {
            facts.birthday = std::max(facts.birthday, forms_.note(option).birthday + 1);
            facts.losing = facts.losing && !forms_.note(option).losing;
            facts.nimHeap = facts.nimHeap && forms_.note(option).nimHeap;
        }
        facts.nimHeap = facts.nimHeap && facts.birthday == options.size();
    }
    // That bounds every recursion here.
    if (forms_.note(form).birthday > limits::depth / 2) {
        Effort::giveUp();
    }
    return form;
}

Id Forms::add(Id a, Id b) {
    if (a == emptyGame || b == emptyGame) {
        return std::max(a, b);
    }
    const Id key = sums_.idOf(std::array{std::min(a, b), std::max(a, b)});
    if (sums_.note(key).id == noId) {
        Ids options;
        std::ranges::transform(forms_[a], std::back_inserter(options), [&](Id option) { return add(option, b); });
        std::ranges::transform(forms_[b], std::back_inserter(options), [&](Id option) { return add(a, option); });
        sums_.note(key).id = simplest(std::move(options));
    }
    return sums_.note(key).id;
}

Id Forms::formOf(IdsView sum) {
    Id form = emptyGame;
    for (const Id part : sum) {
        form = add(form, ofPart_[part]);
    }
    return form;
}

Id Forms::formOf(const Position& position) {
    const auto isDone = [this](Id part) { return part < ofPart_.size() && ofPart_[part] != noId; };
    const auto finish = [this](Id part) {
        Ids options;
        for (const Id option : parts_.options(part, Player::Left)) {
            options.push_back(formOf(parts_.sum(option)));
        }
        ofPart_.resize(parts_.size(), noId);
        ofPart_[part] = simplest(std::move(options));
        return true;
    };
    Id form = emptyGame;
    forEachPart(position, [&](const Component& game, CellRef cell) {
        const Id part = parts_.partAt(game, cell.cell);
        parts_.walk(part, isDone, finish);
        form = add(form, ofPart_[part]);
    });
    return form;
}

// In the wide sense of "Winning Ways", chapter 13: the tame options alone give it the genus of a Nim position, and
// each wild option can be answered by moves to tame games with its SG value and with its misère value.
bool Forms::isTame(Id form, const Genus& genus) const {
    if (genus.normal != genus.misere[0] && genus.normal + genus.misere[0] != 1) {
        return false;
    }
    const auto tameValues = [this](Id game) {
        std::array<std::vector<std::uint64_t>, 2> values;
        for (const Id option : forms_[game]) {
            if (const Genus& next = *forms_.note(option).genus; next.kind != Genus::Kind::Wild) {
                values[0].push_back(next.normal);
                values[1].push_back(next.misere[0]);
            }
        }
        return values;
    };
    const auto isAnswered = [&](Id option) {
        if (forms_.note(option).genus->kind != Genus::Kind::Wild) {
            return true;
        }
        const auto [normal, misere] = tameValues(option);
        return std::ranges::count(normal, genus.normal) > 0 && std::ranges::count(misere, genus.misere[0]) > 0;
    };
    const auto [normal, misere] = tameValues(form);
    return mexOf(normal) == genus.normal && mexOf(misere) == genus.misere[0] &&
           std::ranges::all_of(forms_[form], isAnswered);
}

const Genus& Forms::genusOf(Id form) {
    if (forms_.note(form).genus) {
        return *forms_.note(form).genus;
    }
    std::size_t settled = 2;
    std::vector<std::uint64_t> values;
    for (const Id option : forms_[form]) {
        settled = std::max(settled, genusOf(option).misere.size());
        values.push_back(genusOf(option).normal);
    }
    Genus genus{mexOf(values), {}};
    // With one more *2, a move may also change that *2 to *0 or *1.
    for (std::size_t twos = 0; twos <= settled || genus.misere[twos - 1] != genus.misere[twos - 3]; ++twos) {
        values.clear();
        std::ranges::transform(forms_[form], std::back_inserter(values),
                               [&](Id option) { return genusOf(option).at(twos); });
        if (twos > 0) {
            values.insert(values.end(), {genus.misere.back(), genus.misere.back() ^ 1U});
        }
        parts_.effort().spend(1 + (values.size() / 4), sizeof(std::uint64_t));
        genus.misere.push_back(values.empty() ? 1 : mexOf(values));
    }
    genus.trim();
    if (forms_.note(form).nimHeap) {
        genus.kind = Genus::Kind::NimHeap;
    } else if (isTame(form, genus)) {
        genus.kind = Genus::Kind::Tame;
    }
    return forms_.note(form).genus.emplace(std::move(genus));
}

std::optional<std::string> Forms::textOf(Id form, std::size_t room) const {
    if (forms_.note(form).nimHeap) {
        return '*' + std::to_string(forms_[form].size());
    }
    // Ids depend on the order of the work, so the options are put in an order that does not.
    std::vector<std::pair<std::size_t, std::string>> options;
    for (const Id option : forms_[form]) {
        std::optional<std::string> text = room > 2 ? textOf(option, room - 2) : std::nullopt;
        if (!text || text->size() + 2 > room) {
            return std::nullopt;
        }
        room -= text->size() + 2;
        options.emplace_back(forms_.note(option).birthday, std::move(*text));
    }
    std::ranges::sort(options);
    return fmt::format("{{{}}}", fmt::join(options | std::views::values, ", "));
}

}  // namespace nimscope::misere
