#pragma once

#include "model/solve/misere/parts.h"

namespace nimscope::misere {

// Returns a sorted sum with one copy of `part` replaced by `option`.
[[nodiscard]] Ids replaced(IdsView sum, Id part, IdsView option);
// Returns the sorted sum that has so many copies of each part.
[[nodiscard]] Ids sumOf(const std::map<Id, Count>& census);

// Plays sums out under misère play. It remembers each sum, in whatever order its parts stand, and leaves one at
// its first winning move. It goes on where an attempt has left off.
class Search : Pinned {
public:
    // A Nim heap past this is not played out, if the rest of the sum is impartial.
    static constexpr Count largeHeap = 64;

    Search(Parts& parts, bool impartial) : parts_(parts), impartial_(impartial), sums_(parts.effort()) {}

    [[nodiscard]] bool winsFirst(const Ids& sum, Player player);
    // Returns the misère value of an impartial sum.
    [[nodiscard]] std::uint64_t valueOf(const Ids& sum);
    // The number of sums that it has met.
    [[nodiscard]] std::size_t size() const { return sums_.size(); }

private:
    enum class Finding : std::uint8_t { Unknown, Open, Win, Loss };

    struct Frame {
        Id sum;
        Player player;
        std::size_t place = 0;   // of the part that is being tried
        std::size_t option = 0;  // the next one to try there
        bool canMove = false;
    };

    Finding& findingOf(Id sum, Player player) { return sums_.note(sum)[impartial_ ? 0 : indexOf(player)]; }
    Id idOf(Ids sum);
    std::optional<Id> nextOption(Frame& frame);
    bool playOut(Id sum, Player player);
    void advance();

    Parts& parts_;
    bool impartial_;
    ListTable<Id, std::array<Finding, 2>> sums_;
    std::vector<Frame> line_;  // the line of play that is being tried
    std::size_t longestLine_ = 0;
};

}  // namespace nimscope::misere
