#include "model/scripts/lua_helpers.h"

#include <fmt/format.h>
#include <gmp.h>

#include <numeric>

#include "model/scripts/sandbox.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

// A table with holes can claim any length, so that is checked before a loop over it.
int lengthOf(lua_State* lua, int index) {
    const lua_Unsigned length = lua_rawlen(lua, index);
    if (length > limits::scriptItems) {
        luaL_error(lua, "a list, a word or a grid can have at most %d items",
                   static_cast<int>(limits::scriptItems));
    }
    Sandbox::charge(lua, length + 1);
    return static_cast<int>(length);
}

// Makes a list that is the only argument into as many arguments, and returns their number.
int spreadArguments(lua_State* lua) {
    if (lua_gettop(lua) == 1 && lua_istable(lua, 1)) {
        const int length = lengthOf(lua, 1);
        luaL_checkstack(lua, length + 4, nullptr);
        for (int index = 1; index <= length; ++index) {
            lua_rawgeti(lua, 1, index);
        }
        lua_remove(lua, 1);
    } else {
        Sandbox::charge(lua, lua_gettop(lua));
    }
    return lua_gettop(lua);
}

template <bool greatest>
int extreme(lua_State* lua) {
    const int count = spreadArguments(lua);
    if (count == 0) {
        return luaL_error(lua, "%s needs at least one number, but the list is empty", greatest ? "max" : "min");
    }
    int best = 1;
    for (int index = 1; index <= count; ++index) {
        luaL_checktype(lua, index, LUA_TNUMBER);
        best = lua_compare(lua, greatest ? best : index, greatest ? index : best, LUA_OPLT) != 0 ? index : best;
    }
    lua_pushvalue(lua, best);
    return 1;
}

int pushExact(lua_State* lua, Wide number) {
    if (number > LUA_MAXINTEGER || number < LUA_MININTEGER) {
        return luaL_error(lua, "the result does not fit in 64 bits");
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(number));
    return 1;
}

template <Wide (*combine)(Wide, lua_Integer)>
int fold(lua_State* lua) {
    Wide result = 0;
    for (int index = spreadArguments(lua); index > 0; --index) {
        result = combine(result, luaL_checkinteger(lua, index));
    }
    return pushExact(lua, result);
}

Wide magnitudeOf(Wide number) { return number < 0 ? -number : number; }
Wide plus(Wide sum, lua_Integer item) { return sum + item; }
Wide nimPlus(Wide sum, lua_Integer item) { return sum ^ item; }
Wide commonDivisor(Wide divisor, lua_Integer item) {
    return std::gcd(static_cast<Count>(divisor), static_cast<Count>(magnitudeOf(item)));
}

int absolute(lua_State* lua) {
    if (lua_isinteger(lua, 1) != 0) {
        return pushExact(lua, magnitudeOf(lua_tointeger(lua, 1)));
    }
    lua_pushnumber(lua, std::abs(luaL_checknumber(lua, 1)));
    return 1;
}

// GMP's Baillie-PSW test has no exception below 2^64.
int isPrime(lua_State* lua) {
    const lua_Integer number = luaL_checkinteger(lua, 1);
    Sandbox::charge(lua, 200);
    const auto limb = static_cast<mp_limb_t>(number);
    mpz_t view;
    lua_pushboolean(lua, static_cast<int>(number > 1 && mpz_probab_prime_p(mpz_roinit_n(view, &limb, 1), 1) > 0));
    return 1;
}

// Pushes a copy of a list without the item at `skipped`. The rows of a grid are copied too.
void pushCopy(lua_State* lua, int list, int skipped, bool withRows) {
    const int length = lengthOf(lua, list);
    lua_createtable(lua, length, 0);
    for (int from = 1, to = 0; from <= length; ++from) {
        if (from == skipped) {
            continue;
        }
        if (lua_rawgeti(lua, list, from) == LUA_TTABLE && withRows) {
            pushCopy(lua, lua_gettop(lua), 0, false);
            lua_replace(lua, -2);
        }
        lua_rawseti(lua, -2, ++to);
    }
}

int placeAt(lua_State* lua, int argument, int last) {
    const lua_Integer place = luaL_checkinteger(lua, argument);
    if (place < 1 || place > last) {
        luaL_argerror(lua, argument, lua_pushfstring(lua, "the places run from 1 to %d, not %I", last, place));
    }
    return static_cast<int>(place);
}

// Pushes the word that is the first argument, with `letters` for the one at `place`.
int pushChangedWord(lua_State* lua, std::size_t place, const char* letters) {
    const std::string_view word(lua_tostring(lua, 1), lua_rawlen(lua, 1));
    const std::string_view after = word.substr(std::min(place, word.size()));
    luaL_Buffer changed;
    luaL_buffinit(lua, &changed);
    luaL_addlstring(&changed, word.data(), place - 1);
    luaL_addstring(&changed, letters);
    luaL_addlstring(&changed, after.data(), after.size());
    luaL_pushresult(&changed);
    return 1;
}

