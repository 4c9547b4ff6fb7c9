#include "cli/commands.h"

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include "cli/console.h"
#include "cli/json.h"
#include "cli/value_lines.h"
#include "model/explain/explanation.h"
#include "model/notation/notation.h"
#include "model/solve/outcome/known_winner.h"
#include "model/solve/proofs.h"
#include "model/solve/analysis.h"
#include "model/values/value_text.h"

namespace nimscope::cli {
namespace {

// A list may be too long to hold, so it is printed in batches, after `lead` and without its closing bracket.
// `forEach` calls its argument with the two values of each object.
void printList(std::string lead, const Json& blank, const std::string& gap, const auto& forEach) {
    Json batch(256, blank);
    std::size_t size = 0;
    const auto flush = [&] {
        batch.get_ref<Json::array_t&>().resize(std::exchange(size, 0));
        const std::string text = laidOut(batch, gap);
        print(std::exchange(lead, ',' + gap).append(text, 1, text.size() - 2));
    };
    forEach([&](Json first, const std::string& second) {
        if (size == batch.size()) {
            flush();
        }
        batch[size].front() = std::move(first);
        batch[size++].back().get_ref<std::string&>() = second;
    });
    flush();
}

// The lists of one side, each with the start of its keys.
std::vector<std::pair<std::string, const SumMoveSet*>> listsOf(const Analysis& analysis, Player player) {
    std::vector<std::pair<std::string, const SumMoveSet*>> lists{{"winning", &analysis.winning(player)}};
    if (analysis.outcome() == Outcome::Draw) {
        lists.emplace_back("drawing", &analysis.drawing(player));
    }
    if (analysis.verdict().scores) {
        lists.emplace_back("best", &analysis.best(player));
    }
    return lists;
}

Json sideOf(const Analysis& analysis, Player player) {
    const Verdict& verdict = analysis.verdict();
    Json side;
    for (const auto& [kind, moves] : listsOf(analysis, player)) {
        side[kind + "_move_count"] = toDecimal(moves->count());
        side[kind + "_moves"] = Json::array();
    }
    side["result"] = wordFor(verdict.results[indexOf(player)]);
    if (verdict.scores) {
        side["score"] = toDecimal((*verdict.scores)[indexOf(player)]);
    }
    if (const std::optional<Count> moves = verdict.movesToEnd[indexOf(player)];
        moves && analysis.position().mayRepeat()) {
        side["moves_to_end"] = std::to_string(*moves);
    }
    return side;
}

void printWithMoves(Json answer, const Analysis& analysis, Count moveLimit) {
    answer["left"] = sideOf(analysis, Player::Left);
    answer["right"] = sideOf(analysis, Player::Right);
    std::string rest = laidOut(answer) + '\n';
    for (const Player player : bothPlayers) {
        for (const auto& [kind, moves] : listsOf(analysis, player)) {
            const std::size_t inside = rest.find("_moves\": []") + 10;
            printList(rest.substr(0, inside), {{"component", 0}, {"move", ""}}, " ",
                      [&, moves = moves](const auto& add) {
                          for (MoveCount index = 0; index < moves->count() && index < moveLimit; ++index) {
                              const SumMove move = moves->at(index);
                              add(analysis.position().termOf(cellOf(move)), spell(analysis.position(), move));
                          }
                      });
            rest.erase(0, inside);
        }
    }
    print(rest);
}

void printMovesAsText(const Analysis& analysis, Player player, std::string_view who, Count moveLimit) {
    const Verdict& verdict = analysis.verdict();
    if (verdict.scores) {
        print(fmt::format("score if {} starts: {}\n", who, (*verdict.scores)[indexOf(player)]));
    }
    if (const std::optional<Count> moves = verdict.movesToEnd[indexOf(player)];
        moves && analysis.position().mayRepeat()) {
        print(fmt::format("moves to the end if {} starts: {}\n", who, *moves));
    }
    for (const auto& [kind, moves] : listsOf(analysis, player)) {
        print(fmt::format("{} moves for {}: {}\n", kind, who, moves->count()));
        for (MoveCount index = 0; index < moves->count() && index < moveLimit; ++index) {
            print(fmt::format("  {}\n", moveLine(analysis, moves->at(index))));
        }
        if (moves->count() > moveLimit) {
            print(fmt::format("  ... and {} more (see --limit)\n", moves->count() - moveLimit));
        }
    }
}

Json factsOf(const Analysis& analysis) {
    const std::optional<std::string> text = analysis.valueText();
    Json answer{{"value", text ? Json(*text) : Json()}, {"outcome", std::string{toLetter(analysis.outcome())}}};
    if (const Thermograph& heat = analysis.thermograph();
        analysis.verdict().value && !analysis.value().isNumber()) {
        answer["temperature"] = toText(heat.temperature);
        answer["mean"] = toText(heat.mean);
        answer["left_stop"] = toText(heat.stop(Player::Left));
        answer["right_stop"] = toText(heat.stop(Player::Right));
    }
    for (const auto& [key, fact] : {std::pair("atomic_weight", atomicWeightText(analysis)),
                                    {"genus", analysis.verdict().genus},
                                    {"misere_form", analysis.verdict().misereForm}}) {
        if (fact) {
            answer[key] = *fact;
        }
    }
    return answer;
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

// A lit entry stands in square brackets, and a filled one in round ones. Without text, that is a #.
std::vector<std::string> linesOf(const Tableau& tableau) {
    const auto textOf = [](const Tableau::Entry& entry) {
        const std::string text = inEnglish(entry.text);
        if (entry.look == Tableau::Look::Filled) {
            return text.empty() ? std::string(" # ") : '(' + text + ')';
        }
        return entry.look == Tableau::Look::Lit ? fmt::format("[{:1}]", text) : fmt::format(" {:1} ", text);
    };
    std::vector<std::size_t> widths;
    for (const std::vector<Tableau::Entry>& row : tableau.rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], textOf(row[column]).size());
        }
    }
    std::vector<std::string> lines;
    for (const std::vector<Tableau::Entry>& row : tableau.rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += fmt::format("{:>{}}", textOf(row[column]), widths[column]);
        }
    }
    if (tableau.lastIsTotal) {
        lines.insert(lines.end() - 1, std::string(lines.back().size(), '-'));
    }
    if (!tableau.caption.empty()) {
        lines.push_back(inEnglish(tableau.caption));
    }
    return lines;
}

}  // namespace

