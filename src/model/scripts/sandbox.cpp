#include "model/scripts/sandbox.h"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "model/scripts/error_hints.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

constexpr const char* chunkName = "=script";
// Enough for the libraries and a small script. Past it, a sandbox also counts against the cap for all of them,
// as a document may bring any number.
constexpr std::size_t freeBytes = 1U << 17U;
std::atomic<std::size_t> bytesOfAll = 0;
// One instruction or library call can walk all of a sandbox's memory. So the more that is, the fewer of them may
// run between two looks at the clock.
constexpr std::size_t bytesWalkedPerLook = 1U << 28U;
constexpr std::size_t walksPerStringByte = 64;  // to compare a string of zero bytes is that slow
// Metered code may do more, as it runs no loop in the library and pays for every token of the script at each turn.
constexpr std::size_t bytesWalkedPerFuelling = std::size_t{1} << 35U;
constexpr std::size_t longestStride = 1000;
constexpr std::chrono::milliseconds checkInterval(10);

// Only what is listed stays. A loop inside a library function cannot be interrupted, so patterns go, and
// the other loops get a bound. Metatables go too: a finalizer would run with no watch on it.
// The guards see only locals: with _ENV gone, a use of a global that a script could replace is an error.
constexpr std::string_view prelude = R"lua(
local _G, math, string, table = _G, math, string, table
local error, pairs, select, tonumber, type = error, pairs, select, tonumber, type
local _ENV = nil
local function keepOnly(library, names)
  for name in pairs(library) do
    if not names:find(" " .. name .. " ", 1, true) then library[name] = nil end
  end
end
local longest = 1000000
local function bounded(library, name, size)
  local plain = library[name]
  library[name] = function(...)
    if size(...) > longest then error(name .. " is limited to " .. longest .. " items", 2) end
    return plain(...)
  end
end
local function length(list) return type(list) == "table" and #list or 0 end
bounded(table, "insert", function(list, ...) return select("#", ...) > 1 and length(list) or 0 end)
bounded(table, "remove", function(list, place) return place and length(list) or 0 end)
bounded(string, "rep", function(_, times) return tonumber(times) or 0 end)
local sort = table.sort
local function less(a, b) return a < b end
function table.sort(list, before)
  return sort(list, function(a, b) return (before or less)(a, b) end)
end
math.random, math.randomseed = nil, nil
keepOnly(table, " concat insert pack remove sort unpack ")
keepOnly(_G, " _G assert error ipairs math next pairs pcall select string table tonumber tostring type ")
for _, name in pairs{"dump", "gmatch", "gsub", "match", "pack", "packsize", "unpack", "find"} do string[name] = nil end
)lua";

}  // namespace

int Sandbox::line() const {
    lua_Debug frame{};
    for (int level = 0; level < 20 && lua_getstack(lua_, level, &frame) != 0; ++level) {
        lua_getinfo(lua_, "Sl", &frame);
        if (frame.currentline > 0 && std::strcmp(frame.source, chunkName) == 0) {
            return frame.currentline;
        }
    }
    return 0;
}

ScriptError Sandbox::errorAt(int line, Message cause, Error::Kind kind) const {
    return {kind, name_, isExpression_ ? 0 : line, std::move(cause)};
}

Sandbox::Watch::Watch(Sandbox& sandbox, const Job& job, std::function<Message()> context,
                      std::optional<Allowance> allowance)
    : sandbox_(sandbox),
      job_(job),
      context_(std::move(context)),
      allowance_(allowance ? *allowance : Allowance{job.budget().scriptTime}) {
    sandbox.watch_ = this;
    sandbox.mostBytes_ = job.budget().bytes() / 4;
    sandbox.mostBytesOfAll_ = job.budget().bytes() / 2;
    sandbox.nextCheck_ = std::chrono::steady_clock::now() + checkInterval;
    sandbox.setHook();
}

Sandbox::Watch::~Watch() {
    sandbox_.hooked_ = false;
    lua_sethook(sandbox_.lua_, nullptr, 0, 0);
    sandbox_.watch_ = nullptr;
}

