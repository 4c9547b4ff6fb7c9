#include "model/scripts/script_runner.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/support/limits.h"

namespace nimscope {
namespace {

// From here on a float may have been rounded, and only looks whole.
constexpr Count exactFloats = Count{1} << 53U;

Count countAt(lua_State* lua, int index) {
    int whole = 0;
    const auto count = static_cast<Count>(lua_tointegerx(lua, index, &whole));
    if (whole == 0 || count > limits::count || (count >= exactFloats && lua_isinteger(lua, index) == 0)) {
        luaL_error(lua, "a count must be a whole number from 0 to 2*10^18, but this is %s",
                   luaL_tolstring(lua, index, nullptr));
    }
    return count;
}

// Those of the function at the top of the stack.
std::vector<std::string> parametersOf(lua_State* lua) {
    std::vector<std::string> names;
    while (const char* name = lua_getlocal(lua, nullptr, static_cast<int>(names.size()) + 1)) {
        names.emplace_back(name);
    }
    return names;
}

}  // namespace

std::string toText(const Tuple& state, std::size_t arity) {
    return arity == 1 ? std::to_string(state[0])
                      : fmt::format("({})", fmt::join(std::span(state).first(arity), ","));
}

ScriptRunner::ScriptRunner(const Script& script, const Job& job) : sandbox_(script.name + ".lua") {
    sandbox_.owner = this;
    const Sandbox::Watch watch(sandbox_, job,
                               [] { return phrase("Script", "the script has not finished loading"); });
    lua_pushcfunction(sandbox_.lua(), define);
    sandbox_.call(0, 0);
    sandbox_.loadMetered(script.source);
    sandbox_.call(0, 0);
    lua_pushcfunction(sandbox_.lua(), findFunctions);
    sandbox_.call(0, 2);
    readSignature();
}

template <lua_CFunction offer, int mostArguments>
int ScriptRunner::offerQuickly(lua_State* lua) {
    const Shortcut& shortcut = static_cast<ScriptRunner*>(Sandbox::of(lua).owner)->shortcut_;
    const int parts = lua_gettop(lua);
    if (parts == 0 || parts > mostArguments) {
        return offer(lua);
    }
    std::uint32_t sum = 0;
    for (int part = 1; part <= parts; ++part) {
        int whole = 0;
        const auto count = static_cast<Count>(lua_tointegerx(lua, part, &whole));
        if (whole == 0 || count >= shortcut.values.size() || shortcut.values[count] >= Shortcut::firstUnknown) {
            return offer(lua);
        }
        sum ^= shortcut.values[count];
    }
    shortcut.marks[sum] = shortcut.stamp;
    return 0;
}

int ScriptRunner::define(lua_State* lua) {
    lua_register(lua, "move", (offerQuickly<move, 1>));
    lua_register(lua, "split", (offerQuickly<split, mostParts>));
    return 0;
}

// Returns Left's function and Right's, or nothing if the script does not have just one of the two kinds.
int ScriptRunner::findFunctions(lua_State* lua) {
    ScriptRunner& runner = *static_cast<ScriptRunner*>(Sandbox::of(lua).owner);
    const bool moves = lua_getglobal(lua, "moves") == LUA_TFUNCTION;
    const bool left = lua_getglobal(lua, "left") == LUA_TFUNCTION;
    const bool right = lua_getglobal(lua, "right") == LUA_TFUNCTION;
    if (moves ? left || right : !left || !right) {
        return 0;
    }
    runner.signature_.impartial = moves;
    for (int side = 0; side < 2; ++side) {
        lua_pushvalue(lua, moves ? 1 : 2 + side);
        lua_pushvalue(lua, -1);
        runner.functions_[side] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    return 2;
}

void ScriptRunner::readSignature() {
    lua_State* lua = sandbox_.lua();
    if (lua_isnil(lua, -1)) {
        throw sandbox_.errorAt(
            0, phrase("Script",
                      "a script must define either the function moves, or both left and right, and not as local"));
    }
    for (int side = 0; side < 2; ++side) {
        const std::vector<std::string> others = std::exchange(signature_.counts, parametersOf(lua));
        lua_Debug function{};
        lua_getinfo(lua, ">Su", &function);
        arity_ = signature_.arity();
        if (arity_ == 0 || arity_ > Tuple().size() || function.isvararg != 0 ||
            (side == 1 && arity_ != others.size())) {
            throw sandbox_.errorAt(function.linedefined,
                                   phrase("Script", "a state has one to four counts, so moves must take that many; "
                                                    "left and right must take equally many"));
        }
    }
}

ScriptRunner& ScriptRunner::offering(lua_State* lua, const char* function) {
    ScriptRunner& runner = *static_cast<ScriptRunner*>(Sandbox::of(lua).owner);
    if (runner.taker_ == nullptr) {
        luaL_error(lua, "%s can be called only from moves, left or right", function);
    }
    return runner;
}

int ScriptRunner::hand(lua_State* lua, std::size_t parts) {
    try {
        ScriptRunner& runner = *static_cast<ScriptRunner*>(Sandbox::of(lua).owner);
        runner.taker_->take({runner.parts_.data(), parts});
        return 0;
    } catch (...) {
        Sandbox::keepException(lua);
    }
    return lua_error(lua);
}

int ScriptRunner::move(lua_State* lua) {
    ScriptRunner& runner = offering(lua, "move");
    const auto arity = static_cast<int>(runner.arity_);
    if (lua_gettop(lua) != arity) {
        return luaL_error(lua, "move takes as many counts as a state has, which is %d, but got %d", arity,
                          lua_gettop(lua));
    }
    for (int index = 0; index < arity; ++index) {
        runner.parts_[0][index] = countAt(lua, index + 1);
    }
    return hand(lua, 1);
}

int ScriptRunner::split(lua_State* lua) {
    ScriptRunner& runner = offering(lua, "split");
    const int parts = lua_gettop(lua);
    const auto arity = static_cast<int>(runner.arity_);
    if (parts == 0 || parts > mostParts) {
        return luaL_error(lua, "split takes from 1 to %d states, but got %d", mostParts, parts);
    }
    for (int part = 1; part <= parts; ++part) {
        Tuple& state = runner.parts_[part - 1];
        if (arity == 1 && !lua_istable(lua, part)) {
            state[0] = countAt(lua, part);
            continue;
        }
        if (!lua_istable(lua, part) || lua_rawlen(lua, part) != runner.arity_) {
            return luaL_error(
                lua, "each state in a split must be a table with as many counts as a state has, which is %d",
                arity);
        }
        for (int index = 0; index < arity; ++index) {
            lua_rawgeti(lua, part, index + 1);
            state[index] = countAt(lua, lua_gettop(lua));
            lua_pop(lua, 1);
        }
    }
    return hand(lua, static_cast<std::size_t>(parts));
}

void ScriptRunner::offerOptions(const Tuple& state, Player player, Taker& taker, const Shortcut& shortcut) {
    lua_State* lua = sandbox_.lua();
    taker_ = &taker;
    shortcut_ = shortcut;
    const auto given = [&] {
        std::string counts;
        for (std::size_t index = 0; index < arity_; ++index) {
            counts += fmt::format("{}{} = {}", index > 0 ? ", " : "", signature_.counts[index], state[index]);
        }
        return counts;
    };
    const auto call = [&](Sandbox::Pace pace) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, functions_[indexOf(player)]);
        for (std::size_t index = 0; index < arity_; ++index) {
            lua_pushinteger(lua, static_cast<lua_Integer>(state[index]));
        }
        sandbox_.call(static_cast<int>(arity_), 0, given, pace);
    };
    try {
        call(Sandbox::Pace::Metered);
    } catch (const ScriptError&) {
        if (sandbox_.lineIsUnsure()) {
            call(Sandbox::Pace::Hooked);
        }
        throw;
    }
}

}  // namespace nimscope
