#pragma once

#include <lua.hpp>

#include "model/boards/scripted/items.h"

// States as a script sees them. These functions may raise Lua's errors, so Lua must have called their caller.
namespace nimscope {

// Pushes each count, or the one list, word or grid. Returns how many values that is.
int pushState(lua_State* lua, ItemsView items, StateType::Kind kind);

// `negatives` says whether it may be below 0.
[[nodiscard]] Item itemAt(lua_State* lua, int index, bool negatives = true);
// Copies the list, word or grid at that index of the stack into `room`, and returns the part of it that is used.
[[nodiscard]] ItemsView stateAt(lua_State* lua, int index, StateType::Kind kind, std::span<Item> room);

}  // namespace nimscope
