#pragma once

#include "model/solve/outcome/form_facts.h"

namespace nimscope {

// Sums of known values. Numbers, ups and nimbers are added up, and other forms stay apart, as a sum of many may be
// vast. Each sum is held once, so what is learnt about it is kept.
class ValueSums : Pinned {
public:
    using Id = std::uint32_t;
    static constexpr Id zero = 0;

    explicit ValueSums(FormTable& table);

    [[nodiscard]] Id plus(Id sum, FormId form);
    [[nodiscard]] Id plusWhole(Id sum, int number);

    [[nodiscard]] Fingerprint printOf(Id sum) const { return sums_[sum].print; }
    // Returns where play stops if `first` starts, in that player's favour.
    [[nodiscard]] const Span& stopOf(Id sum, Player first) const { return sums_[sum].stops[indexOf(first)]; }
    // Returns whether `first` wins the sum by itself, if that takes no search.
    [[nodiscard]] std::optional<bool> wins(Id id, Player first);
    // Returns the options worth trying, whatever else is added to the sum. The span lasts as long as this object.
    [[nodiscard]] std::span<const Id> options(Id id, Player player);

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Sum {
        FormId leaf = FormTable::zero;
        std::span<const FormId> cores;  // in rising order
        Fingerprint print = 0;
        std::array<Span, 2> stops;
        std::array<std::optional<bool>, 2> wins;
        std::array<std::optional<std::span<const Id>>, 2> options;
    };
    struct Step {
        FormId from;
        FormId to;
    };
    struct PrintHash {
        std::size_t operator()(Fingerprint print) const { return static_cast<std::size_t>(print); }
    };

    Id intern(FormId leaf, std::vector<FormId>& cores);
    void include(FormId form, FormId& leaf, std::vector<FormId>& cores);
    std::array<Span, 2> stopsOf(const Sum& sum);
    std::vector<Step> stepsIn(const Sum& sum, Player player);
    std::span<const std::uint32_t> kept(std::span<const std::uint32_t> items);

    FormTable& table_;
    FormFacts facts_;
    std::deque<Sum> sums_;
    std::pmr::monotonic_buffer_resource store_;
    std::size_t stored_ = 0;
    tsl::robin_map<Fingerprint, Id, PrintHash> ids_;
    tsl::robin_map<std::uint64_t, Id, WordHash> additions_;
    tsl::robin_map<int, FormId> wholes_;
    std::vector<FormId> cores_;  // of the sum that is being made
};

}  // namespace nimscope