void Sandbox::Watch::check(int line) const {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - allowance_.start;
    if (spent >= allowance_.length) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(allowance_.length).count();
        throw sandbox_.errorAt(line, phrase("Error", "the %1 s allowed are used up: %2").with(seconds, context_()),
                               Error::Kind::Budget);
    }
    job_.report(static_cast<std::size_t>(1000 * (spent / allowance_.length)), 1000);
}

ScriptError Sandbox::Watch::outOfMemory(int line) const {
    return sandbox_.errorAt(line, phrase("Script", "the memory allowed is used up: %1").with(context_()),
                            Error::Kind::Budget);
}

std::size_t Sandbox::slowestStep() const { return bytes_ + (walksPerStringByte * longestString_); }

void Sandbox::setHook() {
    hooked_ = true;
    pacedStep_ = slowestStep();
    lua_sethook(lua_, lookAtClock, LUA_MASKCOUNT,
                static_cast<int>(std::clamp<std::size_t>(bytesWalkedPerLook / slowestStep(), 1, longestStride)));
}

void Sandbox::checkIfDue() {
    if (const auto now = std::chrono::steady_clock::now(); now >= nextCheck_) {
        nextCheck_ = now + checkInterval;
        setHook();
        // Lua calls no handler when memory runs out, so that error names the line that was last seen.
        watch_->check(errorLine_ = line());
    }
}

void Sandbox::lookAtClock(lua_State* lua, lua_Debug* /*event*/) {
    try {
        of(lua).checkIfDue();
        return;
    } catch (...) {
        keepException(lua);
    }
    lua_pushnil(lua);
    lua_error(lua);
}

void Sandbox::charge(lua_State* lua, std::size_t steps) {
    constexpr std::size_t stepsPerLook = 1U << 16U;
    if (Sandbox& sandbox = of(lua); (sandbox.charged_ += steps) > stepsPerLook) {
        sandbox.charged_ = 0;
        lookAtClock(lua, nullptr);
    }
}

// Only between calls, as the loops of a call have paid ahead for turns that are still to come.
void Sandbox::refuel() {
    if (std::chrono::steady_clock::now() >= nextCheck_) {
        // The check waits for the first instruction, so that its error has a line.
        hooked_ = true;
        lua_sethook(lua_, lookAtClock, LUA_MASKCOUNT, 1);
        return;
    }
    const std::size_t turns = bytesWalkedPerFuelling / slowestStep() / tokens_;
    fuel_ = static_cast<double>(turns);
    lowFuel_ = fuel_ / 2;
    pacedStep_ = slowestStep();
    hooked_ = false;
    lua_sethook(lua_, nullptr, 0, 0);
}

int Sandbox::meter(lua_State* lua) {
    Sandbox& sandbox = of(lua);
    const int arguments = lua_gettop(lua);
    double turns = arguments == 0 ? 1 : HUGE_VAL;
    // A loop over floats may never end, and near 2^63 a double cannot count the turns.
    if (arguments >= 3 && lua_isinteger(lua, 1) != 0 && lua_isinteger(lua, 3) != 0) {
        const double first = lua_tonumber(lua, 1);
        const double step = lua_tonumber(lua, 3);
        turns = std::abs(first) < 0x1p52 && step != 0 ? std::max((lua_tonumber(lua, 2) - first) / step, 0.0) + 1
                                                      : turns;
    }
    sandbox.fuel_ -= turns;
    if (!(sandbox.fuel_ >= 0) && !sandbox.hooked_) {
        sandbox.setHook();
    }
    if (arguments > 3) {
        lua_settop(lua, 3);
    }
    return std::min(arguments, 3);
}

