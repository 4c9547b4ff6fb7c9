#include "model/boards/scripted/items.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace nimscope {
namespace {

using Kind = StateType::Kind;

void makeRoom(Scanner& scanner, const Items& items) {
    if (items.size() >= limits::scriptItems) {
        scanner.fail(tooManyItems(), 1, Error::Kind::Limit);
    }
}

// Reads a word, or one row of a grid. Brackets that pair up are letters, and so is all that is in quotes.
void readLetters(Scanner& scanner, Kind kind, std::string_view strays, Items& items) {
    const char32_t quote = scanner.peek() == U'"' || scanner.peek() == U'\'' ? scanner.peek() : 0;
    scanner.accept(quote);
    int depth = 0;
    const auto ends = [&](char32_t next) {
        return quote != 0 ? next == quote
                          : next == U';' || (next == U')' && depth == 0) || (next == U'|' && kind == Kind::Grid);
    };
    while (scanner.peek() != Scanner::end && !ends(scanner.peek())) {
        const bool escaped = scanner.accept(U'\\');
        const char32_t letter = scanner.peek();
        if (!isLetterItem(letter)) {
            scanner.failExpectingCharacter(phrase("Script", "a letter, a digit or a sign of ASCII"));
        }
        if (!escaped && strays.find(static_cast<char>(letter)) != std::string_view::npos) {
            scanner.failExpectingCharacter(
                kind == Kind::Grid ? phrase("Script", "a letter of this game, or \"|\" between two rows")
                                   : phrase("Script", "a letter of this game, with nothing between letters"));
        }
        makeRoom(scanner, items);
        scanner.accept(letter);
        items.push_back(escaped && letter == U's' ? ' ' : letter);
        depth += escaped ? 0 : static_cast<int>(letter == U'(') - static_cast<int>(letter == U')');
    }
    if (quote != 0) {
        scanner.expect(quote);
    }
}

bool bracketsPairUp(ItemsView letters) {
    int depth = 0;
    const auto staysOpen = [&](Item letter) {
        return (depth += static_cast<int>(letter == '(') - static_cast<int>(letter == ')')) >= 0;
    };
    return std::ranges::all_of(letters, staysOpen) && depth == 0;
}

void spellLetters(ItemsView letters, Kind kind, std::string_view strays, std::string& text) {
    const bool paired = bracketsPairUp(letters);
    for (const Item item : letters) {
        const auto letter = static_cast<char>(item);
        // "3x4" would be the size of a grid, and "=" in front would mark a state that is past its start.
        const bool likeSize = (letter == 'x' || letter == 'X') && !text.empty() &&
                              text.find_first_not_of("0123456789") == std::string::npos;
        const bool special = std::string_view(" \\;\"'").find(letter) != std::string_view::npos ||
                             strays.find(letter) != std::string_view::npos || (letter == '=' && text.empty()) ||
                             (!paired && (letter == '(' || letter == ')')) ||
                             (kind == Kind::Grid && (letter == '|' || likeSize));
        text += special ? "\\" : "";
        text += letter == ' ' ? 's' : letter;
    }
}

}  // namespace

Message tooManyItems() {
    return phrase("Script", "a list, a word or a grid can have at most %1 items").with(limits::scriptItems);
}

std::vector<ItemsView> rowsOf(ItemsView grid) {
    std::vector<ItemsView> rows;
    while (!grid.empty()) {
        rows.emplace_back(grid.begin(), std::ranges::find(grid, rowEnd));
        grid = grid.subspan(std::min(rows.back().size() + 1, grid.size()));
    }
    return rows;
}

Wide sizeOf(ItemsView items, Kind kind) {
    Wide size = kind == Kind::Counts ? 0 : std::ssize(items);
    if (kind != Kind::Word && kind != Kind::Grid) {
        for (const Item item : items) {
            size += std::abs(item);
        }
    }
    return size;
}

Item readItem(Scanner& scanner) {
    const Item sign = scanner.accept(U'-') ? -1 : 1;
    return sign * static_cast<Item>(scanner.readCount());
}

Items readItems(Scanner& scanner, Kind kind, std::string_view strays) {
    Items items;
    if (kind != Kind::Counts && (scanner.peek() == U')' || scanner.peek() == U';')) {
        return items;
    }
    if (kind == Kind::Word) {
        readLetters(scanner, kind, strays, items);
    } else if (kind == Kind::Grid) {
        do {
            readLetters(scanner, kind, strays, items);
            makeRoom(scanner, items);
            items.push_back(rowEnd);
        } while (scanner.accept(U'|'));
    } else {
        do {
            makeRoom(scanner, items);
            items.push_back(readItem(scanner));
        } while (scanner.accept(U','));
        if (scanner.atDigit()) {
            scanner.failExpecting(phrase("Script", "\",\" between two numbers"));
        }
    }
    if (kind == Kind::Multiset) {
        std::ranges::sort(items);
    }
    return items;
}

std::string spellItems(ItemsView items, Kind kind, std::string_view strays) {
    std::string text;
    if (kind == Kind::Word) {
        spellLetters(items, kind, strays, text);
    } else if (kind == Kind::Grid) {
        for (const ItemsView row : rowsOf(items)) {
            text += text.empty() ? "" : "|";
            text += row.empty() ? "\"\"" : "";
            spellLetters(row, kind, strays, text);
        }
    } else {
        text = fmt::format("{}", fmt::join(items, ","));
    }
    return text;
}

std::string showItems(ItemsView items, Kind kind) {
    const bool bare =
        kind == Kind::Counts ? items.size() == 1 : (kind == Kind::Word || kind == Kind::Grid) && !items.empty();
    return bare ? spellItems(items, kind) : '(' + spellItems(items, kind) + ')';
}

std::string showState(ItemsView whole, const StateType& type) {
    return showItems(type.itemsIn(whole), type.kind) +
           (type.extras() > 0 ? ';' + spellItems(type.extrasIn(whole), Kind::List) : "");
}

}  // namespace nimscope
