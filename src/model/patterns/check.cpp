#include "model/patterns/check.h"

#include "model/import/tables.h"
#include "model/notation/notation.h"
#include "model/scripts/sandbox.h"
#include "model/solve/analysis.h"
#include "model/solve/table.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

// A Lua expression in n, in a sandbox of its own.
class Expression {
public:
    Expression(const Claim& claim, const Job& job)
        : sandbox_("formula", true), isCondition_(claim.kind == Claim::Kind::ZeroWhen), job_(job) {
        const Sandbox::Watch watch = watchIt();
        sandbox_.load("local n = ...; return " + claim.text);
    }

    // Whole numbers, or "true" and "false". It stops at the first n with no such answer.
    [[nodiscard]] std::vector<std::string> answers(std::int64_t from, std::int64_t to,
                                                   std::optional<Error>& failure) {
        const Sandbox::Watch watch = watchIt();
        std::vector<std::string> texts;
        try {
            for (n_ = from; n_ <= to; ++n_) {
                texts.push_back(answer());
            }
        } catch (const Error& error) {
            failure.emplace(error.kind(), phrase("Check", "at n = %1: %2").with(n_, error.cause()));
        }
        return texts;
    }

private:
    [[nodiscard]] Sandbox::Watch watchIt() {
        return {sandbox_, job_, [] { return phrase("Check", "the formula has not returned"); }};
    }

    std::string answer() {
        lua_State* lua = sandbox_.lua();
        lua_pushvalue(lua, -1);
        lua_pushinteger(lua, n_);
        sandbox_.call(1, 1);
        int whole = 0;
        const lua_Integer number = lua_tointegerx(lua, -1, &whole);
        const int type = lua_type(lua, -1);
        const bool truth = lua_toboolean(lua, -1) != 0;
        // A float past 2^53 has been rounded, and only looks whole.
        const bool exact = lua_isinteger(lua, -1) != 0 || std::abs(lua_tonumber(lua, -1)) < 0x1p53;
        lua_pop(lua, 1);
        if (!isCondition_ && type == LUA_TBOOLEAN) {
            throw badInput(phrase("Check", "this is true or false, so check it as the condition for the value 0"));
        }
        if (isCondition_ ? type != LUA_TBOOLEAN : type != LUA_TNUMBER || whole == 0 || !exact) {
            throw badInput(
                isCondition_
                    ? phrase("Check", "the condition must be true or false, as n % 2 == 0 is")
                    : phrase("Check", "the formula must give a whole number; // divides without a remainder"));
        }
        return isCondition_ ? std::array{"false", "true"}[truth ? 1 : 0] : std::to_string(number);
    }

    Sandbox sandbox_;
    bool isCondition_;
    const Job& job_;
    std::int64_t n_ = 0;
};

Counterexample counterexampleAt(const SharedRuleset& ruleset, std::int64_t n, const Job& job) {
    constexpr std::size_t mostOptions = 20;
    Counterexample found{
        .n = n, .value = {}, .claimed = {}, .impartial = ruleset->description().impartial, .options = {}};
    const Position position({Component(ruleset, ruleset->description().stateOfRow(n))});
    const Value value = valueOf(position, job);
    for (const Player player : std::span(bothPlayers).first(found.impartial ? 1 : 2)) {
        const SumMoveSet moves = legalMoves(position, player, job);
        found.optionCount += moves.count();
        for (const SumMove& move : moves.page(0, mostOptions)) {
            const Value after = value + valueChange(position, move);
            found.options.push_back({player, describe(position, move), spell(position, move),
                                     found.impartial ? std::to_string(after.nimber.size) : toText(after)});
        }
    }
    return found;
}

