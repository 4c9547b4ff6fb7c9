#include "model/scripts/signature.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/scripts/error_hints.h"
#include "model/scripts/lua_tokens.h"
#include "model/scripts/sandbox.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

using Kind = StateType::Kind;

constexpr std::string_view keys =
    "moves left right state parameters start typed misere cycles over example letters pieces";
constexpr std::array<std::string_view, 5> kindNames{"counts", "list", "multiset", "word", "grid"};

bool isLuaName(std::string_view name) {
    constexpr std::string_view keywords =
        " and break do else elseif end false for function goto if in local nil not "
        "or repeat return then true until while ";
    return !name.empty() && (name[0] < '0' || name[0] > '9') &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") ==
               std::string_view::npos &&
           keywords.find(' ' + std::string(name) + ' ') == std::string_view::npos;
}

// The letters that most often go with the one that a script names, if it names any.
std::string_view companyOf(const std::string& named, Kind kind) {
    for (const std::string_view pair : {"01", "+-", "AB", "LR", "HT", "()"}) {
        if (!named.empty() && pair.find(named) != std::string_view::npos) {
            return pair;
        }
    }
    if (kind == Kind::Grid || named == "." || named == "x") {
        return named.empty() || named == "." ? ".x" : ".";
    }
    return named.empty() ? "abc" : "ab";
}

// It calls only functions of Lua that allocate nothing, and so raise no error.
class SignatureReader {
public:
    SignatureReader(Sandbox& sandbox, const LuaTokens& source)
        : sandbox_(sandbox), lua_(sandbox.lua()), source_(source) {}

    Signature read() && {
        lua_settop(lua_, start);
        const bool hasGlobals = isFunction(moves) || isFunction(left) || isFunction(right);
        found_.returnsTable = !hasGlobals && lua_istable(lua_, returned);
        found_.ignoresTable = hasGlobals && lua_istable(lua_, returned);
        if (found_.returnsTable) {
            readTable();
        }
        readMoves();
        if (found_.returnsTable) {
            readEndings();
            readStart();
            checkParameters();
            findLetters();
        }
        for (const auto& [from, slot] : {std::pair(found_.sameMoves ? moves : left, Slot::Left),
                                         {found_.sameMoves ? static_cast<int>(Slot::Left) : right, Slot::Right},
                                         {over, Slot::Over},
                                         {start, Slot::Start}}) {
            lua_copy(lua_, from, static_cast<int>(slot));
        }
        lua_settop(lua_, static_cast<int>(Slot::Start));
        sandbox_.holdStack();
        return std::move(found_);
    }

private:
    // Places on the stack, while it is being read.
    static constexpr int returned = 2;
    static constexpr int moves = 3;
    static constexpr int left = 4;
    static constexpr int right = 5;
    static constexpr int over = 6;
    static constexpr int start = 7;

    [[nodiscard]] bool isFunction(int index) const { return lua_isfunction(lua_, index); }

    // Empty if it is not a string.
    [[nodiscard]] std::string textAt(int index) const {
        return lua_type(lua_, index) == LUA_TSTRING
                   ? std::string(lua_tostring(lua_, index), lua_rawlen(lua_, index))
                   : std::string();
    }

    [[noreturn]] void fail(std::string_view key, Message cause) const {
        throw sandbox_.errorAt(source_.lineOfKey(key), std::move(cause));
    }

    void require(bool holds, const std::string& key, Message what) const {
        if (!holds) {
            fail(key, phrase("Script", "%1 must be %2").with(userText(key), std::move(what)));
        }
    }

    void readTable() {
        for (const int place : {moves, left, right}) {
            lua_pushnil(lua_);
            lua_replace(lua_, place);
        }
        for (lua_pushnil(lua_); lua_next(lua_, returned) != 0; lua_pop(lua_, 1)) {
            readEntry(textAt(-2));
        }
    }

    // Its value is at the top of the stack.
    void readEntry(const std::string& key) {
        const std::map<std::string, int> functions{
            {"moves", moves}, {"left", left}, {"right", right}, {"over", over}, {"start", start}};
        if (functions.contains(key)) {
            require(isFunction(-1), key, phrase("Script", "a function"));
            lua_copy(lua_, -1, functions.at(key));
        } else if (key == "state") {
            found_.state.kind = kindIn(key);
        } else if (key == "typed") {
            typed_ = kindIn(key);
        } else if (key == "parameters") {
            readParameters(key);
        } else if (key == "misere") {
            require(lua_isboolean(lua_, -1), key, phrase("Script", "true or false"));
            found_.misere = lua_toboolean(lua_, -1) != 0;
        } else if (key == "cycles") {
            readCycles(key);
        } else if (key == "example") {
            found_.example = lua_isinteger(lua_, -1) != 0 ? std::to_string(lua_tointeger(lua_, -1)) : textAt(-1);
            require(!found_.example.empty(), key, phrase("Script", "a position in quotes, such as \"3,1,4\""));
        } else if (key == "letters") {
            addLetters(textAt(-1));
            require(!found_.letters.empty() && found_.letters == textAt(-1), key,
                    phrase("Script", "different letters of ASCII, such as \"abc\""));
        } else if (key == "pieces") {
            readPieces(key);
        } else {
            failAtUnknown(key);
        }
    }

