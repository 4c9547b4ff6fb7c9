#include "model/scripts/script_family.h"

#include "model/boards/scripted/enumeration.h"
#include "model/scripts/gallery_scripts.h"
#include "model/scripts/lua_tokens.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

using Kind = StateType::Kind;

// The comments at the top of a script are its rules in words.
std::vector<Message> rulesOf(const Script& script) {
    std::string words;
    for (std::string_view rest = script.source; rest.starts_with("--") && words.size() < 2000;) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        words += line.substr(std::min(line.find_first_not_of('-'), line.size()));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    const std::size_t start = words.find_first_not_of(" \r");
    return start == std::string::npos ? std::vector<Message>() : std::vector{userText(words.substr(start))};
}

std::map<Convention, Message> endingsOf(const Signature& signature) {
    if (signature.scored) {
        return {{Convention::Normal,
                 phrase("Script", "Play ends when the player to move cannot, and the larger total wins.")}};
    }
    std::map<Convention, Message> endings{
        {Convention::Normal, phrase("Script", "The moves come from a script. Who cannot move loses.")}};
    if (signature.hasOver) {
        endings = {{Convention::Normal, phrase("Script", "The script says when the game is over, and who has won. "
                                                         "Before that, who cannot move loses.")},
                   {Convention::Misere, phrase("Script", "The script says when the game is over, and who has won. "
                                                         "Before that, who cannot move wins.")}};
    }
    return endings;
}

std::vector<Message> afterwordOf(const Signature& signature) {
    if (!signature.cycles) {
        return {};
    }
    return {signature.winnerOfEndless
                ? phrase("Script", "Endless play is a win for %1.").with(nameOf(signature.winnerOfEndless))
                : phrase("Script", "Endless play is a draw.")};
}

Items usualExample(const StateType& type, const std::string& letters) {
    if (type.isCounts()) {
        Items counts{type.names.size() == 1 ? 10 : 5, 3, 2, 1};
        counts.resize(type.names.size(), 1);
        return counts;
    }
    if (type.isList()) {
        return type.kind == Kind::List ? Items{3, 1, 4, 2} : Items{2, 3, 5};
    }
    Items items;
    for (std::size_t place = 0; place < (type.kind == Kind::Word ? 6 : 9); ++place) {
        // Some games on a grid start from an empty one, and others move the pieces that are there.
        items.push_back(type.kind == Kind::Grid && letters[0] == '.' && place % 8 != 0
                            ? '.'
                            : letters[(type.kind == Kind::Grid ? letters.size() - 1 - (place % 7 % letters.size())
                                                               : place % letters.size())]);
        if (type.kind == Kind::Grid && place % 3 == 2) {
            items.push_back(rowEnd);
        }
    }
    return items;
}

State exampleOf(const ScriptFamily& family, const Scripted& board) {
    const Signature& signature = family.signature;
    if (!signature.example.empty()) {
        State state;
        const std::string term = signature.example + ')';
        try {
            Scanner scanner(term);
            board.read(scanner, state);
            scanner.expect(U')');
            return state;
        } catch (const Error& error) {
            throw ScriptError(error.kind(), family.script.name + ".lua",
                              LuaTokens(family.script.source).lineOfKey("example"),
                              phrase("Error", "%1: %2").with(userText("example"), error.cause()));
        }
    }
    if (signature.typed) {
        std::vector<Items> tries = smallStates(*signature.typed, signature.letters);
        tries.push_back(usualExample(*signature.typed, signature.letters));
        std::ranges::reverse(tries);
        for (const Items& typed : tries) {
            try {
                return board.cellWithWhole(board.setup().start(typed));
            } catch (const Error& error) {
                // A start may refuse most of what can be typed.
                if (error.kind() != Error::Kind::BadInput) {
                    throw;
                }
            }
        }
    }
    return board.cellWith(usualExample(signature.state, signature.letters));
}

// A start of one argument shows what it takes by what it can be called with.
Kind kindThatStartTakes(ScriptRunner& runner, const Job& job) {
    const Signature& signature = runner.signature();
    const Sandbox::Watch watch(runner.sandbox(), job, [] { return phrase("Script", "start has not returned"); });
    for (const Kind kind : {signature.state.kind, Kind::Counts, Kind::List, Kind::Word, Kind::Grid}) {
        const StateType type{kind, signature.typed->names};
        std::vector<Items> tries = smallStates(type, signature.letters);
        tries.push_back(usualExample(type, signature.letters));
        // The last ones are the largest, which the fewest starts take by chance.
        for (const Items& typed : std::span(tries).last(std::min<std::size_t>(tries.size(), 8))) {
            try {
                if (runner.start(typed, type)) {
                    return kind;
                }
            } catch (const ScriptError& error) {
                if (error.kind() != Error::Kind::BadInput) {
                    throw;
                }
            }
        }
    }
    return signature.state.kind;
}

