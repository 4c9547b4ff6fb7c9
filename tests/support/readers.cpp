#include "support/readers.h"

#include <utf8.h>

#include "document/document_format.h"
#include "model/games/registry.h"
#include "model/import/judge.h"
#include "model/import/tables.h"
#include "model/notation/notation.h"
#include "model/solve/analysis.h"
#include "model/support/unicode.h"

namespace nimscope::test {
namespace {

// An Error in `check` is a failure too, and must not pass for a refusal.
template <typename Check>
void require(const Check& check) {
    try {
        if (!check()) {
            throw std::logic_error("what was read does not read back the same");
        }
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
}

void checkPosition(const Position& position) {
    require([&] { return Analysis(parsePosition(toText(position))).position() == position; });
}

template <typename Read>
bool takes(const Read& read) {
    try {
        read();
        return true;
    } catch (const Error& error) {
        require([&] { return utf8::is_valid(std::string_view(error.what())); });
        return false;
    }
}

}  // namespace

bool feedReader(std::string_view reader, const std::string& bytes) {
    bool taken = false;
    if (reader == "notation") {
        taken = takes([&] { checkPosition(parsePosition(bytes)); });
    } else if (reader == "table") {
        for (const char* ruleset : {"stones", "coins"}) {
            taken |= takes([&] { checkPosition(readCountTable(bytes, findRuleset(ruleset)).position); });
        }
    } else if (reader == "graph") {
        for (const char* ruleset : {"tokens", "hackenbush", "col"}) {
            taken |= takes([&] { checkPosition(readCountTable(bytes, findRuleset(ruleset)).position); });
        }
    } else if (reader == "judge") {
        for (const JudgeFormat format : {JudgeFormat::Uva1378, JudgeFormat::Hnoi2007, JudgeFormat::Coins}) {
            taken |= takes([&] { solveJudgeFile(format, Player::Left, bytesOf(bytes), [](std::string_view) {}); });
            taken |= takes([&] { std::ranges::for_each(readJudgeFile(format, bytesOf(bytes)), checkPosition); });
        }
    } else {
        taken = takes([&] {
            const Contents contents = readDocument(bytes);
            require([&] { return readDocument(writeDocument(contents)) == contents; });
        });
    }
    return taken;
}

}  // namespace nimscope::test
