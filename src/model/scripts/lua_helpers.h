#pragma once

#include <lua.hpp>
#include <span>

namespace nimscope {

// The functions that a script or a formula has at hand, such as min, with and print. They need a Sandbox.
[[nodiscard]] std::span<const luaL_Reg> luaHelpers();

// Makes s[i] a word's letter, as everyone expects. In plain Lua it is nil, and so gives wrong answers in silence.
void letWordsBeIndexed(lua_State* lua);

}  // namespace nimscope