Parameters parametersOf(const std::shared_ptr<const ScriptFamily>& family, const Items& parameters) {
    std::string names;
    for (const std::string& name : family->signature.parameters) {
        names += (names.empty() ? "" : ", ") + name;
    }
    const auto read = [family, names](Scanner& scanner) {
        const Scanner start = scanner.here();
        const Items typed = readItems(scanner, Kind::Counts);
        if (typed.size() != family->signature.parameters.size()) {
            start.fail(
                phrase("Script", "this game needs one number for each of its parameters: %1").with(userText(names)),
                scanner.offset() - start.offset());
        }
        return memberOf(family, typed, JobScope::current());
    };
    return {spellItems(parameters, Kind::List), userText(family->script.name), userText(names), read};
}

}  // namespace

std::vector<Items> smallStates(const StateType& type, const std::string& letters) {
    constexpr std::size_t most = 90;
    StateBounds bounds{.kind = type.kind, .lengths = {1, 3}, .items = {0, 3}, .letters = letters.substr(0, 3)};
    if (type.isCounts()) {
        const Item side = std::array<Item, 5>{41, 7, 4, 3, 2}[std::min<std::size_t>(type.names.size(), 5) - 1];
        bounds.counts.assign(type.names.size(), {0, side - 1});
    } else if (type.kind == Kind::Word) {
        bounds.lengths.to = 5;
    } else if (type.kind == Kind::Grid) {
        bounds.lengths = bounds.columns = {1, 2};
    }
    std::vector<Items> states = bounds.states();
    states.resize(std::min(states.size(), most));
    return states;
}

std::shared_ptr<const ScriptFamily> readScript(Script script, const Job& job) {
    ScriptRunner runner(script, {}, job, true);
    runner.sandbox().printer = nullptr;
    const auto family = std::make_shared<ScriptFamily>();
    family->script = std::move(script);
    Signature& signature = family->signature = runner.signature();
    if (const ScriptWords* words = wordsOfGalleryScript(family->script)) {
        signature.labels = words->labels;
    }
    if (signature.typed && !signature.saysWhatIsTyped) {
        signature.typed->kind = kindThatStartTakes(runner, job);
    }
    return family;
}

Description describeScript(const std::shared_ptr<const ScriptFamily>& family, const Items& parameters,
                           const std::shared_ptr<const OptionListCache>& options) {
    const Signature& signature = family->signature;
    const auto start = [family, options](ItemsView typed) {
        std::optional<Items> state = options->start(typed, *family->signature.typed);
        if (!state) {
            throw NoPosition();
        }
        return std::move(*state);
    };
    const auto board = std::make_shared<Scripted>(
        Scripted::Setup{signature.state, signature.returnsTable, signature.scored, signature.typed, start,
                        signature.letters, signature.looks, signature.strays});
    const bool hasTable = signature.hasValues() && !signature.typed && board->width() == 1;
    Description description{.name = family->script.name,
                            .board = board,
                            .impartial = signature.isSymmetric() && !signature.scored,
                            .title = userText(family->script.name),
                            .rules = rulesOf(family->script),
                            .example = exampleOf(*family, *board),
                            .tableStart = hasTable ? std::optional<std::int64_t>(0) : std::nullopt,
                            .endings = endingsOf(signature),
                            .afterword = afterwordOf(signature),
                            .script = family->script.source,
                            .genre = Genre::Own,
                            .cycles = signature.cycles,
                            .usualConvention = signature.misere ? Convention::Misere : Convention::Normal,
                            .ownEnding = signature.hasOwnEnding()};
    if (!parameters.empty()) {
        description.parameters = parametersOf(family, parameters);
        description.title = userText(description.notation());
    }
    if (const ScriptWords* words = wordsOfGalleryScript(family->script)) {
        description.title = words->title;
        description.genre = words->genre;
        description.gist = words->gist;
        description.rules = words->rules;
        description.endings.clear();
        if (!words->ending.empty()) {
            description.endings = {{Convention::Normal, words->ending}, {Convention::Misere, words->ending}};
        }
    }
    return description;
}

}  // namespace nimscope