// Rows are computed a stretch at a time, so that an early counterexample is found early.
std::optional<Counterexample> firstDifference(const SharedRuleset& ruleset, const CheckReport& range,
                                              bool zerosOnly, const auto& claimedFor, const Job& job) {
    std::optional<Counterexample> found;
    const Job timed = job.withDeadline([] { return phrase("Check", "not every n is checked"); });
    for (std::int64_t first = range.from, last = 0; first <= range.to && !found; first = last + 1) {
        last = std::min(range.to, first + std::clamp<std::int64_t>(first - range.from, 63, 1 << 18));
        timed.report(first - range.from, range.to - range.from + 1);
        std::optional<Error> failure;
        const std::vector<std::string> claimed = claimedFor(first, last, failure);
        Table(ruleset, first, last)
            .forEachRow(
                [&](std::int64_t n, const std::string& entry) {
                    if (found || n - first >= std::ssize(claimed)) {
                        return;
                    }
                    const std::string& said = claimed[n - first];
                    if (zerosOnly ? (entry == "0") != (said == "true") : entry != said) {
                        found = counterexampleAt(ruleset, n, job);
                        found->value = entry;
                        found->claimed = said;
                    }
                },
                job);
        if (failure && !found) {
            throw Error(*failure);
        }
    }
    return found;
}

}  // namespace

std::vector<Message> CheckReport::words() const {
    if (!counterexample) {
        return {phrase("Check", "It holds for every n from %1 to %2.").with(from, to)};
    }
    const Counterexample& found = *counterexample;
    Message claimed = userText(found.claimed);
    if (found.claimed == "true" || found.claimed == "false") {
        claimed = found.claimed == "true" ? math("0") : phrase("Check", "something other than 0");
    }
    std::vector<Message> lines{
        phrase("Check", "The smallest counterexample is n = %1: the value is %2, but the guess gives %3.")
            .with(found.n, math(found.value), claimed),
        found.options.empty() ? phrase("Check", "That state has no options.")
                              : phrase("Check", "The options of that state, with their values:")};
    for (const Counterexample::Option& option : found.options) {
        const Message line = phrase("Check", "%1, worth %2").with(option.words, math(option.value));
        lines.push_back(found.impartial ? line : phrase("Error", "%1: %2").with(nameOf(option.player), line));
    }
    if (found.optionCount > found.options.size()) {
        lines.push_back(phrase("Why", "%1 others").with(found.optionCount - found.options.size()));
    }
    return lines;
}

CheckReport check(const SharedRuleset& ruleset, const Claim& claim, std::optional<std::int64_t> from,
                  std::optional<std::int64_t> to, const Job& job) {
    checkHasTable(*ruleset);
    const JobScope scope(job);
    if (claim.kind != Claim::Kind::Values) {
        CheckReport verdict{from.value_or(0), to.value(), {}};
        static_cast<void>(Table(ruleset, verdict.from, verdict.to));  // it checks the range
        Expression expression(claim, job);
        verdict.counterexample = firstDifference(
            ruleset, verdict, claim.kind == Claim::Kind::ZeroWhen,
            [&](std::int64_t first, std::int64_t last, std::optional<Error>& failure) {
                return expression.answers(first, last, failure);
            },
            job);
        return verdict;
    }
    const ValueList list = claim.source.empty()
                               ? readValueList(claim.text, job)
                               : within(claim.source, [&] { return readValueList(claim.text, job); });
    const std::int64_t listStart = list.first.value_or(from.value_or(0));
    const std::int64_t listEnd = listStart + std::ssize(list.values) - 1;
    CheckReport verdict{from.value_or(listStart), std::min(to.value_or(listEnd), listEnd), {}, list.remark};
    if (verdict.from >= listStart && verdict.from <= verdict.to) {
        verdict.counterexample = firstDifference(
            ruleset, verdict, false,
            [&](std::int64_t first, std::int64_t last, std::optional<Error>&) {
                return std::vector(list.values.begin() + (first - listStart),
                                   list.values.begin() + (last + 1 - listStart));
            },
            job);
    }
    if (!verdict.counterexample && (verdict.from < listStart || verdict.from > verdict.to || to > listEnd)) {
        throw badInput(phrase("Check", "the file has the values for n from %1 to %2, which is not all of the range")
                           .with(listStart, listEnd));
    }
    return verdict;
}

}  // namespace nimscope
