#pragma once

#include "model/scripts/sandbox.h"
#include "model/scripts/script.h"
#include "model/values/player.h"

namespace nimscope {

// What a script's functions say about its game.
struct Signature {
    bool impartial = true;
    std::vector<std::string> counts;  // the names of a state's counts

    [[nodiscard]] std::size_t arity() const { return counts.size(); }
};

// "5", or "(5,1)".
[[nodiscard]] std::string toText(const Tuple& state, std::size_t arity);

// A script that has been loaded into a sandbox, and can be asked for a state's options.
class ScriptRunner {
public:
    // Most of the time of a table goes on options whose parts have known SG values. Those need not reach the
    // taker: they set marks[their nim-sum] to the stamp.
    struct Shortcut {
        static constexpr std::uint32_t firstUnknown = UINT32_MAX - 1;

        std::span<const std::uint32_t> values;  // of the states that are one count, by that count
        std::uint64_t* marks;
        std::uint64_t stamp;
    };

    // Takes each option as it is offered: one state, or the several of a split.
    class Taker : public Interface {
    public:
        virtual void take(std::span<const Tuple> option) = 0;
    };

    // Runs the script's top level. Throws ScriptError.
    ScriptRunner(const Script& script, const Job& job);

    [[nodiscard]] const Signature& signature() const { return signature_; }
    [[nodiscard]] Sandbox& sandbox() { return sandbox_; }
    [[nodiscard]] const Sandbox& sandbox() const { return sandbox_; }
    // It needs a Watch on the sandbox.
    void offerOptions(const Tuple& state, Player player, Taker& taker, const Shortcut& shortcut = {});

private:
    static constexpr int mostParts = 64;

    static int move(lua_State* lua);
    static int split(lua_State* lua);
    template <lua_CFunction offer, int mostArguments>
    static int offerQuickly(lua_State* lua);
    static int define(lua_State* lua);
    static int findFunctions(lua_State* lua);
    static int hand(lua_State* lua, std::size_t parts);
    static ScriptRunner& offering(lua_State* lua, const char* function);
    void readSignature();

    Sandbox sandbox_;
    Signature signature_;
    std::size_t arity_ = 0;
    std::array<int, 2> functions_{};  // Left's and Right's, in Lua's registry
    Taker* taker_ = nullptr;
    Shortcut shortcut_{};
    std::array<Tuple, mostParts> parts_{};
};

}  // namespace nimscope
