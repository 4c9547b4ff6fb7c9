#include "model/patterns/expression.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/scripts/lua_helpers.h"
#include "model/scripts/lua_states.h"
#include "model/scripts/sandbox.h"

namespace nimscope {
namespace {

Message stillRunning() { return phrase("Check", "the formula has not returned"); }

constexpr std::string_view textFunctions = R"lua(
local function _TEXT(x, gap)
  if x == nil then error("it has no value", 0) end
  if type(x) ~= "table" and not (gap and type(x) == "string") then return tostring(x) end
  local parts = {}
  for i = 1, #x do parts[i] = _TEXT(x[i], type(x[i]) == "table" and gap or nil) end
  return table.concat(parts, type(x[1]) == "table" and "\n" or gap or type(x[1]) == "string" and "" or " ")
end
local function spaced(x) return _TEXT(x, " ") end
)lua";

}  // namespace

Expression::Expression(const std::string& text, Gives gives, const Subject& subject, const Job& job)
    : sandbox_(std::make_unique<Sandbox>("formula", true)), gives_(gives), subject_(subject), job_(job) {
    sandbox_->owner = this;
    const Sandbox::Watch watch(*sandbox_, job_, stillRunning);
    lua_pushcfunction(sandbox_->lua(), addHelpers);
    sandbox_->call(0, 0);
    std::vector<std::string> names = subject.typed().names;
    const bool isLoneCount = subject.typed().isCounts() && names.size() == 1;
    names.insert(names.end(), subject.parameterNames().begin(), subject.parameterNames().end());
    const bool isText = gives == Gives::Text;
    sandbox_->load(fmt::format("{}{}local {} = ...; return {}", isText ? textFunctions : "",
                               isLoneCount ? "local n = ...; " : "", fmt::join(names, ", "),
                               isText ? "_TEXT(" + text + ')' : text));
    sandbox_->holdStack();
}

Expression::~Expression() = default;

int Expression::addHelpers(lua_State* lua) {
    letWordsBeIndexed(lua);
    for (const luaL_Reg& helper : luaHelpers()) {
        lua_register(lua, helper.name, helper.func);
    }
    return 0;
}

int Expression::evaluate(lua_State* lua) {
    const Expression& self = *static_cast<Expression*>(Sandbox::of(lua).owner);
    const int typed = pushState(lua, self.asked_->typed, self.subject_.typed().kind);
    lua_call(lua, typed + pushState(lua, self.asked_->parameters, StateType::Kind::Counts), 1);
    return 1;
}

std::string Expression::takeResult() {
    lua_State* lua = sandbox_->lua();
    if (gives_ == Gives::Text) {
        std::string text = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
        lua_pop(lua, 1);
        return text;
    }
    int whole = 0;
    const lua_Integer number = lua_tointegerx(lua, -1, &whole);
    const int type = lua_type(lua, -1);
    const bool truth = lua_toboolean(lua, -1) != 0;
    // A float past 2^53 has been rounded, and only looks whole.
    const bool exact = lua_isinteger(lua, -1) != 0 || std::abs(lua_tonumber(lua, -1)) < 0x1p53;
    lua_pop(lua, 1);
    if (gives_ == Gives::Truth) {
        if (type != LUA_TBOOLEAN) {
            throw badInput(phrase("Check", "the condition must be true or false, as n % 2 == 0 is"));
        }
        return truth ? "true" : "false";
    }
    if (type == LUA_TBOOLEAN) {
        throw badInput(phrase(
            "Check", "this is true or false, so check it as the condition under which the player to move loses"));
    }
    if (type != LUA_TNUMBER || whole == 0 || !exact) {
        throw badInput(phrase("Check", "the formula must give a whole number; // divides without a remainder"));
    }
    return std::to_string(number);
}

std::string Expression::at(const Case& asked) {
    const Sandbox::Watch watch(*sandbox_, job_, stillRunning);
    asked_ = &asked;
    try {
        lua_pushcfunction(sandbox_->lua(), evaluate);
        lua_pushvalue(sandbox_->lua(), -2);
        sandbox_->call(1, 1);
        return takeResult();
    } catch (const Error& error) {
        throw Error(error.kind(), phrase("Check", "at %1: %2").with(userText(subject_.show(asked)), error.cause()));
    }
}

}  // namespace nimscope
