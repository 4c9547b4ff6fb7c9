#include "model/import/table_layout.h"

#include <algorithm>

#include "model/support/unicode.h"

namespace nimscope {
namespace {

std::size_t countInRow(const Sheet& sheet, std::size_t row, const auto& test) {
    std::size_t count = 0;
    for (std::size_t column = 0; column < std::min<std::size_t>(sheet.width(row), 64); ++column) {
        count += test(sheet.textAt({row, column})) ? 1 : 0;
    }
    return count;
}

bool hasNumber(const std::string& text) { return text != "-" && looksNumeric(text); }

bool standAloneInAColumn(const Sheet& sheet, const std::vector<Sheet::Cell>& cells) {
    const Sheet::Cell first = cells.front();
    return (first.column == 0 || sheet.textAt({first.row, first.column - 1}).empty()) &&
           std::ranges::all_of(cells, [&](Sheet::Cell cell) {
               return cell.column == first.column && sheet.width(cell.row) == first.column + 1;
           });
}

// The names of the empty cells next to the first and the last, where one more count or value could have stood.
std::string emptyNeighbours(const Sheet& sheet, const std::vector<Sheet::Cell>& cells, bool values,
                            bool oneColumn) {
    const Sheet::Cell first = cells.front();
    const Sheet::Cell last = cells.back();
    const bool oneRow = first.row == last.row;
    std::string names;
    if (oneRow && first.column > 0 && sheet.textAt({first.row, first.column - 1}).empty()) {
        names = sheet.nameOf({first.row, first.column - 1});
    } else if (oneColumn && first.row > 0 && sheet.width(first.row - 1) == 1 &&
               sheet.textAt({first.row - 1, 0}).empty()) {
        names = sheet.nameOf({first.row - 1, 0});
    }
    // A row of values that ends early is only shorter, but a column with an empty one beside it may be the ns.
    if ((values ? oneColumn : oneRow) && last.column + 1 == sheet.width(last.row) &&
        sheet.endsInEmptyCell(last.row)) {
        names += (names.empty() ? "" : ", ") + sheet.nameOf({last.row, last.column + 1});
    }
    return names;
}

Error nothingFound(TableLayout::Content content) {
    return content == TableLayout::Content::Values
               ? badInput(phrase("Check", "there are no values in it"))
               : badInput(phrase("Table", "the table holds no counts"), Place{});
}

}  // namespace

TableLayout::TableLayout(const Sheet& sheet, Content content) : sheet_(sheet), content_(content) {
    findFirstRow();
    for (std::size_t row = firstRow_; row < sheet.rows(); ++row) {
        width_ = std::max(width_, sheet.width(row));
    }
    findHeaders();
}

Header TableLayout::nameIn(std::string_view text) const {
    return content_ == Content::Values ? valueHeaderOf(text) : headerOf(text);
}

std::size_t TableLayout::filled(std::size_t row) const {
    return countInRow(sheet_, row, [](const std::string& text) { return !text.empty(); });
}

std::size_t TableLayout::names(std::size_t row) const {
    return countInRow(sheet_, row, [this](const std::string& text) { return nameIn(text) != Header::Unknown; });
}

std::size_t TableLayout::entries(std::size_t row) const {
    // Among names, "v" and "c(d)" are names too.
    return countInRow(sheet_, row, content_ == Content::Values && names(row) == 0 ? looksLikeValue : looksNumeric);
}

// Where spaces part the cells, a title such as "Week 3" falls apart too.
bool TableLayout::isTitle(std::size_t row) const {
    const std::string first = sheet_.textAt({row, 0});
    if (row > 0 && names(row - 1) > 0) {
        return false;
    }
    if (sheet_.separator() == Sheet::anySeparator) {
        return !first.empty() && !looksLikeValue(first) && (nameIn(first) == Header::Unknown || filled(row) > 2) &&
               countInRow(sheet_, row, hasNumber) <= 1;
    }
    return sheet_.separator() == ' ' && entries(row) == 1 && filled(row) > 1 && names(row) == 0 &&
           !looksNumeric(first);
}

// Above a header, only a row of nothing but numbers is data: "Week,3" is part of the title.
void TableLayout::findFirstRow() {
    std::optional<std::size_t> first;
    for (std::size_t row = 0; row < sheet_.rows(); ++row) {
        const std::size_t count = entries(row);
        if (count == 0 && names(row) > 0) {
            first.reset();
        } else if (count > 0) {
            first = first || isTitle(row) ? first : row;
            if (count == filled(row) || (first && row > *first + 20)) {
                break;
            }
        }
    }
    if (!first) {
        throw nothingFound(content_);
    }
    firstRow_ = *first;
    // A lone "" is an empty cell, and values are told apart by their order.
    while (content_ == Content::Values && firstRow_ > 0 && filled(firstRow_ - 1) == 0) {
        --firstRow_;
    }
    // Words between a header and its numbers are damaged counts, not more of the title.
    for (std::size_t row = firstRow_; row > 0 && sheet_.width(row - 1) == sheet_.width(firstRow_); --row) {
        if (names(row - 1) > 0) {
            firstRow_ = names(row - 1) == filled(row - 1) ? row : firstRow_;
            break;
        }
    }
}

void TableLayout::findHeaders() {
    while (firstColumn_ < width_ && sheet_.textAt({firstRow_, firstColumn_}).empty()) {
        ++firstColumn_;
    }
    const std::size_t rows = sheet_.rows() - firstRow_;
    const std::string corner = sheet_.textAt({sheet_.rows() - 1, firstColumn_});
    const Header side = content_ == Content::Values && looksLikeValue(corner) ? Header::Unknown : nameIn(corner);
    const bool namedAbove = firstRow_ > 0 && names(firstRow_ - 1) > 0 && filled(firstRow_ - 1) > 1;
    if (rows <= 3 && side != Header::Unknown && side != Header::Total && !namedAbove &&
        (content_ != Content::Pairs || rows > 1)) {
        sideways_ = true;
        for (std::size_t row = firstRow_; row < sheet_.rows(); ++row) {
            headers_.push_back(nameIn(sheet_.textAt({row, firstColumn_})));
        }
        ++firstColumn_;
        return;
    }
    const std::size_t above = firstRow_ > 0 ? sheet_.width(firstRow_ - 1) : 0;
    const bool spacesPart = sheet_.separator() == ' ' || sheet_.separator() == Sheet::anySeparator;
    if (above == width_ || (!spacesPart && firstRow_ > 0 && filled(firstRow_ - 1) > 1)) {
        width_ = std::max(width_, above);
        for (std::size_t column = 0; column < width_; ++column) {
            headers_.push_back(nameIn(sheet_.textAt({firstRow_ - 1, column})));
        }
    }
}

void TableLayout::readAlongTheRow() {
    sideways_ = true;
    headers_.clear();
}

std::vector<std::size_t> TableLayout::fieldsWith(Header header) const {
    std::vector<std::size_t> found;
    for (std::size_t field = 0; field < headers_.size(); ++field) {
        if (headers_[field] == header) {
            found.push_back(field);
        }
    }
    return found;
}

std::optional<std::size_t> TableLayout::onlyFieldWith(Header header) const {
    const std::vector<std::size_t> found = fieldsWith(header);
    if (found.size() > 1) {
        throw sheet_.errorAt(headerCell(found[1]), phrase("Table", "an earlier header names the same thing"));
    }
    return found.empty() ? std::nullopt : std::optional(found.front());
}

void TableLayout::checkOtherFields(std::size_t record, const std::vector<std::size_t>& used) const {
    for (std::size_t field = 0; field < fieldsIn(record); ++field) {
        if (std::ranges::find(used, field) != used.end()) {
            continue;
        }
        const Cell cell = at(record, field);
        const std::string text = sheet_.textAt(cell);
        if (field < used.front() && !looksNumeric(text) && headerOf(text) == Header::Total) {
            throw sheet_.errorAt(
                cell, phrase("Table", "this looks like a total, which is no part of the position; remove it"));
        }
        // An unquoted 1,234 in a file of commas shows itself this way.
        if (!sideways_ && hasHeaders() && looksNumeric(text) && field >= sheet_.width(firstRow_ - 1)) {
            throw sheet_.errorAt(cell, phrase("Table", "this number has no header; is a count split in two?"));
        }
    }
}

std::optional<Message> remarkOnSkipped(const Sheet& sheet, const std::vector<Sheet::Cell>& cells,
                                       TableLayout::Content content) {
    if (content == TableLayout::Content::Pairs) {
        return std::nullopt;
    }
    const bool values = content == TableLayout::Content::Values;
    const Sheet::Cell first = cells.front();
    const bool oneColumn = standAloneInAColumn(sheet, cells);
    if (const std::string names = emptyNeighbours(sheet, cells, values, oneColumn); !names.empty()) {
        return (values ? phrase("Table", "the empty cell %1 was skipped; fill it if a value belongs there")
                       : phrase("Table", "empty cells were skipped: %1; write 0 in any that is a pile"))
            .with(userText(names));
    }
    const std::string above = first.row > 0 ? sheet.textAt({first.row - 1, first.column}) : "";
    const bool headed = (values ? valueHeaderOf(above) : headerOf(above)) != Header::Unknown;
    const auto afterGap = std::ranges::find_if(cells, [&](Sheet::Cell cell) {
        return oneColumn && (cell.row > first.row || headed) && sheet.followsEmptyRow(cell.row);
    });
    if (afterGap != cells.end()) {
        return (values
                    ? phrase("Table", "the empty row before line %1 was skipped; fill it if a value belongs there")
                    : phrase("Table", "the empty row before line %1 was skipped; write 0 there if it is a pile"))
            .with(sheet.lineOf(afterGap->row));
    }
    if (!above.empty() && !headed && !sheet.followsEmptyRow(first.row) &&
        (oneColumn || (values && countInRow(sheet, first.row - 1, hasNumber) > 0))) {
        return phrase("Table", "\"%1\" on line %2 was taken for a title")
            .with(userText(excerpt(above)), sheet.lineOf(first.row - 1));
    }
    return std::nullopt;
}

}  // namespace nimscope
