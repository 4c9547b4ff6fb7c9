#include "cli/value_lines.h"

#include <fmt/format.h>

#include "model/notation/notation.h"
#include "model/values/atomic_weight.h"
#include "model/values/value_text.h"

namespace nimscope::cli {
namespace {

// About a screenful.
constexpr std::size_t mostReadable = 2000;
constexpr std::size_t openingLength = 56;

std::string readable(const std::string& text) {
    return text.size() <= mostReadable || text.find('|') == std::string::npos
               ? text
               : fmt::format("{} ... ({} characters; --json gives them all)", text.substr(0, openingLength),
                             text.size());
}

// The weight is an extra, so it never stops an answer.
std::optional<std::string> weightTextOf(const Value& value) {
    try {
        const std::optional<Value> weight = atomicWeightOf(value);
        return weight ? toTextIfPossible(*weight) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string stopsOf(const Thermograph& heat) {
    return toText(heat.stop(Player::Left)) + " and " + toText(heat.stop(Player::Right));
}

std::string summaryOf(const Value& value) {
    if (const std::optional<std::string> weight = weightTextOf(value)) {
        return "atomic weight " + readable(*weight);
    }
    const Thermograph heat = thermographOf(value);
    return heat.temperature.sign() > 0
               ? fmt::format("mean {}, temperature {}", toText(heat.mean), toText(heat.temperature))
               : "stops " + stopsOf(heat);
}

bool isCutShort(const Value& value) { return !value.forms.empty() && brief(value).text.ends_with("..."); }

}  // namespace

std::optional<std::string> atomicWeightText(const Analysis& analysis) {
    // The settled value tells at a glance, and the sum's own parts are lighter to weigh.
    return analysis.verdict().value && isAllSmall(analysis.value()) ? weightTextOf(*analysis.verdict().value)
                                                                    : std::nullopt;
}

std::string valueLines(const Analysis& analysis) {
    const Verdict& verdict = analysis.verdict();
    std::string lines;
    if (const std::optional<std::string> text = analysis.valueText()) {
        lines = fmt::format("value: {}\n", readable(*text));
    } else if (verdict.value && analysis.value().isComputed()) {
        lines = fmt::format("value: {} (too long to write out: over {} characters)\n",
                            inEnglish(analysis.briefValue()), limits::formText);
    } else if (verdict.value) {
        lines = "value: a nimber other than 0, too far out to compute\n";
    } else if (!verdict.genus && !verdict.summary.empty()) {
        lines = inEnglish(verdict.summary) + '\n';
    }
    lines += verdict.genus ? fmt::format("genus: {}\n", *verdict.genus) : "";
    return lines + (verdict.misereForm ? fmt::format("misere form: {}\n", *verdict.misereForm) : "");
}

std::string measureLines(const Analysis& analysis) {
    // Every nimber weighs 0, which is no news in an impartial game.
    if (!analysis.verdict().value || analysis.position().impartial() || analysis.value().isNumber()) {
        return {};
    }
    const Thermograph& heat = analysis.thermograph();
    if (heat.temperature.sign() > 0) {
        return fmt::format("temperature: {}\nmean: {}\nstops: {}\n", toText(heat.temperature), toText(heat.mean),
                           stopsOf(heat));
    }
    if (const std::optional<std::string> weight = atomicWeightText(analysis)) {
        return fmt::format("atomic weight: {}\n", readable(*weight));
    }
    return isCutShort(analysis.value()) ? fmt::format("stops: {}\n", stopsOf(heat)) : "";
}

std::string moveLine(const Analysis& analysis, const SumMove& move) {
    const Position& position = analysis.position();
    std::string words = inEnglish(describe(position, move));
    const Component& game = position[move.component];
    if (!analysis.verdict().value || !game.ruleset->description().plainValue) {
        return words;
    }
    State state = *game.state;
    game.ruleset->play(state, move.move);
    const Value after = game.signedValue(normal::value(*game.ruleset, state, {}));
    if (!isCutShort(after)) {
        return words;
    }
    const std::optional<std::string> text = toTextIfPossible(after);
    return fmt::format("{} ({} characters; {})", words,
                       text ? fmt::to_string(text->size()) : fmt::format("over {}", limits::formText),
                       summaryOf(after));
}

}  // namespace nimscope::cli
