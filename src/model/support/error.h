#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>

#include "model/support/limits.h"
#include "model/support/message.h"

namespace nimscope {

// Lines and columns count from 1. Columns and lengths are in Unicode characters, not bytes.
struct Place {
    std::size_t line = 1;
    std::size_t column = 1;
    std::size_t length = 0;
};

// Anything that the user can cause and mend. what() is the whole report, in English.
class Error : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        BadInput,
        Limit,
        Budget,  // a limit that more time or memory would move
    };

    Error(Kind kind, Message cause, std::optional<Place> place = {});

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] const Message& cause() const { return cause_; }
    [[nodiscard]] const std::optional<Place>& place() const { return place_; }
    // The cause, led by the line and column if there are any.
    [[nodiscard]] Message report() const;

private:
    Kind kind_;
    Message cause_;
    std::optional<Place> place_;
};

[[nodiscard]] inline Error badInput(Message why, std::optional<Place> at = {}) {
    return {Error::Kind::BadInput, std::move(why), at};
}
[[nodiscard]] inline Error pastLimit(Message why, std::optional<Place> at = {}) {
    return {Error::Kind::Limit, std::move(why), at};
}
[[nodiscard]] inline Error overBudget(Message cause) { return {Error::Kind::Budget, std::move(cause)}; }

// Runs `read`, and names `source`, such as a file or a flag, in any Error from it.
auto within(const std::string& source, const auto& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(error.kind(), phrase("Error", "%1: %2").with(userText(source), error.report()));
    }
}

[[nodiscard]] constexpr int exitStatus(Error::Kind kind) { return kind == Error::Kind::BadInput ? 2 : 3; }

// The causes that go with the limits in limits.h.
[[nodiscard]] Message countTooLarge();
[[nodiscard]] Message fileTooLarge();
[[nodiscard]] Message needsUncomputedNimber();
[[nodiscard]] Message scriptTooLarge();
[[nodiscard]] Message tooManyCells();
[[nodiscard]] Message tooManyEdges();
[[nodiscard]] Message tooManyComponents();

// Makes GMP throw std::bad_alloc when it gets no memory, instead of aborting. This changes GMP for the whole
// process, so only a program's main() calls it, and the library never does.
void throwWhenGmpRunsOutOfMemory();

}  // namespace nimscope
