#pragma once

#include <exception>
#include <functional>
#include <lua.hpp>
#include <string>

#include "model/scripts/c_locale.h"
#include "model/scripts/script.h"
#include "model/support/job.h"

namespace nimscope {

// The time that some work on scripts may take.
struct Allowance {
    std::chrono::milliseconds length;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

// A Lua state that can reach nothing outside itself, with capped memory. One thread at a time may use it.
// Lua's errors jump over C++ frames, so no object with a destructor may be alive across a call that can fail.
class Sandbox : Pinned {
public:
    // While one exists, the sandbox's code is held to the job, and to its budget for scripts from now on.
    // Its thread then has the C locale, which Lua follows when it compares strings or reads and writes numbers.
    class Watch : Pinned {
    public:
        // `context` ends the message about a used-up budget. An allowance takes the place of the budget's time.
        Watch(Sandbox& sandbox, const Job& job, std::function<Message()> context,
              std::optional<Allowance> allowance = {});
        ~Watch();

        // Throws if the job is cancelled or out of time.
        void check(int line) const;
        [[nodiscard]] ScriptError outOfMemory(int line) const;

    private:
        Sandbox& sandbox_;
        const Job& job_;
        std::function<Message()> context_;
        Allowance allowance_;
        CLocale locale_;
    };

    // Lua's count hook can stop any code, but slows every instruction. A metered call runs without it for as long
    // as the work that it has announced is small.
    enum class Pace : std::uint8_t { Hooked, Metered };

    // `name` is what errors call the code. Those in an expression name no line.
    explicit Sandbox(std::string name, bool isExpression = false);
    ~Sandbox();

    [[nodiscard]] lua_State* lua() const { return lua_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    // The line of the script that is running, or 0.
    [[nodiscard]] int line() const;
    [[nodiscard]] ScriptError errorAt(int line, Message cause, Error::Kind kind = Error::Kind::BadInput) const;

    // These need a Watch, and throw ScriptError or Cancelled.
    // Pushes source text as a function. Binary chunks are refused.
    void load(std::string_view source);
    // The same, but its functions can then be called with Pace::Metered.
    void loadMetered(std::string_view source);
    // Calls the function that lies below its arguments on the stack.
    // `given` says what the arguments are, in an error's text.
    bool call(int arguments, int results, const std::function<std::string()>& given = {}, Pace pace = Pace::Hooked);
    // Makes what is on the stack now outlast the calls that fail.
    void holdStack() { held_ = lua_gettop(lua_); }
    // Whether the last error may name too early a line, which the same call with Pace::Hooked would get right.
    [[nodiscard]] bool lineIsUnsure() const { return lineIsUnsure_; }

    // From a C function that Lua has called: keeps what is being thrown, for call() to throw again. The
    // function must then raise a Lua error, which the script cannot catch.
    static void keepException(lua_State* lua);
    // Likewise, but call() then simply returns false. This function raises the error.
    static int endCall(lua_State* lua);
    // From a C function that loops: accounts for so many steps, and raises the error if the script must stop.
    static void charge(lua_State* lua, std::size_t steps);
    // For the C functions of whoever owns the sandbox.
    void* owner = nullptr;
    Script::Printer printer;

    // A metered loop that does nothing but offer options may take its turns in either order. One that is very long
    // sets `metLongLoop`, and runs from its end if `backwards` is set.
    bool backwards = false;
    bool metLongLoop = false;
    [[nodiscard]] static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

private:
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize);
    static int openLibraries(lua_State* lua);
    static int protectedCall(lua_State* lua);
    static int noteLine(lua_State* lua);
    static int meter(lua_State* lua);
    static int meterOrderFree(lua_State* lua);
    static int callHooked(lua_State* lua);
    static void lookAtClock(lua_State* lua, lua_Debug* event);
    void checkIfDue();
    void setHook();
    void refuel();
    // A bound on the cost of one instruction or library call, in bytes walked.
    [[nodiscard]] std::size_t slowestStep() const;
    [[noreturn]] void fail(int status, const std::string& given);

    std::string name_;
    bool isExpression_;
    std::size_t bytes_ = 0;
    std::size_t longestString_ = 0;  // that it has ever held
    std::size_t mostBytes_ = 0;
    std::size_t mostBytesOfAll_ = 0;
    bool hooked_ = false;
    std::size_t pacedStep_ = 0;  // slowestStep() when the hook was last set or the fuel filled
    std::size_t tokens_ = 0;     // of the metered source, or 0 if every call needs the hook
    double fuel_ = 0;            // the calls and turns of loops that may still run without the hook
    double lowFuel_ = 0;
    bool lineIsUnsure_ = false;
    bool ending_ = false;
    int held_ = 1;
    std::size_t charged_ = 0;
    std::chrono::steady_clock::time_point nextCheck_;
    const Watch* watch_ = nullptr;
    std::exception_ptr stopped_;
    int errorLine_ = 0;
    lua_State* lua_;
};

// Lua source that announces its work ahead, so that it can run without the hook that slows every instruction.
struct MeteredSource {
    // A chunk that takes two functions, the meters, and returns the script as a function. Every line keeps its
    // number. The script calls the first meter wherever code can start to repeat:
    //
    //   meter()                    at the start of a function, and of each turn of a while or a for ... in
    //   meter(first, last, step)   before a numeric for, and it must return the three to use
    //   meter(nil)                 before any other loop
    //
    // It calls the second meter instead before a numeric for whose turns may come in any order.
    std::string text;
    // Of the script, which bounds the work of one call of a function or one turn of a loop.
    std::size_t tokens = 0;
};

// The source must be valid Lua. The result is empty if it uses the names that the meter needs.
[[nodiscard]] std::optional<MeteredSource> metered(std::string_view source);

}  // namespace nimscope