int Sandbox::meterOrderFree(lua_State* lua) {
    constexpr Wide longLoop = 4096;
    const int results = meter(lua);
    if (lua_isinteger(lua, 1) == 0 || lua_isinteger(lua, 3) == 0) {
        return results;
    }
    const Wide first = lua_tointeger(lua, 1);
    const Wide step = lua_tointeger(lua, 3);
    Wide last = lua_tointeger(lua, 2);
    if (lua_isinteger(lua, 2) == 0) {
        const double limit = lua_tonumber(lua, 2);
        if (lua_type(lua, 2) != LUA_TNUMBER || !(std::abs(limit) < 0x1p53)) {
            return results;
        }
        last = static_cast<lua_Integer>(step > 0 ? std::floor(limit) : std::ceil(limit));
    }
    // The step must also have a negative.
    if (step > 0 ? last - first < longLoop * step
                 : step == 0 || step == LUA_MININTEGER || last - first > longLoop * step) {
        return results;
    }
    of(lua).metLongLoop = true;
    if (of(lua).backwards) {
        for (const Wide bound : {first + ((last - first) / step * step), first, -step}) {
            lua_pushinteger(lua, static_cast<lua_Integer>(bound));
        }
    }
    return results;
}

// Stands in for a library function that may loop.
int Sandbox::callHooked(lua_State* lua) {
    if (Sandbox& sandbox = of(lua); sandbox.watch_ != nullptr && !sandbox.hooked_) {
        sandbox.setHook();
    }
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void* Sandbox::allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize) {
    auto& sandbox = *static_cast<Sandbox*>(self);
    const bool isString = block == nullptr && oldSize == LUA_TSTRING;
    oldSize = block != nullptr ? oldSize : 0;  // for a new block, Lua passes its type instead
    const std::size_t growth = newSize > oldSize ? std::min(newSize - oldSize, SIZE_MAX / 2) : 0;
    if (growth > 0 && sandbox.bytes_ + growth > freeBytes &&
        (sandbox.bytes_ + growth > sandbox.mostBytes_ || bytesOfAll + growth > sandbox.mostBytesOfAll_)) {
        return nullptr;
    }
    void* resized = nullptr;
    if (newSize == 0) {
        std::free(block);
    } else {
        resized = std::realloc(block, newSize);
    }
    if (resized != nullptr || newSize == 0) {
        sandbox.bytes_ += newSize - oldSize;
        bytesOfAll += newSize - oldSize;
        sandbox.longestString_ = std::max(sandbox.longestString_, isString ? newSize : 0);
    }
    if (sandbox.watch_ != nullptr && growth > 0 && sandbox.slowestStep() > 2 * sandbox.pacedStep_) {
        sandbox.setHook();  // Lua lets its own thread do that at any point.
    }
    return resized;
}

Sandbox::Sandbox(std::string name, bool isExpression)
    : name_(std::move(name)), isExpression_(isExpression), lua_(lua_newstate(allocate, this)) {
    if (lua_ == nullptr) {
        throw std::bad_alloc();
    }
    *static_cast<Sandbox**>(lua_getextraspace(lua_)) = this;
    lua_pushcfunction(lua_, noteLine);  // it stays at the bottom of the stack, for every call
    lua_pushcfunction(lua_, openLibraries);
    if (lua_pcall(lua_, 0, 0, 0) != LUA_OK) {
        lua_close(lua_);
        throw std::bad_alloc();
    }
}

Sandbox::~Sandbox() { lua_close(lua_); }

int Sandbox::openLibraries(lua_State* lua) {
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    for (const auto& [name, open] : {luaL_Reg{LUA_STRLIBNAME, luaopen_string}, {LUA_TABLIBNAME, luaopen_table}}) {
        luaL_requiref(lua, name, open, 1);
        for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
            // These cost no more than the instruction that joins two strings, and words are made of them.
            const std::string_view function = lua_tostring(lua, -2);
            if (function != "sub" && function != "len") {
                lua_pushcclosure(lua, callHooked, 1);
            }
            lua_setfield(lua, -3, lua_tostring(lua, -2));
        }
    }
    lua_pushcfunction(lua, protectedCall);
    lua_pushcclosure(lua, callHooked, 1);
    lua_setglobal(lua, "pcall");
    if (luaL_loadbufferx(lua, prelude.data(), prelude.size(), "=library", "t") != LUA_OK) {
        return lua_error(lua);
    }
    lua_call(lua, 0, 0);
    return 0;
}

