#include "model/scripts/move_words.h"

#include <algorithm>

#include "model/boards/grid/grid.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

using Kind = StateType::Kind;

constexpr std::size_t longestShown = 60;

Message shown(ItemsView items, Kind kind) { return userText(excerpt(spellItems(items, kind), longestShown)); }

Message changeOfMultiset(ItemsView before, ItemsView after) {
    Items gone;
    Items come;
    std::ranges::set_difference(before, after, std::back_inserter(gone));
    std::ranges::set_difference(after, before, std::back_inserter(come));
    if (gone.empty()) {
        return come.empty() ? Message() : phrase("Script", "Add %1").with(shown(come, Kind::List));
    }
    return come.empty()
               ? phrase("Script", "Remove %1").with(shown(gone, Kind::List))
               : phrase("Script", "Turn %1 into %2").with(shown(gone, Kind::List), shown(come, Kind::List));
}

// Only a change of one item, or of a few letters, is worth words of its own. Of equal places, the first is named.
Message changeOfRow(ItemsView gone, ItemsView come, Kind kind) {
    while (!gone.empty() && !come.empty() && gone.back() == come.back()) {
        gone = gone.first(gone.size() - 1);
        come = come.first(come.size() - 1);
    }
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(gone, come).in1 - gone.begin());
    gone = gone.subspan(same);
    come = come.subspan(same);
    if (gone.empty() || std::max(gone.size(), come.size()) > (kind == Kind::Word ? 4 : 1)) {
        return {};
    }
    return come.empty() ? phrase("Script", "At place %1, remove %2").with(same + 1, shown(gone, kind))
                        : phrase("Script", "At place %1, turn %2 into %3")
                              .with(same + 1, shown(gone, kind), shown(come, kind));
}

Message changeOfGrid(ItemsView before, ItemsView after) {
    constexpr int mostNamed = 4;
    const auto sameShape = [](Item one, Item other) { return (one == rowEnd) == (other == rowEnd); };
    if (!std::ranges::equal(before, after, sameShape)) {
        return {};
    }
    std::string squares;
    int changes = 0;
    for (std::size_t at = 0, row = 1, column = 0; at < before.size(); ++at) {
        if (before[at] != after[at] && ++changes <= mostNamed) {
            squares += (changes > 1 ? ", " : "") + columnName(column) + std::to_string(row) + " → " +
                       static_cast<char>(after[at]);
        }
        column = before[at] == rowEnd ? 0 : column + 1;
        row += before[at] == rowEnd ? 1 : 0;
    }
    return changes <= mostNamed ? userText(squares) : Message();
}

Message changeOf(ItemsView before, const ScriptOption& option, const Signature& signature) {
    const StateType& type = signature.state;
    const Kind kind = type.kind;
    Message words = wordsOfLabel(option.label, signature);
    if (words.empty() && option.parts.size() == 1 && kind != Kind::Counts) {
        const ItemsView after = option.parts[0];
        words = kind == Kind::Multiset ? changeOfMultiset(before, after)
                : kind == Kind::Grid   ? changeOfGrid(before, after)
                                       : changeOfRow(before, after, kind);
        // Two moves may differ in nothing else.
        if (!words.empty() && !option.extras.empty()) {
            words = phrase("Script", "%1; %2").with(std::move(words), userText(showExtras(option.extras, type)));
        }
    }
    return words.empty()
               ? phrase("Script", "Leave %1").with(userText(excerpt(showParts(option, kind, " + "), longestShown)))
               : words;
}

}  // namespace

// Each word with a digit in it is an argument.
Message wordsOfLabel(const std::string& label, const Signature& signature) {
    std::string pattern;
    std::vector<Message> arguments;
    for (std::size_t start = 0; start < label.size() && !signature.labels.empty();) {
        const std::string word = label.substr(start, label.find(' ', start) - start);
        const bool isArgument = word.find_first_of("0123456789") != std::string::npos;
        if (isArgument) {
            arguments.push_back(userText(word));
        }
        pattern += (start > 0 ? " " : "") + (isArgument ? '%' + std::to_string(arguments.size()) : word);
        start += word.size() + 1;
    }
    const auto known = std::ranges::find(signature.labels, pattern, &Message::text);
    if (known == signature.labels.end()) {
        return userText(label);
    }
    return {known->kind, known->context, known->text, std::move(arguments)};
}

std::string showExtras(ItemsView extras, const StateType& type) {
    std::string text;
    for (std::size_t extra = 0; extra < extras.size(); ++extra) {
        text += (extra > 0 ? ", " : "") + type.names[extra + 1] + " = " + std::to_string(extras[extra]);
    }
    return text;
}

std::string showParts(const ScriptOption& option, Kind kind, const char* plus) {
    std::string text;
    for (const Items& part : option.parts) {
        text += (text.empty() ? "" : plus) + showItems(part, kind);
    }
    return option.extras.empty() ? text : text + ';' + spellItems(option.extras, Kind::List);
}

Message describeOption(ItemsView before, const ScriptOption& option, const Signature& signature,
                       std::optional<std::size_t> number) {
    const Kind kind = signature.state.kind;
    const bool isHeap = kind == Kind::Counts && before.size() == 1 && !signature.scored;
    if (kind == Kind::Counts && option.label.empty() && !signature.scored) {
        return (isHeap ? phrase("Script", "Heap %1: from %2 to %3") : phrase("Script", "State %1: from %2 to %3"))
            .with(serial(number.value_or(0)), userText(showItems(before, kind)),
                  userText(showParts(option, kind, " + ")));
    }
    Message words = changeOf(before, option, signature);
    if (signature.scored) {
        words = phrase("Script", "%1, and score %2").with(std::move(words), option.points);
    }
    if (!number) {
        return words;
    }
    return (isHeap ? phrase("Script", "Heap %1: %2") : phrase("Script", "State %1: %2"))
        .with(serial(*number), std::move(words));
}

}  // namespace nimscope
