#include "model/public/own/item_lists.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/values/value_text.h"

namespace nimscope::own {
namespace {

std::int64_t readItem(Scanner& scanner) {
    constexpr auto largest = static_cast<Count>(std::numeric_limits<std::int64_t>::max());
    return static_cast<std::int64_t>(scanner.accept(U'-') ? -scanner.readCount(largest + 1)
                                                          : scanner.readCount(largest));
}

void writeTerms(StateView cells, std::string_view lead, std::string& text) {
    forEachCell(cells, [&](StateView cell) { text += fmt::format("{}{})", lead, fmt::join(itemsOf(cell), ",")); });
}

}  // namespace

void appendCell(const Items& items, State& cells) {
    cells.push_back(items.size() + 1);
    cells.insert(cells.end(), items.begin(), items.end());
}

Items itemsOf(StateView cell) { return {cell.begin() + 1, cell.end()}; }

std::string termsOf(std::string_view name, StateView cells) {
    std::string text;
    writeTerms(cells, fmt::format(" + {}(", name), text);
    return cells.empty() ? "0" : withoutLeadingOperator(std::move(text));
}

void ItemLists::read(Scanner& scanner, State& state) const {
    Items items;
    if (scanner.peek() != U')') {
        do {
            items.push_back(readItem(scanner));
        } while (scanner.accept(U','));
    }
    appendCell(items, state);
}

void ItemLists::write(StateView state, std::string_view lead, std::string& text) const {
    writeTerms(state, lead, text);
}

}  // namespace nimscope::own
