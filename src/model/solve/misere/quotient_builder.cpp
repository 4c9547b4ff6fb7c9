#include "model/solve/misere/quotient_builder.h"

#include <set>

namespace nimscope::misere {
namespace {

// Whether no shorter word than this one, with a letter left out, could be rewritten.
bool hasOnlyShortestParts(const Quotient::Word& word, const std::set<Quotient::Word>& shortest) {
    for (std::size_t place = 0; place < word.size(); ++place) {
        Quotient::Word part = word;
        part.erase(part.begin() + static_cast<std::ptrdiff_t>(place));
        if (!shortest.contains(part)) {
            return false;
        }
    }
    return true;
}

}  // namespace

bool forEachHeapOption(const Ruleset* ruleset, Count heap, const std::function<void(StateView)>& visit) {
    if (ruleset == nullptr) {
        for (Count left = 0; left < heap; ++left) {
            visit({&left, 1});
        }
        return true;
    }
    bool smaller = true;
    State after;
    ruleset->forEachMove({&heap, 1}, Player::Left, [&](const Move& move) {
        after.assign(1, heap);
        ruleset->play(after, move);
        smaller = smaller && std::ranges::all_of(after, [heap](Count left) { return left < heap; });
        if (smaller) {
            visit(after);
        }
    });
    return smaller;
}

bool QuotientBuilder::addHeap(const Ruleset* ruleset, Count heap, std::size_t offset) {
    std::vector<Ids> options;
    const bool smaller = forEachHeapOption(ruleset, heap, [&](StateView heaps) {
        effort_.spend(1, 128);
        Ids& option = options.emplace_back();
        for (const Count left : heaps) {
            option.push_back(kinds_[offset + left]);
        }
    });
    if (!smaller) {
        return false;
    }
    if (const Id kind = aim_ == Aim::Outcomes && solved_ >= firstBorrower_ ? sums_->kindLike(options) : 0;
        kind > 0) {
        kinds_.push_back(kind);
        borrowers_.emplace_back(std::move(options), kind);
    } else {
        kinds_.push_back(sums_->addKind(std::move(options)));
        provedBorrowers_ = 0;
    }
    return true;
}

bool QuotientBuilder::proveBorrowers() {
    for (; provedBorrowers_ < borrowers_.size(); ++provedBorrowers_) {
        if (const auto& [options, kind] = borrowers_[provedBorrowers_]; !sums_->playsLike(options, kind)) {
            firstBorrower_ = solved_ + (solved_ / 4);
            sums_.emplace(effort_);
            kinds_.clear();
            borrowers_.clear();
            solved_ = provedBorrowers_ = 0;
            return false;
        }
    }
    return true;
}

bool QuotientBuilder::reach(std::span<const HeapRange> ranges) {
    std::size_t offset = 0;
    for (const auto& [ruleset, last] : ranges) {
        for (; solved_ <= offset + last; ++solved_) {
            if (kinds_.size() == solved_ && !addHeap(ruleset, solved_ - offset, offset)) {
                return false;
            }
            static_cast<void>(identity());
            if (!proveBorrowers()) {
                return reach(ranges);
            }
        }
        offset += last + 1;
    }
    return true;
}

Ids QuotientBuilder::times(Ids element, Count heap) {
    for (Id& set : element) {
        set = sums_->before(set, kinds_[heap]);
    }
    return element;
}

std::uint64_t QuotientBuilder::valueOf(const Quotient& quotient, Quotient::Element element) {
    Ids sets = identity();
    for (const Id letter : quotient.words[element]) {
        sets = times(std::move(sets), quotient.generators[letter]);
    }
    return static_cast<std::uint64_t>(std::ranges::find_if(sets, [&](Id set) { return sums_->hasEmptySum(set); }) -
                                      sets.begin());
}

// A heap is a generator unless earlier ones make its element.
std::vector<Count> QuotientBuilder::findGenerators() {
    std::vector<Count> generators;
    std::vector<Ids> elements{identity()};
    std::set<Ids> met{elements[0]};
    for (Count heap = 0; heap < kinds_.size(); ++heap) {
        if (met.contains(times(elements[0], heap))) {
            continue;
        }
        generators.push_back(heap);
        for (std::size_t next = 0; next < elements.size(); ++next) {
            if (const Ids product = times(elements[next], heap); met.insert(product).second) {
                elements.push_back(product);
            }
        }
    }
    return generators;
}

Quotient QuotientBuilder::quotient() {
    Quotient quotient;
    quotient.generators = findGenerators();
    quotient.words = {{}};
    std::vector<Ids> sets{identity()};
    std::map<Ids, Quotient::Element> elements{{sets[0], 0}};
    std::set<Quotient::Word> shortest{{}};
    // Words come up by length and then by alphabet, so each element is first met under its least word.
    for (std::size_t element = 0; element < sets.size(); ++element) {
        quotient.isP.push_back(sums_->hasEmptySum(sets[element][0]));
        quotient.timesGenerator.emplace_back();
        for (Id letter = 0; letter < quotient.generators.size(); ++letter) {
            const Ids set = times(sets[element], quotient.generators[letter]);
            const auto [product, fresh] = elements.try_emplace(set, static_cast<Id>(sets.size()));
            quotient.timesGenerator.back().push_back(product->second);
            Quotient::Word word = quotient.words[element];
            word.push_back(letter);
            if (fresh) {
                sets.push_back(set);
                shortest.insert(word);
                quotient.words.push_back(std::move(word));
            } else if (std::ranges::is_sorted(word) && hasOnlyShortestParts(word, shortest)) {
                quotient.relations.push_back({std::move(word), product->second});
            }
        }
    }
    std::ranges::stable_sort(quotient.relations, {}, [](const auto& relation) { return relation.word.back(); });
    for (Count heap = 0; heap < kinds_.size(); ++heap) {
        quotient.heaps.push_back(elements.at(times(sets[0], heap)));
    }
    return quotient;
}

}  // namespace nimscope::misere
