#pragma once

#include <exception>
#include <functional>

#include "model/public/own/item_lists.h"
#include "model/values/player.h"

namespace nimscope::own {

class OptionList;

// All that a program says about its game.
struct Rules {
    std::string name;
    bool impartial = false;
    // The program's own code, which may throw anything, and may call the library. So no lock is held while it runs.
    std::function<void(const Items& state, Player player, OptionList& list)> addOptions;
};

// Where one player's moves in one cell lead, in the order given. Filling it answers to the thread's JobScope.
class OptionList {
public:
    enum class Names : std::uint8_t { Dropped, Kept };

    explicit OptionList(Names names) : keepsNames_(names == Names::Kept) {}

    // Replaces what it holds with the answer of the rules.
    void fill(const Rules& rules, StateView cell, Player player);
    void add(std::span<const Items> parts, std::string_view name);

    [[nodiscard]] std::size_t size() const { return ends_.size(); }
    // Returns the cells that the move leaves.
    [[nodiscard]] StateView operator[](std::size_t index) const;
    // Only for a list that keeps names.
    [[nodiscard]] const std::string& nameOf(std::size_t index) const { return names_[index]; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    static constexpr std::size_t bytesPerCheck = 4096;

    void check();

    bool keepsNames_;
    State cells_;
    std::vector<std::size_t> ends_;
    std::vector<std::string> names_;
    std::size_t bytes_ = 0;
    std::size_t nextCheck_ = 0;
    std::exception_ptr failure_;
};

}  // namespace nimscope::own
