#include "model/patterns/check.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/core/edits.h"
#include "model/import/tables.h"
#include "model/notation/notation.h"
#include "model/patterns/expression.h"
#include "model/patterns/listing.h"
#include "model/solve/analysis.h"
#include "model/solve/exhaustive/digraph.h"
#include "model/solve/exhaustive/rated_moves.h"
#include "model/solve/misere/solver.h"
#include "model/solve/table.h"
#include "model/support/unicode.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

using Claimed = std::function<std::string(const Case&)>;

constexpr std::array<std::string_view, 3> resultNames{"win", "loss", "draw"};

std::string nameOf(Result result) { return std::string(resultNames[static_cast<std::size_t>(result)]); }
bool isResult(std::string_view text) { return std::ranges::count(resultNames, text) > 0; }
bool isTruth(std::string_view text) { return text == "true" || text == "false"; }

bool isWholeNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

Message wordsForResult(std::string_view result) {
    if (result == "draw") {
        return phrase("Check", "it is a draw");
    }
    return result == "win" ? phrase("Check", "the first player wins") : phrase("Check", "the first player loses");
}

Message findingOf(const Subject& subject, const Counterexample& found, Claim::Kind kind) {
    const Message at = userText(subject.show(found.asked));
    const bool said = found.claimed == "true";
    if (kind == Claim::Kind::Answers && !isResult(found.claimed) && !isWholeNumber(found.claimed)) {
        return phrase("Check", "The smallest counterexample is %1: %2.").with(at, userText(found.claimed));
    }
    if (isResult(found.value)) {
        const bool aboutWins = kind == Claim::Kind::FirstWins;
        const Message denial = aboutWins ? phrase("Check", "the first player does not win")
                                         : phrase("Check", "the first player does not lose");
        const Message claimed = !isTruth(found.claimed) ? wordsForResult(found.claimed)
                                : said                  ? wordsForResult(aboutWins ? "win" : "loss")
                                                        : denial;
        return phrase("Check", "The smallest counterexample is %1: %2, but the guess says that %3.")
            .with(at, wordsForResult(found.value), claimed);
    }
    const Message claimed = !isTruth(found.claimed) ? userText(found.claimed)
                            : said                  ? math("0")
                                                    : phrase("Check", "something other than 0");
    return (subject.hasScore()
                ? phrase(
                      "Check",
                      "The smallest counterexample is %1: the first player ends %2 ahead, but the guess gives %3.")
                : phrase("Check", "The smallest counterexample is %1: the value is %2, but the guess gives %3."))
        .with(at, math(found.value), claimed);
}

// The value that a move leaves, or else its score or its result for the mover.
std::string worthOf(const Position& position, const Verdict& verdict, Player player, const SumMove& move,
                    const Job& job) {
    if (verdict.value) {
        const Value after = *verdict.value + valueChange(position, move);
        return position.impartial() ? std::to_string(after.nimber.size) : toText(after);
    }
    if (const RatedMove* rated = RatedMoves::find(verdict, player, move)) {
        return rated->score ? toDecimal(*rated->score) : nameOf(rated->result);
    }
    return nameOf(reversed(judge(afterMove(position, move), job).results[indexOf(opponent(player))]));
}

void addOptions(const Position& position, Counterexample& found, const Job& job) {
    constexpr std::size_t mostOptions = 20;
    const WithoutGenus quick;
    const Verdict verdict = judge(position, job);
    // Without values, a claim is about Alice as the starter.
    found.impartial = position.impartial() || !verdict.value;
    for (const Player player : std::span(bothPlayers).first(found.impartial ? 1 : 2)) {
        const SumMoveSet moves = legalMoves(position, player, job);
        found.optionCount += moves.count();
        for (const SumMove& move : moves.page(0, mostOptions)) {
            found.options.push_back({player, describe(position, move), spell(position, move),
                                     worthOf(position, verdict, player, move, job)});
        }
    }
}

Counterexample counterexampleAt(const Subject& subject, const Case& asked, std::string value, std::string claimed,
                                Claim::Kind kind, const Job& job) {
    const Position position = subject.positionOf(asked, job);
    Counterexample found{asked, toText(position), std::move(value), std::move(claimed), {}};
    found.finding = findingOf(subject, found, kind);
    try {
        addOptions(position, found, job);
    } catch (const Error& error) {
        // To rate every option can take far more than to find the winner. The counterexample stands without them.
        if (error.kind() == Error::Kind::BadInput) {
            throw;
        }
        found.options.clear();
        found.optionCount = -1;
    }
    return found;
}