void printAnalysis(const Position& position, Count moveLimit, Output output, const Job& job) {
    const JobScope scope(job);
    const Analysis analysis(position, job);
    if (output == Output::Json) {
        printWithMoves(factsOf(analysis), analysis, moveLimit);
        return;
    }
    print(valueLines(analysis));
    print(fmt::format("outcome: {} - {}\n", toLetter(analysis.outcome()), inEnglish(describe(analysis.verdict()))));
    print(measureLines(analysis));
    if (position.impartial()) {
        printMovesAsText(analysis, Player::Left, "either player", moveLimit);
    } else {
        printMovesAsText(analysis, Player::Left, "Alice (Left)", moveLimit);
        printMovesAsText(analysis, Player::Right, "Bob (Right)", moveLimit);
    }
}

void printExplanation(const Position& position, Player mover, Output output, const Job& job) {
    // Where the value is out of reach, a theorem may still say why the mover wins.
    const auto findings = [&] {
        try {
            return Analysis(position, job);
        } catch (const Error&) {
            if (!knownWinnerOf(position)) {
                throw;
            }
            return unproved(position, job);
        }
    };
    Json steps;
    for (const Step& step : explain(findings(), mover, {}, job)) {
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
        print(Json{{"steps", steps}}.dump(1) + '\n');
    }
}

void printComparison(const Position& a, const Position& b, Output output, const Job& job) {
    const std::string result = toText(compareAny(a, b, job));
    print((output == Output::Json ? laidOut({{"relation", result}}) : result) + '\n');
}

void printPeriod(const PeriodReport& report, Output output) {
    const bool found = report.status != PeriodReport::Status::None;
    if (output == Output::Text) {
        print(inEnglish(summaryOf(report)) + '\n');
        print(report.proof.empty() ? "" : inEnglish(report.proof) + '\n');
        return;
    }
    const auto field = [found](Count number) { return found ? Json(std::to_string(number)) : Json(); };
    print(laidOut({{"status", std::array{"proved", "observed", "none"}[static_cast<std::size_t>(report.status)]},
                   {"period", field(report.period.length)},
                   {"preperiod", field(report.period.start)},
                   {"saltus", field(report.period.saltus)},
                   {"examined_to", std::to_string(report.lastExamined)}}) +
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
    printList("[", {{"n", ""}, {"value", ""}}, "\n ", [&](const auto& add) {
        table.forEachRow([&](std::int64_t n, const std::string& entry) { add(fmt::to_string(n), entry); }, job);
    });
    print("]\n");
}

void printSummary(const Table& table, Output output, const Job& job) {
    const Table::Summary summary = table.summary(job);
    const std::string max = toText(summary.max);
    const std::string sum = toText(summary.sum);
    print(output == Output::Json
              ? laidOut({{"max", max}, {"max_at", std::to_string(summary.maxAt)}, {"sum", sum}}) + '\n'
              : fmt::format("max: {}\nmax at: {}\nsum: {}\n", max, summary.maxAt, sum));
}

}  // namespace nimscope::cli
