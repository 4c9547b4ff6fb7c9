#include "model/patterns/formulas/code.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "model/patterns/formulas/helpers.h"
#include "model/patterns/formulas/spelling.h"

namespace nimscope::patterns {
namespace {

using enum Language;

// The lines of a function. `head` takes the result's type, the name and the arguments.
struct Syntax {
    const char* head;
    const char* table;
    const char* shared;
    const char* branch;
    const char* end;
    const char* comment;
    std::string_view reserved;  // beyond Lua's keywords, which no script can have used as names
};

constexpr std::array<Syntax, 3> syntaxes{
    {{"{0} {1}({2}) {{\n", "    static {2} {0}[] = {{{1}}};\n", "    const long long {} = {};\n",
      "    if ({}) return {};\n", "    return {};\n}}\n", "//",
      " alignas alignof and_eq asm auto bitand bitor bool case catch char char8_t char16_t char32_t class co_await"
      " co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default"
      " delete double dynamic_cast enum errno explicit export extern float friend inline int linux long mutable"
      " namespace new noexcept not_eq nullptr operator or_eq private protected public register reinterpret_cast"
      " requires short signed sizeof static static_assert static_cast std stderr stdin stdout struct switch"
      " template this thread_local throw try typedef typeid typename typeof union unix unsigned using virtual void"
      " volatile wchar_t xor xor_eq EOF NULL List "},
     {"def {1}({2}):\n", "    {0} = [{1}]\n", "    {} = {}\n", "    if {}:\n        return {}\n", "    return {}\n", "#",
      " False None True abs as assert async await class continue def del elif except finally from global import"
      " int is lambda len max min nonlocal ord pass raise sorted sum try with yield "},
     {"function {1}({2})\n", "  local {0} = {{{1}}}\n", "  local {} = {}\n", "  if {} then return {} end\n",
      "  return {}\nend\n", "--", " math string "}}};

const Syntax& syntaxOf(Language language) { return syntaxes[static_cast<std::size_t>(language)]; }

Naming withSafeNames(Naming naming, const Formula& formula, const std::string& function, Language language) {
    const auto isTaken = [&](const std::string& name) {
        return syntaxOf(language).reserved.find(' ' + name + ' ') != std::string_view::npos || isHelperName(name) ||
               (name == "f" && formula.has(Op::Call)) || (name == function && formula.has(Op::Self));
    };
    std::vector<std::string> given;
    for (std::vector<std::string>* names : {&naming.typed.names, &naming.parameters}) {
        for (std::string& name : *names) {
            while (isTaken(name) || std::ranges::count(given, name) > 0) {
                name += '_';
            }
            given.push_back(name);
        }
    }
    return naming;
}

std::string argumentsOf(const Naming& naming, Language language) {
    const char* type = naming.typed.isList() ? "const std::vector<long long>& " : "long long ";
    type = naming.typed.hasLetters() ? "const std::string& " : type;
    std::vector<std::string> arguments;
    for (const std::string& name : naming.typed.names) {
        arguments.push_back((language == Cpp ? type : "") + name);
    }
    for (const std::string& name : naming.parameters) {
        arguments.push_back((language == Cpp ? "long long " : "") + name);
    }
    return fmt::format("{}", fmt::join(arguments, ", "));
}

std::string functionOf(const Formula& formula, const std::string& name, const Naming& naming, Language language) {
    const Syntax& syntax = syntaxOf(language);
    Speller speller(language, naming, name);
    std::string branches;
    const Formula* rest = &formula;
    for (; rest->op == Op::If; rest = &(*rest)[2]) {
        const std::string condition = speller.spell((*rest)[0]);
        branches += fmt::format(fmt::runtime(syntax.branch), condition, speller.spell((*rest)[1]));
    }
    branches += fmt::format(fmt::runtime(syntax.end), speller.spell(*rest));
    const bool labelled = !naming.labels.empty();
    const char* const result = labelled ? "const char*" : "long long";
    std::string text = fmt::format(fmt::runtime(syntax.head), formula.isCondition() ? "bool" : result, name,
                                   argumentsOf(naming, language));
    for (const auto& [table, entries] : speller.tables()) {
        text += fmt::format(fmt::runtime(syntax.table), table, entries, labelled ? "const char* const" : "const long long");
    }
    for (const auto& [variable, expression] : speller.shared()) {
        text += fmt::format(fmt::runtime(syntax.shared), variable, expression);
    }
    return text + branches;
}

std::string preambleOf(const std::string& code, Language language) {
    const auto ifAny = [&](std::initializer_list<const char*> uses, const char* line) {
        return std::string(std::ranges::any_of(uses, [&](const char* use) { return code.find(use) != std::string::npos; })
                               ? line
                               : "");
    };
    std::string lines;
    if (language == Cpp) {
        lines = ifAny({"std::m", "std::count", "std::find", "std::sort"}, "#include <algorithm>\n") +
                ifAny({"std::llabs"}, "#include <cstdlib>\n") + ifAny({" : {"}, "#include <initializer_list>\n") +
                ifAny({"std::string"}, "#include <string>\n") + ifAny({"std::vector", "List"}, "#include <vector>\n") +
                ifAny({"List"}, "using List = std::vector<long long>;\n");
    } else if (language == Python) {
        lines = ifAny({"itertools."}, "import itertools\n") + ifAny({"math."}, "import math\n");
    }
    return lines.empty() ? lines : lines + '\n';
}

bool mayPass64Bits(const Formula& formula) {
    return boundOf(formula) > std::numeric_limits<Item>::max() || std::ranges::any_of(formula.arguments, mayPass64Bits);
}

}  // namespace

std::string codeOf(const Formula& formula, const std::string& function, const Naming& naming, Language language,
                   const std::optional<Formula>& proviso) {
    const Naming safe = withSafeNames(naming, formula, function, language);
    const char* const comment = syntaxOf(language).comment;
    std::string code;
    if (const Formula* called = calledBy(formula)) {
        code = functionOf(*called, "f", namingOfCalled(safe), language) + '\n';
    }
    const std::string own = functionOf(formula, function, safe, language);
    const std::string helpers = helpersFor(code + own, language);
    if (naming.typed.kind == StateType::Kind::Grid) {
        code += fmt::format("{} A bar parts the rows, as in \"x.|.o\".\n", comment);
    }
    if (proviso) {
        code += fmt::format("{} Only for {}.\n", comment, Speller(Words, safe, function).spell(*proviso));
    }
    if (language == Lua && mayPass64Bits(formula)) {
        code += "-- Sums and products must stay below 2^63, where Lua's integers wrap around.\n";
    }
    return preambleOf(helpers + code + own, language) + helpers + code + own;
}

}  // namespace nimscope::patterns
