#include "model/support/error.h"

namespace nimscope {
namespace {

Message placed(const Message& cause, const std::optional<Place>& place) {
    return place ? phrase("Error", "line %1, column %2: %3").with(place->line, place->column, cause) : cause;
}

}  // namespace

Error::Error(Kind kind, Message cause, std::optional<Place> place)
    : std::runtime_error(inEnglish(placed(cause, place))), kind_(kind), cause_(std::move(cause)), place_(place) {}

Message Error::report() const { return placed(cause_, place_); }

Message countTooLarge() { return phrase("Error", "a count can be at most %1").with(limits::count); }

Message fileTooLarge() { return phrase("Error", "a file can hold at most %1 bytes").with(limits::fileBytes); }

Message needsUncomputedNimber() {
    return phrase("Error",
                  "this needs the SG values of a game that is too large for them; such a game can be analysed "
                  "only by itself");
}

Message scriptTooLarge() {
    return phrase("Script", "a script can have at most %1 bytes").with(limits::scriptBytes);
}

Message tooManyCells() {
    return phrase("Error", "a position holds at most %1 piles, bags and heaps").with(limits::cells);
}

Message tooManyEdges() { return phrase("Error", "a drawing can have at most %1 edges").with(limits::edges); }

Message tooManyComponents() { return phrase("Error", "a sum holds at most %1 games").with(limits::components); }

}  // namespace nimscope