int with(lua_State* lua) {
    if (lua_type(lua, 1) == LUA_TSTRING) {
        return pushChangedWord(lua, placeAt(lua, 2, lengthOf(lua, 1) + 1), luaL_checkstring(lua, 3));
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    const int item = std::clamp(lua_gettop(lua), 3, 4);
    luaL_argcheck(lua, !lua_isnoneornil(lua, item), item, "the new item is nil");
    lua_settop(lua, item);
    pushCopy(lua, 1, 0, true);
    const int copy = lua_gettop(lua);
    if (item == 4) {
        lua_rawgeti(lua, copy, placeAt(lua, 2, lengthOf(lua, copy)));
        luaL_argcheck(lua, lua_istable(lua, -1), 1, "only a grid has a row and a column");
    }
    const int place = placeAt(lua, item - 1, static_cast<int>(lua_rawlen(lua, -1)) + 1);
    lua_pushvalue(lua, item);
    lua_rawseti(lua, -2, place);
    lua_settop(lua, copy);
    return 1;
}

int without(lua_State* lua) {
    if (lua_type(lua, 1) == LUA_TSTRING) {
        return pushChangedWord(lua, placeAt(lua, 2, lengthOf(lua, 1)), "");
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    pushCopy(lua, 1, placeAt(lua, 2, lengthOf(lua, 1)), true);
    return 1;
}

// Pushes the item or the letter at a place, or nil.
void pushItem(lua_State* lua, int list, lua_Integer place) {
    if (lua_type(lua, list) != LUA_TSTRING) {
        lua_rawgeti(lua, list, place);
    } else if (place >= 1 && static_cast<lua_Unsigned>(place) <= lua_rawlen(lua, list)) {
        lua_pushlstring(lua, lua_tostring(lua, list) + place - 1, 1);
    } else {
        lua_pushnil(lua);
    }
}

// The library of strings is its upvalue.
int indexWord(lua_State* lua) {
    if (lua_type(lua, 2) == LUA_TNUMBER) {
        pushItem(lua, 1, lua_tointeger(lua, 2));
    } else {
        lua_rawget(lua, lua_upvalueindex(1));
    }
    return 1;
}

// Counts what equals the second argument, or what that function is true of. A grid's rows are gone into.
lua_Integer countIn(lua_State* lua, int list, bool withRows) {
    lua_Integer found = 0;
    for (int place = lengthOf(lua, list); place > 0; --place) {
        pushItem(lua, list, place);
        if (withRows && lua_istable(lua, -1)) {
            found += countIn(lua, lua_gettop(lua), false);
        } else if (lua_isfunction(lua, 2)) {
            lua_pushvalue(lua, 2);
            lua_insert(lua, -2);
            lua_call(lua, 1, 1);
            found += lua_toboolean(lua, -1);
        } else {
            found += lua_rawequal(lua, -1, 2);
        }
        lua_pop(lua, 1);
    }
    return found;
}

int count(lua_State* lua) {
    luaL_argexpected(lua, lua_istable(lua, 1) || lua_type(lua, 1) == LUA_TSTRING, 1, "list, word or grid");
    luaL_argcheck(lua, !lua_isnoneornil(lua, 2), 2, "what to count is nil");
    lua_pushinteger(lua, countIn(lua, 1, true));
    return 1;
}

// Lists are written out, as far as a line has room.
void appendShown(lua_State* lua, int index, int depth, std::string& line) {
    constexpr std::size_t longestLine = 1000;
    if (line.size() > longestLine) {
        return;
    }
    if (lua_istable(lua, index) && depth > 0) {
        const int top = lua_gettop(lua);
        line += '{';
        for (int place = 1; line.size() <= longestLine && lua_rawgeti(lua, index, place) != LUA_TNIL; ++place) {
            line += place > 1 ? ", " : "";
            appendShown(lua, lua_gettop(lua), depth - 1, line);
            lua_settop(lua, top);
        }
        line += '}';
        lua_settop(lua, top);
    } else if (lua_type(lua, index) == LUA_TSTRING) {
        line +=
            std::string_view(lua_tostring(lua, index), std::min<std::size_t>(lua_rawlen(lua, index), longestLine));
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        line += lua_isinteger(lua, index) != 0 ? std::to_string(lua_tointeger(lua, index))
                                               : fmt::format("{:#}", lua_tonumber(lua, index));
    } else if (lua_isboolean(lua, index)) {
        line += lua_toboolean(lua, index) != 0 ? "true" : "false";
    } else {
        line += luaL_typename(lua, index);
    }
}

// Nothing here raises a Lua error while the line is alive.
int print(lua_State* lua) {
    if (!Sandbox::of(lua).printer) {
        return 0;
    }
    Sandbox::charge(lua, 1000);
    try {
        std::string line;
        for (int index = 1, arguments = lua_gettop(lua); index <= arguments; ++index) {
            line += index > 1 && line.size() < 1000 ? "  " : "";
            appendShown(lua, index, 2, line);
        }
        Sandbox::of(lua).printer(excerpt(line, 1000));
        return 0;
    } catch (...) {
        Sandbox::keepException(lua);
    }
    lua_pushnil(lua);
    return lua_error(lua);
}

}  // namespace

void letWordsBeIndexed(lua_State* lua) {
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_getfield(lua, -1, "__index");
    lua_pushcclosure(lua, indexWord, 1);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
}

std::span<const luaL_Reg> luaHelpers() {
    static constexpr std::array helpers{
        luaL_Reg{"min", extreme<false>},      luaL_Reg{"max", extreme<true>}, luaL_Reg{"abs", absolute},
        luaL_Reg{"gcd", fold<commonDivisor>}, luaL_Reg{"isprime", isPrime},   luaL_Reg{"sum", fold<plus>},
        luaL_Reg{"xor", fold<nimPlus>},       luaL_Reg{"count", count},       luaL_Reg{"with", with},
        luaL_Reg{"without", without},         luaL_Reg{"print", print}};
    return helpers;
}

}  // namespace nimscope
