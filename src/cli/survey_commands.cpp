#include "cli/survey_commands.h"

#include "cli/console.h"
#include "cli/json.h"

namespace nimscope::cli {
namespace {

std::string csvLineOf(const Listing::Row& row) {
    std::string line;
    for (const std::string& cell : row) {
        const char* const quote = cell.find_first_of(", \"") != std::string::npos ? "\"" : "";
        line += quote;
        for (const char letter : cell) {
            line.append(letter == '"' ? 2 : 1, letter);
        }
        line.append(quote) += ',';
    }
    line.back() = '\n';
    return line;
}

bool hasLoneCount(const Subject& subject) {
    return subject.typed().isCounts() && subject.typed().names.size() == 1;
}

// A lone count is n, whatever else the script calls it. A later key takes the place of an earlier one.
Json objectOf(const Subject& subject, const Listing::Row& keys, const Listing::Row& cells) {
    Json object;
    if (hasLoneCount(subject)) {
        object["n"] = cells[0];
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        object[keys[index]] = cells[index];
    }
    return object;
}

Json jsonOf(const Counterexample& found, const CheckReport& verdict) {
    const Subject& subject = verdict.ranges.subject;
    Json json = hasLoneCount(subject) ? Json{{"n", std::to_string(found.asked.typed[0])}} : Json::object();
    if (!verdict.isOfRows) {
        json["at"] = objectOf(subject, subject.variables(), subject.spell(found.asked));
        json["position"] = found.position;
    }
    json["value"] = found.value;
    json["guess"] = found.claimed;
    json["option_count"] = found.optionCount < 0 ? Json() : Json(toDecimal(found.optionCount));
    Json& options = json["options"] = Json::array();
    for (const Counterexample::Option& option : found.options) {
        options.push_back({{"move", option.move}, {"value", option.value}});
        if (!found.impartial) {
            options.back()["player"] = option.player == Player::Left ? "left" : "right";
        }
    }
    return json;
}

}  // namespace

// The header waits for the first row, so that a table that cannot be computed prints nothing.
void printListing(const Listing& listing, const Subject& subject, Output output, const Job& job) {
    const Listing::Row columns = listing.columns();
    std::string header = output == Output::Text ? csvLineOf(columns) : "[";
    const auto printRow = [&](const Case& /*asked*/, const Listing::Row& row) {
        const std::string lead = std::exchange(header, {});
        print(output == Output::Text ? lead + csvLineOf(row)
                                     : (lead.empty() ? ",\n " : lead) + laidOut(objectOf(subject, columns, row)));
    };
    const Sweep done = listing.forEachRow(printRow, job);
    print(header + (output == Output::Text ? "" : "]\n"));
    flushOutput();
    printNote(done.remark);
}

void printVerdict(const CheckReport& verdict, const std::optional<std::string>& input, Output output) {
    printNote(verdict.remark);
    if (output == Output::Text) {
        int lines = 0;
        for (const Message& line : verdict.words()) {
            print((++lines > 2 ? "  " : "") + inEnglish(line) + '\n');
        }
        print(input ? "The program's input was:\n" + *input : "");
        return;
    }
    Json json{{"holds", !verdict.counterexample}};
    if (hasLoneCount(verdict.ranges.subject)) {
        json["from"] = std::to_string(verdict.ranges.counts[0].from);
        json["to"] = std::to_string(verdict.ranges.counts[0].to);
    }
    if (!verdict.isOfRows) {
        json["ranges"] = verdict.ranges.settings();
        json["checked"] = std::to_string(verdict.checked);
    }
    if (verdict.counterexample) {
        json["counterexample"] = jsonOf(*verdict.counterexample, verdict);
    }
    if (input) {
        json["counterexample"]["input"] = *input;
    }
    print(json.dump(1) + '\n');
}

}  // namespace nimscope::cli