// Rows are computed a stretch at a time, so that an early counterexample is found early.
CheckReport checkRows(const Subject& subject, Interval rows, Claim::Kind kind, const Claimed& claimed,
                      const Job& job) {
    static_cast<void>(Table(subject.ruleset(), rows.from, rows.to));  // it checks the range
    CheckReport report{Ranges(subject, {}, 0)};
    report.ranges.counts = {rows};
    report.isOfRows = true;
    const Job timed = job.withDeadline([] { return phrase("Check", "not every n is checked"); });
    Case asked{{0}, subject.parameters()};
    const auto compare = [&](std::int64_t n, const std::string& entry) {
        if (report.counterexample) {
            return;
        }
        asked.typed[0] = n;
        const std::string said = claimed(asked);
        if (++report.checked % 64 == 0) {
            timed.report(report.checked, static_cast<std::size_t>(rows.size()));
        }
        if (kind == Claim::Kind::ZeroWhen ? (entry == "0") != (said == "true") : entry != said) {
            report.counterexample = counterexampleAt(subject, asked, entry, said, kind, job);
        }
    };
    for (std::int64_t first = rows.from, last = 0; first <= rows.to && !report.counterexample; first = last + 1) {
        last = std::min(rows.to, first + std::clamp<std::int64_t>(first - rows.from, 63, 1 << 18));
        Table(subject.ruleset(), first, last, subject.convention()).forEachRow(compare, job);
    }
    return report;
}

// Returns the truth, if what is claimed differs from it.
std::optional<std::string> truthAgainst(const std::string& said, Claim::Kind kind, const Case& asked,
                                        const Answer& answer, Survey& survey) {
    const Subject& subject = survey.subject();
    const std::string result = nameOf(answer.results[0]);
    const auto unless = [](bool holds, const std::string& truth) {
        return holds ? std::nullopt : std::optional(truth);
    };
    const auto entry = [&] {
        const std::optional<std::string> found = survey.entryOf(survey.answer(asked, Survey::Wanted::Value));
        if (!found) {
            throw badInput(phrase("Check", "this game has a winner but no value, so check who wins"));
        }
        return *found;
    };
    if (kind == Claim::Kind::FirstWins) {
        return unless((result == "win") == (said == "true"), result);
    }
    if (kind == Claim::Kind::ZeroWhen && subject.hasValues() && !subject.impartial()) {
        return (answer.outcome() == Outcome::Previous) == (said == "true") ? std::nullopt : std::optional(entry());
    }
    if (kind == Claim::Kind::ZeroWhen) {
        return unless((result == "loss") == (said == "true"), result);
    }
    if (!isWholeNumber(said)) {
        return unless(said == result, result);
    }
    const std::string truth = entry();
    return unless(said == truth, truth);
}

// For a counterexample that may come from a slip in the command, and not from the rule.
std::optional<Message> adviceOn(const CheckReport& report, const Claim& claim) {
    if (!report.counterexample) {
        return std::nullopt;
    }
    if (claim.text.find('^') != std::string::npos) {
        return phrase("Check", "in Lua ^ is a power, and xor is written ~");
    }
    if (claim.text.find("[0]") != std::string::npos) {
        return phrase("Script", "lists count from 1, so the item at [0] is nil");
    }
    const Ranges& ranges = report.ranges;
    const Items& typed = report.counterexample->asked.typed;
    if (!ranges.isAllGiven() && !ranges.subject.typed().hasLetters() && std::ranges::count(typed, 0) > 0) {
        return phrase("Check", "the ranges were %1; narrow them if 0 is no input of your problem")
            .with(userText(fmt::format("{}", fmt::join(ranges.settings(), ", "))));
    }
    return std::nullopt;
}

Expression::Gives givenBy(Claim::Kind kind) {
    return kind == Claim::Kind::Formula ? Expression::Gives::Number : Expression::Gives::Truth;
}

Message wordsFor(const Counterexample::Option& option) {
    if (!isResult(option.value)) {
        return phrase("Check", "%1, worth %2").with(option.words, math(option.value));
    }
    return (option.value == "win"    ? phrase("Check", "%1, which wins")
            : option.value == "loss" ? phrase("Check", "%1, which loses")
                                     : phrase("Check", "%1, which draws"))
        .with(option.words);
}

}  // namespace

