#pragma once

#include "model/scripts/sandbox.h"
#include "model/scripts/signature.h"

namespace nimscope {

// A script that has been loaded into a sandbox, and can be asked about a state. That needs a Watch on the sandbox.
class ScriptRunner : Pinned {
public:
    // Most of the time of a table goes on options whose parts have known SG values. Those need not reach the
    // taker: they set marks[their nim-sum] to the stamp.
    struct Shortcut {
        static constexpr std::uint32_t firstUnknown = UINT32_MAX - 1;

        std::span<const std::uint32_t> values;  // of the states that are one count, by that count
        std::uint64_t* marks;
        std::uint64_t stamp;
    };

    // One option, as it is offered.
    struct Offer {
        std::span<const ItemsView> parts;  // one state, or the several of a split
        Item points;
        std::string_view label;
    };

    class Taker : public Interface {
    public:
        // Returns whether to go on.
        virtual bool take(const Offer& offer) = 0;
    };

    // Runs the script's top level. Parameters that are not given are 2, 3 and so on. Throws ScriptError.
    ScriptRunner(const Script& script, Items parameters, const Job& job, bool printsWhileLoading = false);

    [[nodiscard]] const Signature& signature() const { return signature_; }
    [[nodiscard]] const Items& parameters() const { return parameters_; }
    [[nodiscard]] Sandbox& sandbox() { return *sandbox_; }
    [[nodiscard]] const Sandbox& sandbox() const { return *sandbox_; }

    // Returns false if the taker stopped it. It does not ask whether the game is over.
    bool offerOptions(ItemsView state, Player player, Taker& taker, const Shortcut& shortcut = {});
    // Returns how the game has ended for the player to move, if the script says that it has.
    [[nodiscard]] std::optional<Result> endingAt(ItemsView state, Player player);
    // Returns the whole first state, or nothing if the script says that what is typed is no position.
    [[nodiscard]] std::optional<Items> start(ItemsView typed, const StateType& type);

    bool wantsLabels = false;

private:
    static constexpr int mostParts = 64;
    static constexpr std::size_t roomForItems = 2 * limits::scriptItems;

    // The call that callWithState() is to make.
    struct Call {
        Slot function;
        ItemsView state;
        const StateType* type;
    };

    [[nodiscard]] static ScriptRunner& of(lua_State* lua) {
        return *static_cast<ScriptRunner*>(Sandbox::of(lua).owner);
    }
    static int define(lua_State* lua);
    static int findGlobals(lua_State* lua);
    static int prepare(lua_State* lua);
    static int callWithState(lua_State* lua);
    static int move(lua_State* lua);
    static int split(lua_State* lua);
    static int score(lua_State* lua);
    static int label(lua_State* lua);
    template <lua_CFunction offer, int mostArguments>
    static int offerQuickly(lua_State* lua);
    static int hand(lua_State* lua, std::size_t parts, Item points = 0);
    static ScriptRunner& offering(lua_State* lua, const char* function);
    // Reads the state that fills Lua's stack from `first` on into parts_[0].
    void readState(lua_State* lua, int first, const char* function);
    [[nodiscard]] ItemsView readPart(lua_State* lua, int index, std::span<Item> room) const;
    void load(const Script& script, const Job& job, const LuaTokens& source, bool printing);
    [[nodiscard]] bool givesHelper(std::string_view name) const;
    bool call(const Call& wanted, int results);

    std::unique_ptr<Sandbox> sandbox_;
    Signature signature_;
    Items parameters_;
    const LuaTokens* loading_ = nullptr;
    bool allHelpers_ = false;
    Call call_{};
    Taker* taker_ = nullptr;
    Shortcut shortcut_{};
    std::unique_ptr<Item[]> room_ = std::make_unique_for_overwrite<Item[]>(roomForItems);
    std::array<ItemsView, mostParts> parts_{};
    std::array<char, 200> label_{};
    std::size_t labelSize_ = 0;
};

}  // namespace nimscope
