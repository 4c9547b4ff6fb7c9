#pragma once

#include <functional>

#include "model/boards/scripted/changes.h"

namespace nimscope {

// Finds the option of a state that a player means by clicking what it changes, in any order.
class MoveFinder {
public:
    // What can be picked at one place.
    struct Target {
        bool open = false;
        bool goes = false;          // some option removes the item
        std::vector<Item> heights;  // that a number may get, rising
    };

    // Where some picks lead. Options are given by their indices, rising.
    struct Lead {
        std::vector<std::size_t> options;   // that have all the picks
        std::vector<std::size_t> simplest;  // those of them that change least besides, for one who stops here
        Change shown;                       // pinned to the picks, if only one is the simplest
        // The picks are at an end, as they leave one option, or some that no other pick could tell apart.
        bool isFinal = false;
    };

    // `byHeight` says that the items are piles, on which a click can tell one new number from another.
    MoveFinder(ItemsView before, StateType::Kind kind, bool byHeight, std::size_t options,
               const std::function<std::vector<Items>(std::size_t option)>& partsOf);

    // The picks must be at different places.
    [[nodiscard]] Lead follow(std::span<const ItemPick> picks) const;
    // Returns what can be picked next, for each place.
    [[nodiscard]] std::vector<Target> targetsAfter(std::span<const ItemPick> picks) const;
    // The options that change nothing which could be clicked, such as a pass.
    [[nodiscard]] const std::vector<std::size_t>& untouched() const { return untouched_; }

private:
    // One way to see an option. Its touches are in `touches_`.
    struct Way {
        std::size_t option;
        std::size_t start;
        std::size_t size;
    };

    [[nodiscard]] std::span<const Touch> touchesOf(const Way& way) const {
        return std::span(touches_).subspan(way.start, way.size);
    }
    // Calls `visit` with each way that has all the picks, and with the touches that they leave.
    void forEachWay(std::span<const ItemPick> picks,
                    const std::function<void(const Way&, const Change& rest)>& visit) const;
    [[nodiscard]] bool looksSame(const Touch& one, const Touch& other) const;
    [[nodiscard]] bool isPartOf(const Way& part, const Way& whole) const;
    [[nodiscard]] bool nests() const;

    std::size_t places_;
    bool hasNumbers_;
    bool byHeight_;
    std::vector<Touch> touches_;
    std::vector<Way> ways_;
    std::vector<std::size_t> untouched_;
    // Each option is the least change that has some one item in it, as in Chomp. Then a click means that option.
    bool oneClick_ = false;
};

}  // namespace nimscope
