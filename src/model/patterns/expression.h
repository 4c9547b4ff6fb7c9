#pragma once

#include "model/patterns/survey.h"

struct lua_State;

namespace nimscope {

class Sandbox;

// A user's Lua expression in a subject's counts and parameters, in a sandbox of its own. A lone count is also n.
class Expression : Pinned {
public:
    // As text, a list has spaces between its items and a grid a row on each line. spaced() parts letters too.
    enum class Gives : std::uint8_t { Number, Truth, Text };

    // The subject and the job must outlive it. Throws Error.
    Expression(const std::string& text, Gives gives, const Subject& subject, const Job& job);
    ~Expression();

    // Returns a whole number, "true" or "false", or the text. Throws Error, which names the case.
    [[nodiscard]] std::string at(const Case& asked);

private:
    static int addHelpers(lua_State* lua);
    static int evaluate(lua_State* lua);
    [[nodiscard]] std::string takeResult();

    std::unique_ptr<Sandbox> sandbox_;
    Gives gives_;
    const Subject& subject_;
    const Job& job_;
    const Case* asked_ = nullptr;
};

}  // namespace nimscope