// pcall, but for the errors that stop a script.
int Sandbox::protectedCall(lua_State* lua) {
    luaL_checkany(lua, 1);
    const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    if (Sandbox& sandbox = of(lua); status == LUA_ERRMEM && !sandbox.stopped_) {
        sandbox.stopped_ = std::make_exception_ptr(sandbox.watch_->outOfMemory(sandbox.line()));
    }
    if (of(lua).stopped_ || of(lua).ending_) {
        return lua_error(lua);
    }
    luaL_checkstack(lua, 1, nullptr);
    lua_pushboolean(lua, static_cast<int>(status == LUA_OK));
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

int Sandbox::noteLine(lua_State* lua) {
    if (!of(lua).ending_) {
        of(lua).errorLine_ = of(lua).line();
    }
    return 1;
}

void Sandbox::keepException(lua_State* lua) { of(lua).stopped_ = std::current_exception(); }

int Sandbox::endCall(lua_State* lua) {
    of(lua).ending_ = true;
    lua_pushnil(lua);
    return lua_error(lua);
}

void Sandbox::fail(int status, const std::string& given) {
    std::string text = lua_type(lua_, -1) == LUA_TSTRING ? lua_tostring(lua_, -1) : "error";
    lua_settop(lua_, held_);
    // Without a hook, Lua before 5.4.5 does not note where it is when it divides.
    lineIsUnsure_ = !hooked_ && status == LUA_ERRRUN && text.find("attempt to") != std::string::npos;
    if (stopped_) {
        std::rethrow_exception(std::exchange(stopped_, nullptr));
    }
    if (status == LUA_ERRMEM) {
        throw watch_->outOfMemory(errorLine_);
    }
    // Lua's messages begin "script:3: ".
    if (const std::size_t end = text.find(": ");
        end != std::string::npos && (text.starts_with("script:") || text.starts_with("library:"))) {
        std::from_chars(text.data() + std::strlen("script:"), text.data() + end, errorLine_);
        text.erase(0, end + 2);
    }
    const Message cause = userText(excerpt(text, 200) + (given.empty() ? "" : " (" + given + ')'));
    const std::optional<Message> hint = hintAt(text, isExpression_);
    throw errorAt(errorLine_, hint ? phrase("Script", "%1; %2").with(cause, *hint) : cause);
}

// No hook runs in Lua's compiler, which can take quadratic time. So it is fed in pieces, with a check between.
void Sandbox::load(std::string_view source) {
    const auto nextPiece = [](lua_State* lua, void* unread, std::size_t* size) -> const char* {
        auto& rest = *static_cast<std::string_view*>(unread);
        try {
            of(lua).watch_->check(0);
        } catch (...) {
            keepException(lua);
            rest = {};
        }
        const std::string_view piece = rest.substr(0, 1024);
        rest.remove_prefix(piece.size());
        *size = piece.size();
        return piece.data();
    };
    errorLine_ = 0;
    if (const int status = lua_load(lua_, nextPiece, &source, chunkName, "t"); status != LUA_OK || stopped_) {
        fail(status, {});
    }
}

// The source is first compiled as it is, for its errors. It stays so if the meter would pass one of Lua's limits.
void Sandbox::loadMetered(std::string_view source) {
    load(source);
    const std::optional<MeteredSource> rewritten = metered(source);
    if (!rewritten) {
        return;
    }
    try {
        load(rewritten->text);
    } catch (const ScriptError& error) {
        if (error.kind() != Error::Kind::BadInput) {
            throw;
        }
        return load(source);
    }
    lua_pushcfunction(lua_, meter);
    lua_pushcfunction(lua_, meterOrderFree);
    call(2, 1);
    lua_replace(lua_, -2);
    tokens_ = rewritten->tokens;
}

bool Sandbox::call(int arguments, int results, const std::function<std::string()>& given, Pace pace) {
    if (pace == Pace::Metered && tokens_ > 0) {
        if (hooked_ || fuel_ < lowFuel_) {
            refuel();
        }
    } else if (!hooked_) {
        setHook();
    }
    errorLine_ = 0;
    const int status = lua_pcall(lua_, arguments, results, 1);
    if (std::exchange(ending_, false) && !stopped_) {
        lua_pop(lua_, 1);
        return false;
    }
    if (status != LUA_OK) {
        fail(status, given ? given() : "");
    }
    return true;
}

}  // namespace nimscope
