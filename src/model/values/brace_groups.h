#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "model/support/scanner.h"

namespace nimscope {

// The options between two runs of bars, and the run that follows them.
template <typename Option>
struct BraceGroup {
    std::vector<Option> options;
    std::size_t bars = 0;
    Scanner barsAt;
};

// Reads from an opening brace to its closing one.
template <typename Option>
std::vector<BraceGroup<Option>> readBraceGroups(Scanner& scanner, const auto& readOption) {
    scanner.expect(U'{');
    std::vector<BraceGroup<Option>> groups;
    do {
        BraceGroup<Option> group{{}, 0, scanner};
        if (scanner.peek() != U'|' && scanner.peek() != U'}') {
            do {
                group.options.push_back(readOption());
            } while (scanner.accept(U','));
        }
        group.barsAt = scanner.here();
        while (scanner.peekAdjacent() == U'|' && scanner.accept(U'|')) {
            ++group.bars;
        }
        groups.push_back(std::move(group));
    } while (groups.back().bars > 0);
    if (!scanner.accept(U'}')) {
        scanner.failExpecting(phrase("Notation", "\",\", \"|\" or \"}\""));
    }
    return groups;
}

// Returns how many of the groups are Left's. The longest run of bars parts them from Right's.
template <typename Option>
std::size_t groupsOfLeft(std::span<const BraceGroup<Option>> groups) {
    if (groups.size() == 1) {
        groups.front().barsAt.failExpecting(phrase("Notation", "\"|\" between Left's options and Right's"));
    }
    const auto parted = groups.first(groups.size() - 1);
    const auto main = std::ranges::max_element(parted, {}, &BraceGroup<Option>::bars);
    if (const auto twin = std::ranges::find(main + 1, parted.end(), main->bars, &BraceGroup<Option>::bars);
        twin != parted.end()) {
        twin->barsAt.fail(
            phrase("Notation", "two runs of bars are equally long; make the main one longer, as in {3||2|1}"),
            twin->bars);
    }
    return static_cast<std::size_t>(main - parted.begin()) + 1;
}

}  // namespace nimscope