std::vector<Message> CheckReport::words() const {
    if (!counterexample) {
        const bool isEveryCount = ranges.subject.variables() == std::vector<std::string>{"n"} &&
                                  ranges.counts.size() == 1 &&
                                  ranges.counts[0].size() == static_cast<Wide>(checked);
        return {isEveryCount ? phrase("Check", "It holds for every n from %1 to %2.")
                                   .with(ranges.counts[0].from, ranges.counts[0].to)
                             : phrase("Check", "It holds for every position checked, %1 in all, of %2.")
                                   .with(checked, userText(fmt::format("{}", fmt::join(ranges.settings(), ", "))))};
    }
    const Counterexample& found = *counterexample;
    std::vector<Message> lines{found.finding};
    if (found.optionCount < 0) {
        return lines;
    }
    lines.push_back(found.options.empty() ? phrase("Check", "That state has no options.")
                    : isResult(found.options[0].value)
                        ? phrase("Check", "The options of that state:")
                        : phrase("Check", "The options of that state, with their values:"));
    for (const Counterexample::Option& option : found.options) {
        lines.push_back(found.impartial ? wordsFor(option)
                                        : phrase("Error", "%1: %2").with(nameOf(option.player), wordsFor(option)));
    }
    if (found.optionCount > found.options.size()) {
        lines.push_back(phrase("Why", "%1 others").with(found.optionCount - found.options.size()));
    }
    return lines;
}

CheckReport check(const Subject& subject, const Claim& claim, std::span<const std::string> settings,
                  const Job& job) {
    if (claim.kind == Claim::Kind::Values) {
        throw badInput(
            phrase("Check", "a file of values is for a game whose state is one count, with fixed parameters"));
    }
    // A program takes far longer to start than a formula does.
    const bool isProgram = claim.kind == Claim::Kind::Answers;
    CheckReport report{Ranges(subject, settings,
                              isProgram                                                       ? 1000
                              : subject.variables().size() == 1 && subject.typed().isCounts() ? 1001
                                                                                              : 5000)};
    std::optional<Expression> expression;
    if (!isProgram) {
        expression.emplace(claim.text, givenBy(claim.kind), subject, job);
    }
    Survey survey(subject, job);
    const auto compare = [&](const Case& asked, const Answer& answer) {
        const std::string said = isProgram ? claim.answer(asked) : expression->at(asked);
        if (isProgram) {
            survey.allow(job.budget().scriptTime);
        }
        if (const std::optional<std::string> truth = truthAgainst(said, claim.kind, asked, answer, survey)) {
            report.counterexample = counterexampleAt(subject, asked, *truth, said, claim.kind, job);
        }
        return !report.counterexample;
    };
    Sweep done =
        sweep(report.ranges, report.ranges.smallestFirst(), survey,
              claim.kind == Claim::Kind::Formula ? Survey::Wanted::Value : Survey::Wanted::Winner, compare);
    report.checked = done.answered;
    report.remark = done.remark ? std::move(done.remark) : adviceOn(report, claim);
    return report;
}

CheckReport check(const SharedRuleset& ruleset, const Claim& claim, std::optional<std::int64_t> from,
                  std::optional<std::int64_t> to, const Job& job) {
    checkHasTable(*ruleset);
    const Subject subject(ruleset);
    const JobScope scope(job);
    if (claim.kind != Claim::Kind::Values) {
        Expression expression(claim.text, givenBy(claim.kind), subject, job);
        return checkRows(
            subject, {from.value_or(0), to.value()}, claim.kind,
            [&](const Case& asked) { return expression.at(asked); }, job);
    }
    const ValueList list = claim.source.empty()
                               ? readValueList(claim.text, job)
                               : within(claim.source, [&] { return readValueList(claim.text, job); });
    const std::int64_t listStart = list.first.value_or(from.value_or(0));
    const std::int64_t listEnd = listStart + std::ssize(list.values) - 1;
    const Interval rows{from.value_or(listStart), std::min(to.value_or(listEnd), listEnd)};
    const bool inList = rows.from >= listStart && rows.from <= rows.to;
    const auto listed = [&](const Case& asked) { return list.values[asked.typed[0] - listStart]; };
    std::optional<CheckReport> report;
    if (inList) {
        report = checkRows(subject, rows, claim.kind, listed, job);
        report->remark = list.remark;
    }
    if (!report || (!report->counterexample && to > listEnd)) {
        throw badInput(phrase("Check", "the file has the values for n from %1 to %2, which is not all of the range")
                           .with(listStart, listEnd));
    }
    return std::move(*report);
}

}  // namespace nimscope
