#pragma once

#include "model/patterns/survey.h"
#include "model/scripts/sandbox.h"

namespace nimscope {

// A user's Lua expression in a subject's counts and parameters, in a sandbox of its own. A lone count is also n.
class Expression : Pinned {
public:
    enum class Gives : std::uint8_t { Number, Truth };

    // The subject and the job must outlive it. Throws Error.
    Expression(const std::string& text, Gives gives, const Subject& subject, const Job& job);

    // Returns a whole number, or "true" or "false". Throws Error, which names the case.
    [[nodiscard]] std::string at(const Case& asked);

private:
    static int addHelpers(lua_State* lua);
    static int evaluate(lua_State* lua);
    [[nodiscard]] std::string takeResult();

    Sandbox sandbox_;
    Gives gives_;
    const Subject& subject_;
    const Job& job_;
    const Case* asked_ = nullptr;
};

}  // namespace nimscope
