#include "document/importing.h"

#include <ranges>

#include "common/wording.h"
#include "model/games/registry.h"
#include "model/import/graph_files.h"
#include "model/import/judge.h"
#include "model/import/tables.h"
#include "model/notation/notation.h"
#include "model/support/unicode.h"

namespace nimscope {

std::vector<Reading> readEveryWay(const std::string& bytes, const Job& job, const std::string& encoding) {
    std::vector<Reading> readings;
    const auto attempt = [&](const Message& format, const std::function<std::vector<Position>()>& read) {
        job.report(0, 1);
        Reading& reading = readings.emplace_back(Reading{toQString(format), {}, {}});
        try {
            reading.positions = read();
            if (std::ranges::all_of(reading.positions, &Position::empty)) {
                reading.positions.clear();
                reading.error.emplace(Error::Kind::BadInput, phrase("Import", "there is no position in it"));
            }
        } catch (const Error& error) {
            reading.error = error;
        }
    };
    const auto table = [&](const char* ruleset) {
        return [&, ruleset] {
            const CountTable read = readCountTable(bytes, findRuleset(ruleset), job, encoding);
            readings.back().remark = read.remark;
            return std::vector{read.position};
        };
    };
    const auto judge = [&](JudgeFormat format) {
        return [&, format] { return readJudgeFile(format, bytesOf(bytes), encoding); };
    };
    attempt(phrase("Import", "A table of stones: one row or one column"), table("stones"));
    attempt(phrase("Import", "A table of coins: a gold and a silver column"), table("coins"));
    attempt(phrase("Import", "Judge input: UVa 1378"), judge(JudgeFormat::Uva1378));
    attempt(phrase("Import", "Judge input: HNOI2007"), judge(JudgeFormat::Hnoi2007));
    attempt(phrase("Import", "Judge input: coins"), judge(JudgeFormat::Coins));
    for (Reading& reading : readings | std::views::drop(2)) {
        reading.needsConfirming = true;
    }
    const bool isGraph = looksLikeGraphFile(bytes);
    for (const SharedRuleset& game : allRulesets()) {
        if (isGraph && asGraphGame(game) == game) {
            attempt(phrase("Import", "A graph for %1").with(game->description().title),
                    table(game->description().name.c_str()));
        }
    }
    attempt(phrase("Import", "A position in the notation"),
            [&] { return std::vector{parsePosition(decodeText(bytes, encoding), job)}; });
    return readings;
}

}  // namespace nimscope
