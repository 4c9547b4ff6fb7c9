#include "cli/commands.h"

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "model/analysis/analysis.h"
#include "model/analysis/explanation.h"
#include "model/support/job_scope.h"
#include "model/text/notation.h"
#include "model/text/value_text.h"

namespace nimscope::cli {
namespace {

// Lists may be too long to hold, so they are printed piece by piece, and only strings go through the library.
std::string jsonString(const std::string& text) { return nlohmann::json(text).dump(); }

void printMovesAsJson(const Analysis& analysis, Player player, Count moveLimit) {
    const SumMoveSet& moves = analysis.winning(player);
    print(fmt::format(R"({{"winning_move_count": "{}", "winning_moves": [)", moves.count()));
    for (MoveCount index = 0; index < moves.count() && index < moveLimit; ++index) {
        const SumMove move = moves.at(index);
        print(fmt::format(R"({}{{"component": {}, "move": {}}})", index == 0 ? "" : ", ",
                          analysis.position().termOf(cellOf(move)), jsonString(spell(analysis.position(), move))));
    }
    print("]}");
}

void printMovesAsText(const Analysis& analysis, Player player, std::string_view who, Count moveLimit) {
    const SumMoveSet& moves = analysis.winning(player);
    print(fmt::format("winning moves for {}: {}\n", who, moves.count()));
    for (MoveCount index = 0; index < moves.count() && index < moveLimit; ++index) {
        print(fmt::format("  {}\n", inEnglish(describe(analysis.position(), moves.at(index)))));
    }
    if (moves.count() > moveLimit) {
        print(fmt::format("  ... and {} more (see --limit)\n", moves.count() - moveLimit));
    }
}

std::vector<std::string> linesOf(std::monostate /*nothing*/) { return {}; }

std::vector<std::string> linesOf(const MexStrip& strip) {
    std::string line = "options:";
    for (std::size_t value = 0; value < strip.present.size(); ++value) {
        line += strip.present[value] ? fmt::format(" {}", value) : " _";
    }
    return {line};
}

std::vector<std::string> linesOf(const NumberLine& line) {
    return {fmt::format("{}{}{}", line.left ? "Alice " + inEnglish(*line.left) + " < " : "", inEnglish(line.value),
                        line.right ? " < " + inEnglish(*line.right) + " Bob" : "")};
}

std::vector<std::string> linesOf(const OptionLists& lists) {
    constexpr std::array fates{"", " (dominated)", " (reversible)", " (new)"};
    std::vector<std::string> lines;
    for (const Player player : bothPlayers) {
        std::vector<std::string> entries;
        for (const OptionLists::Entry& entry : lists.sides[indexOf(player)]) {
            entries.push_back(inEnglish(entry.value) + fates[static_cast<std::size_t>(entry.fate)]);
        }
        if (const std::size_t more = lists.unlisted[indexOf(player)]; more > 0) {
            entries.push_back(fmt::format("and {} more", more));
        }
        lines.push_back(fmt::format("{}: {}{}", inEnglish(nameOf(player)), fmt::join(entries, ";  "),
                                    entries.empty() ? "none" : ""));
    }
    return lines;
}

std::vector<std::string> linesOf(const Ledger& ledger) {
    std::size_t labels = 0;
    std::size_t values = 0;
    for (const Ledger::Row& row : ledger.rows) {
        labels = std::max(labels, inEnglish(row.label).size());
        values = std::max(values, inEnglish(row.value).size());
    }
    std::vector<std::string> lines;
    lines.reserve(ledger.rows.size() + 1);
    for (const Ledger::Row& row : ledger.rows) {
        lines.push_back(fmt::format("{:{}}  {}{}{:>{}}", inEnglish(row.label), labels, row.bits,
                                    row.bits.empty() ? "" : "  ", inEnglish(row.value), values));
    }
    lines.insert(lines.end() - 1, std::string(lines.back().size(), '-'));
    return lines;
}

}  // namespace

void printAnalysis(const Position& position, Count moveLimit, Output output, const Job& job) {
    const JobScope scope(job);
    const Analysis analysis(position, job);
    const Value& value = analysis.value();
    const std::optional<std::string> text = toTextIfPossible(value);
    const std::string otherwise = value.isComputed() ? inEnglish(analysis.briefValue()) + " (too long to write out)"
                                                     : "a nimber other than 0, too far out to compute";
    const Thermograph& heat = analysis.thermograph();
    if (output == Output::Json) {
        print(fmt::format(R"({{"value": {}, "outcome": "{}",)", text ? jsonString(*text) : "null",
                          toLetter(value.outcome())));
        if (!value.isNumber()) {
            print(fmt::format(R"( "temperature": {}, "mean": {}, "left_stop": {}, "right_stop": {},)",
                              jsonString(toText(heat.temperature)), jsonString(toText(heat.mean)),
                              jsonString(toText(heat.walls[0].front().value)),
                              jsonString(toText(heat.walls[1].front().value))));
        }
        print("\n \"left\": ");
        printMovesAsJson(analysis, Player::Left, moveLimit);
        print(",\n \"right\": ");
        printMovesAsJson(analysis, Player::Right, moveLimit);
        print("}\n");
        return;
    }
    print(fmt::format("value: {}\noutcome: {} - {}\n", text.value_or(otherwise), toLetter(value.outcome()),
                      inEnglish(verdict(value.outcome()))));
    if (heat.temperature.sign() > 0) {
        print(fmt::format("temperature: {}\nmean: {}\nstops: {} and {}\n", toText(heat.temperature),
                          toText(heat.mean), toText(heat.walls[0].front().value),
                          toText(heat.walls[1].front().value)));
    }
    if (position.impartial()) {
        printMovesAsText(analysis, Player::Left, "either player", moveLimit);
    } else {
        printMovesAsText(analysis, Player::Left, "Alice (Left)", moveLimit);
        printMovesAsText(analysis, Player::Right, "Bob (Right)", moveLimit);
    }
}

void printExplanation(const Position& position, Player mover, Output output, const Job& job) {
    nlohmann::ordered_json steps;
    for (const Step& step : explain(Analysis(position, job), mover, {}, job)) {
        std::vector<std::string> lines;
        std::ranges::transform(step.sentences, std::back_inserter(lines), inEnglish);
        for (const std::string& line :
             std::visit([](const auto& picture) { return linesOf(picture); }, step.picture)) {
            lines.push_back("  " + line);
        }
        steps.push_back({{"heading", inEnglish(step.heading)}, {"lines", lines}});
        if (output == Output::Text) {
            print(fmt::format("{}. {}\n   {}\n", steps.size(), inEnglish(step.heading), fmt::join(lines, "\n   ")));
        }
    }
    if (output == Output::Json) {
        print(nlohmann::ordered_json{{"steps", steps}}.dump(1) + '\n');
    }
}

void printComparison(const Position& a, const Position& b, Output output, const Job& job) {
    const std::string result = toText(compare(a, b, job));
    print(output == Output::Json ? fmt::format("{{\"relation\": {}}}\n", jsonString(result)) : result + '\n');
}

void printPeriod(const PeriodReport& report, Output output) {
    const bool found = report.status != PeriodReport::Status::None;
    if (output == Output::Text) {
        print(inEnglish(summaryOf(report)) + '\n');
        print(report.proof.empty() ? "" : inEnglish(report.proof) + '\n');
        return;
    }
    const auto field = [found](Count number) { return found ? fmt::format("\"{}\"", number) : "null"; };
    print(fmt::format(R"({{"status": "{}", "period": {}, "preperiod": {}, "saltus": {}, "examined_to": "{}"}})",
                      std::array{"proved", "observed", "none"}[static_cast<std::size_t>(report.status)],
                      field(report.period.length), field(report.period.start), field(report.period.saltus),
                      report.lastExamined) +
          '\n');
}

void printTable(const Table& table, Output output, const Job& job) {
    if (output == Output::Text) {
        // The header waits for the first row, so that a table that cannot be computed prints nothing.
        std::string_view header = "n,value\n";
        // Rows go out in blocks, as a call for each would take longer than computing it.
        fmt::memory_buffer block;
        table.forEachRow(
            [&](std::int64_t n, const std::string& entry) {
                block.append(std::exchange(header, {}));
                if (std::ranges::any_of(entry, [](char letter) { return letter == ',' || letter == ' '; })) {
                    fmt::format_to(fmt::appender(block), FMT_COMPILE("{},\"{}\"\n"), n, entry);
                } else {
                    fmt::format_to(fmt::appender(block), FMT_COMPILE("{},{}\n"), n, entry);
                }
                if (block.size() > 4000) {
                    print({block.data(), block.size()});
                    block.clear();
                }
            },
            job);
        print({block.data(), block.size()});
        return;
    }
    std::string_view separator = "[";
    table.forEachRow(
        [&](std::int64_t n, const std::string& entry) {
            print(fmt::format(R"({}{{"n": "{}", "value": {}}})", std::exchange(separator, ",\n "), n,
                              jsonString(entry)));
        },
        job);
    print("]\n");
}

void printSummary(const Table& table, Output output, const Job& job) {
    const Table::Summary summary = table.summary(job);
    const std::string max = toText(summary.max);
    const std::string sum = toText(summary.sum);
    if (output == Output::Json) {
        print(fmt::format("{{\"max\": {}, \"max_at\": \"{}\", \"sum\": {}}}\n", jsonString(max), summary.maxAt,
                          jsonString(sum)));
    } else {
        print(fmt::format("max: {}\nmax at: {}\nsum: {}\n", max, summary.maxAt, sum));
    }
}

}  // namespace nimscope::cli
