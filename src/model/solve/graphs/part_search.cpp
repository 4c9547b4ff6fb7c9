#include "model/solve/graphs/part_search.h"

#include <algorithm>

namespace nimscope::graphs {

void remember(Memo& memo, const Remains& remains, FormId value, FormTable& table) {
    constexpr std::size_t bucketBytes = sizeof(Memo::value_type) + alignof(Bits);
    // A table that doubles holds both its sizes for a moment.
    if (memo.size() >= 4096 && 2 * memo.size() >= memo.bucket_count()) {
        JobScope::checkMemory(table.bytes() + (2 * memo.bucket_count() * bucketBytes));
    }
    memo.emplace(remains, value);
    table.charge(memo.bucket_count() * bucketBytes);
}

Part::Part(std::vector<std::size_t> chosen, const Adjacency& adjacency) : vertices(std::move(chosen)) {
    if (vertices.size() > partBits) {
        throw pastLimit(phrase("Graph games", "one part of this graph has %1 vertices in play, but the search "
                                              "takes at most %2")
                            .with(vertices.size(), partBits));
    }
    std::ranges::sort(vertices);
    for (const std::size_t vertex : vertices) {
        Bits& bits = neighbours.emplace_back();
        for (const Adjacency::Step step : adjacency[vertex]) {
            const std::optional<std::size_t> index = indexOf(step.vertex);
            bits |= index ? bitOf(*index) : 0;
        }
    }
}

std::optional<std::size_t> Part::indexOf(std::size_t vertex) const {
    const auto found = std::ranges::lower_bound(vertices, vertex);
    if (found == vertices.end() || *found != vertex) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - vertices.begin());
}

std::vector<Part> partsOf(const Adjacency& adjacency, std::vector<bool> chosen) {
    std::vector<Part> parts;
    for (std::size_t first = 0; first < chosen.size(); ++first) {
        JobScope::current().step(first, chosen.size());
        if (!chosen[first]) {
            continue;
        }
        chosen[first] = false;
        std::vector found{first};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const Adjacency::Step step : adjacency[found[next]]) {
                if (chosen[step.vertex]) {
                    chosen[step.vertex] = false;
                    found.push_back(step.vertex);
                }
            }
        }
        parts.emplace_back(std::move(found), adjacency);
        checkSearchLimit(parts.size());
    }
    return parts;
}

void Tally::addPart(FormId value) {
    part_ = table_.valueOf(value);
    sum_.add(part_);
}

void Tally::addMove(Player player, const Move& move, FormId leaves) {
    std::map<Move, Value>& changes = evaluation_.changes[indexOf(player)];
    changes[move] = table_.valueOf(leaves) - part_;
    checkSearchLimit(changes.size());
}

SearchedRuleset::Evaluation Tally::total() && {
    evaluation_.value = std::move(sum_).total(JobScope::current());
    return std::move(evaluation_);
}

}  // namespace nimscope::graphs
