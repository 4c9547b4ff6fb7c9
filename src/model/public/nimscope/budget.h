#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <memory>

#include "export.h"

// Part of the installed interface: a program written against it keeps working in every later release. It needs
// C++17. The manual's library.md has an example. These rules hold in all of nimscope::cgt:
//
// - An object changes only by assignment, and a copy is cheap. Any number of threads may use one at once,
//   while none assigns to it. Canceller and Options say how they differ.
// - Bad input throws std::invalid_argument, and a limit or a spent Budget std::length_error; what() gives
//   the cause, and for text the line and the column. Every object can still be used afterwards.
// - Nothing is ever rounded.
namespace nimscope::cgt {

namespace detail {
struct Access;
}

// What a call throws once its budget's Canceller has been used.
class NIMSCOPE_API Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override;
};

// Stops calls from another thread. Its copies are the same switch, which cannot be turned back.
class NIMSCOPE_API Canceller {
public:
    Canceller();
    // There is no move, which would leave a Canceller without a switch.
    Canceller(const Canceller&) = default;
    Canceller& operator=(const Canceller&) = default;

    // Returns at once. Any thread may call it, but a signal handler may not.
    void cancel() const noexcept;

private:
    friend struct detail::Access;
    struct Data;

    std::shared_ptr<Data> data_;
};

// What one call may use. The usual budget is 30 seconds, 1,000 MB and a thread for each core. Operators, and other
// functions that take no budget, have the usual one.
class NIMSCOPE_API Budget {
public:
    Budget() = default;

    [[nodiscard]] Budget withTime(std::chrono::seconds time) const;
    // For the tables of one search.
    [[nodiscard]] Budget withMegabytes(std::int64_t megabytes) const;
    [[nodiscard]] Budget withThreads(std::int64_t threads) const;
    [[nodiscard]] Budget withCanceller(const Canceller& canceller) const;

private:
    friend struct detail::Access;
    struct Data;

    std::shared_ptr<const Data> data_;
};

}  // namespace nimscope::cgt