    [[noreturn]] void failAtUnknown(const std::string& key) const {
        if (key.empty()) {
            fail(key, phrase("Script", "each entry of the returned table needs a key, as in moves = function(n)"));
        }
        const std::optional<std::string_view> near = nearestName(key, keys);
        fail(key, near ? phrase("Script", "the returned table has no key %1; did you mean %2?")
                             .with(userText(excerpt(key)), userText(std::string(*near)))
                       : phrase("Script", "the returned table has no key %1; its keys are: %2")
                             .with(userText(excerpt(key)), userText(std::string(keys))));
    }

    [[nodiscard]] Kind kindIn(const std::string& key) const {
        const auto* const name = std::ranges::find(kindNames, textAt(-1));
        require(name != kindNames.end(), key,
                phrase("Script", "\"counts\", \"list\", \"multiset\", \"word\" or \"grid\""));
        return static_cast<Kind>(name - kindNames.begin());
    }

    void readParameters(const std::string& key) {
        const Message what = phrase("Script", "a list of up to %1 names in quotes, such as {\"lo\", \"hi\"}")
                                 .with(limits::scriptCounts);
        require(lua_istable(lua_, -1) && lua_rawlen(lua_, -1) <= limits::scriptCounts, key, what);
        found_.parameters.resize(lua_rawlen(lua_, -1));
        for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
            const lua_Integer place = lua_isinteger(lua_, -2) != 0 ? lua_tointeger(lua_, -2) : 0;
            require(place >= 1 && place <= std::ssize(found_.parameters), key, what);
            found_.parameters[place - 1] = textAt(-1);
        }
        require(std::ranges::all_of(found_.parameters, isLuaName), key, what);
    }

    void readCycles(const std::string& key) {
        const std::string winner = textAt(-1);
        require(lua_isboolean(lua_, -1) || winner == "left" || winner == "right", key,
                phrase("Script", "true, false, \"left\" or \"right\""));
        found_.cycles = lua_toboolean(lua_, -1) != 0;
        if (!winner.empty()) {
            found_.winnerOfEndless = winner == "left" ? Player::Left : Player::Right;
        }
    }

    void readPieces(const std::string& key) {
        const Message what = phrase(
            "Script",
            "\"counters\", \"numbers\", \"boxes\", \"dots\", or a look for each letter, such as {x = \"left\"}");
        if (!lua_istable(lua_, -1)) {
            found_.looks.asNumbers = textAt(-1) == "numbers";
            constexpr std::array<std::string_view, 3> counters{"counters", "boxes", "dots"};
            const auto* const look = std::ranges::find(counters, textAt(-1));
            asksForCounters_ = look != counters.end();
            found_.looks.counters =
                static_cast<PieceLooks::Counters>(asksForCounters_ ? look - counters.begin() : 0);
            return require(found_.looks.asNumbers || asksForCounters_, key, what);
        }
        for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
            const std::string letter = textAt(-2);
            const std::string look = textAt(-1);
            const bool named = std::ranges::count(PieceLooks::named, look) > 0;
            require(letter.size() == 1 && isLetterItem(letter[0]), key, what);
            if (!named && (look.empty() || characterCount(look) > 2 || excerpt(look) != look)) {
                fail(key, phrase("Script", "a look is a text of one or two characters, or one of: %1")
                              .with(userText(fmt::format("\"{}\"", fmt::join(PieceLooks::named, "\", \"")))));
            }
            found_.looks.letters[letter[0]] = look;
        }
    }

    struct Arguments {
        std::vector<std::string> names;  // none if it takes any number
        int line;
    };

    [[nodiscard]] Arguments argumentsOf(int function) const {
        lua_pushvalue(lua_, function);
        std::vector<std::string> names;
        while (const char* name = lua_getlocal(lua_, nullptr, static_cast<int>(names.size()) + 1)) {
            names.emplace_back(name);
        }
        lua_Debug facts{};
        lua_getinfo(lua_, ">Su", &facts);
        return {facts.isvararg != 0 ? std::vector<std::string>() : names, facts.linedefined};
    }

    [[nodiscard]] Message ruleOfArguments() const {
        if (!found_.returnsTable) {
            return phrase("Script", "a state has one to four counts, so moves must take that many; "
                                    "left and right must take equally many");
        }
        return found_.state.isCounts()
                   ? phrase("Script", "a state has 1 to %1 counts, and each function must name that many")
                         .with(limits::scriptCounts)
                   : phrase("Script", "each function must name the list, word or grid, and may name up to %1 "
                                      "counts that go with it")
                         .with(limits::scriptCounts - 1);
    }

    void readMoves() {
        found_.sameMoves = isFunction(moves);
        if (found_.sameMoves ? isFunction(left) || isFunction(right) : !isFunction(left) || !isFunction(right)) {
            throw sandbox_.errorAt(
                0, found_.returnsTable
                       ? phrase("Script", "the returned table must have either moves, or both left and right")
                       : phrase("Script", "a script must define either the function moves, or both left and right, "
                                          "and not as local; or else return a table that has them"));
        }
        const std::size_t mostCounts = found_.returnsTable ? limits::scriptCounts : 4;
        for (const int function : found_.sameMoves ? std::vector{moves} : std::vector{right, left}) {
            const auto [names, line] = argumentsOf(function);
            if (names.empty() || names.size() > mostCounts ||
                (!found_.state.names.empty() && names.size() != found_.state.names.size())) {
                throw sandbox_.errorAt(line, ruleOfArguments());
            }
            found_.state.names = names;
        }
    }

    void readEndings() {
        found_.hasOver = isFunction(over);
        for (const std::string_view text : found_.hasOver ? source_.strings() : std::vector<std::string_view>()) {
            found_.namesWinners = found_.namesWinners || text == "left" || text == "right";
            found_.namesDraws = found_.namesDraws || text == "draw";
        }
        found_.scored = source_.callsWithoutDefining("score");
        found_.looks.asNumbers = found_.looks.asNumbers || (found_.scored && !asksForCounters_);
        if (found_.scored && (found_.hasOver || found_.misere || found_.cycles)) {
            throw sandbox_.errorAt(
                0, phrase("Script", "a game with a score is won on points, so it has no over, misere or cycles"));
        }
    }

    void readStart() {
        if (!isFunction(start)) {
            if (typed_) {
                fail("typed", phrase("Script", "typed says what start takes, but there is no start"));
            }
            return;
        }
        const auto [names, line] = argumentsOf(start);
        found_.typed = {typed_.value_or(Kind::Counts), names};
        found_.saysWhatIsTyped = typed_ || names.size() > 1;
        if (names.empty() || names.size() > (found_.typed->isCounts() ? limits::scriptCounts : 1)) {
            throw sandbox_.errorAt(line, phrase("Script", "start must name what is typed: 1 to %1 counts, or one "
                                                          "list, word or grid")
                                             .with(limits::scriptCounts));
        }
    }

    void checkParameters() const {
        for (const std::string& name : found_.parameters) {
            const auto isIn = [&](const StateType& type) { return std::ranges::count(type.names, name) > 0; };
            if (std::ranges::count(found_.parameters, name) > 1 || isIn(found_.state) ||
                (found_.typed && isIn(*found_.typed)) || name == "move" || name == "split") {
                fail("parameters", phrase("Script", "the parameter %1 needs a name of its own; functions read "
                                                    "parameters as globals, and do not take them as arguments")
                                       .with(userText(excerpt(name))));
            }
        }
    }

    void addLetters(std::string_view letters) {
        for (const char letter : letters) {
            if (isLetterItem(letter) && found_.letters.find(letter) == std::string::npos) {
                found_.letters += letter;
            }
        }
    }

    // A script that does not list its letters still shows most of them, as the strings that it compares with.
    void findLetters() {
        const std::vector<std::string_view> strings = source_.strings();
        for (const char sign : {',', '/'}) {
            if (std::ranges::none_of(
                    strings, [sign](std::string_view text) { return text.find(sign) != std::string_view::npos; })) {
                found_.strays += sign;
            }
        }
        if (!(found_.namedLetters = found_.letters).empty()) {
            return;
        }
        for (const auto& [letter, look] : found_.looks.letters) {
            addLetters({&letter, 1});
        }
        for (const std::string_view text : strings) {
            if (text.size() <= 3 && text != "win" && text != found_.example &&
                text.find_first_of("\\% ") == std::string_view::npos &&
                std::ranges::count(found_.parameters, text) == 0) {
                addLetters(text);
            }
        }
        found_.namedLetters = found_.letters;
        if (found_.letters.size() < 2) {
            addLetters(companyOf(found_.letters, found_.state.kind));
        }
        // The blank letter comes first.
        std::ranges::sort(found_.letters, {}, [](char letter) { return letter == '.' ? '\0' : letter; });
    }

    Sandbox& sandbox_;
    lua_State* lua_;
    const LuaTokens& source_;
    Signature found_;
    std::optional<Kind> typed_;
    bool asksForCounters_ = false;
};

}  // namespace

std::optional<Message> Signature::remarkOn(ItemsView items) const {
    const auto isNamed = [this](Item letter) {
        return namedLetters.find(static_cast<char>(letter)) != std::string::npos;
    };
    if (!state.hasLetters() || namedLetters.size() < 2 || items.empty() || std::ranges::any_of(items, isNamed)) {
        return std::nullopt;
    }
    return phrase("Script", "%1 has none of the letters that the script names: %2")
        .with(userText(excerpt(showItems(items, state.kind))), userText(namedLetters));
}

std::optional<Message> Signature::remark() const {
    if (!ignoresTable) {
        return std::nullopt;
    }
    return phrase("Script", "the script defines a global moves, left or right, so the table that it returns is not "
                            "read; to use the table, write local before that function");
}

Signature readSignature(Sandbox& sandbox, const LuaTokens& source) {
    return SignatureReader(sandbox, source).read();
}

}  // namespace nimscope
