#include "model/scripts/lua_states.h"

#include <algorithm>

#include "model/scripts/sandbox.h"

namespace nimscope {
namespace {

using Kind = StateType::Kind;

void pushWord(lua_State* lua, ItemsView letters) {
    luaL_Buffer word;
    std::ranges::transform(letters, luaL_buffinitsize(lua, &word, letters.size()),
                           [](Item letter) { return static_cast<char>(letter); });
    luaL_pushresultsize(&word, letters.size());
}

void pushGrid(lua_State* lua, ItemsView grid) {
    lua_createtable(lua, static_cast<int>(std::ranges::count(grid, rowEnd)), 0);
    for (int row = 1; !grid.empty(); ++row) {
        const auto length = static_cast<int>(std::ranges::find(grid, rowEnd) - grid.begin());
        lua_createtable(lua, length, 0);
        for (int column = 0; column < length; ++column) {
            const auto letter = static_cast<char>(grid[column]);
            lua_pushlstring(lua, &letter, 1);
            lua_rawseti(lua, -2, column + 1);
        }
        lua_rawseti(lua, -2, row);
        grid = grid.subspan(length + 1);
    }
}

// Returns the length of the string or the table at `index`, which must fit in the room with `more` after it.
std::size_t fittingLength(lua_State* lua, int index, std::span<Item> room, std::size_t more = 0) {
    const lua_Unsigned length = lua_rawlen(lua, index);
    if (length + more > room.size()) {
        luaL_error(lua, "a list, a word or a grid can have at most %d items",
                   static_cast<int>(limits::scriptItems));
    }
    return length;
}

std::size_t copyWord(lua_State* lua, int index, std::span<Item> room) {
    const std::size_t length = fittingLength(lua, index, room);
    const char* letters = lua_tostring(lua, index);
    for (std::size_t place = 0; place < length; ++place) {
        room[place] = static_cast<unsigned char>(letters[place]);
        if (!isLetterItem(room[place])) {
            luaL_error(lua, "a letter must be one of ASCII that can be printed, but this is byte %d",
                       static_cast<int>(room[place]));
        }
    }
    return length;
}

// A row may also be a string.
std::size_t copyRow(lua_State* lua, int index, std::span<Item> room) {
    const std::size_t length = fittingLength(lua, index, room, 1);
    room[length] = rowEnd;
    if (lua_type(lua, index) == LUA_TSTRING) {
        return copyWord(lua, index, room) + 1;
    }
    if (!lua_istable(lua, index)) {
        luaL_error(lua, "each row of a grid must be a list of letters, but this is a %s",
                   luaL_typename(lua, index));
    }
    for (std::size_t column = 0; column < length; ++column) {
        if (lua_rawgeti(lua, index, static_cast<lua_Integer>(column) + 1) != LUA_TSTRING ||
            lua_rawlen(lua, -1) != 1) {
            luaL_error(lua, "each square of a grid must be a string of one letter, but this is %s",
                       luaL_tolstring(lua, -1, nullptr));
        }
        copyWord(lua, -1, room.subspan(column));
        lua_pop(lua, 1);
    }
    return length + 1;
}

}  // namespace

int pushState(lua_State* lua, ItemsView items, Kind kind) {
    if (kind == Kind::Counts) {
        for (const Item count : items) {
            lua_pushinteger(lua, count);
        }
        return static_cast<int>(items.size());
    }
    if (kind == Kind::Word) {
        pushWord(lua, items);
    } else if (kind == Kind::Grid) {
        pushGrid(lua, items);
    } else {
        lua_createtable(lua, static_cast<int>(items.size()), 0);
        for (lua_Integer place = 0; const Item item : items) {
            lua_pushinteger(lua, item);
            lua_rawseti(lua, -2, ++place);
        }
    }
    return 1;
}

Item itemAt(lua_State* lua, int index, bool negatives) {
    // From here on a float may have been rounded, and only looks whole.
    constexpr Item exactFloats = Item{1} << 53U;
    constexpr auto most = static_cast<Item>(limits::count);
    int whole = 0;
    const Item item = lua_tointegerx(lua, index, &whole);
    if (whole == 0 || item > most || item < (negatives ? -most : 0) ||
        (std::abs(item) >= exactFloats && lua_isinteger(lua, index) == 0)) {
        luaL_error(lua, "a count must be a whole number from %s to 2*10^18, but this is %s",
                   negatives ? "-2*10^18" : "0", luaL_tolstring(lua, index, nullptr));
    }
    return item;
}

ItemsView stateAt(lua_State* lua, int index, Kind kind, std::span<Item> room) {
    if (lua_type(lua, index) != (kind == Kind::Word ? LUA_TSTRING : LUA_TTABLE)) {
        luaL_error(lua, "a state of this game is a %s, but this is a %s",
                   kind == Kind::Word ? "string" : "list in braces", luaL_typename(lua, index));
    }
    room = room.first(std::min(room.size(), limits::scriptItems));
    std::size_t used = 0;
    if (kind == Kind::Word) {
        used = copyWord(lua, index, room);
    } else {
        const auto length = static_cast<int>(fittingLength(lua, index, room));
        for (int place = 1; place <= length; ++place) {
            lua_rawgeti(lua, index, place);
            if (kind == Kind::Grid) {
                used += copyRow(lua, lua_gettop(lua), room.subspan(used));
            } else {
                room[used++] = itemAt(lua, -1);
            }
            lua_pop(lua, 1);
        }
    }
    if (kind == Kind::Multiset) {
        std::ranges::sort(room.first(used));
    }
    Sandbox::charge(lua, used);
    return room.first(used);
}

}  // namespace nimscope
