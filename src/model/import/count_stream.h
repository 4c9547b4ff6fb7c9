#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/core/move.h"
#include "model/support/byte_source.h"
#include "model/support/error.h"

namespace nimscope {

// Reads counts that white space separates, in constant memory and at about the speed of a digit loop.
class CountStream {
public:
    // The encoding is as for decodeText(). Input that needs converting is held in memory.
    CountStream(ByteSource source, const std::string& encoding);

    // Throws Error, with the place, at anything but a count of at most `limit`.
    Count next(Count limit = limits::count);

    // Sets each item to what `convert` makes of the next count.
    template <typename Item, typename Convert>
    void fill(std::span<Item> items, const Convert& convert) {
        // In locals, because a store to an item could alias a member and force it to be loaded again.
        const char* cursor = cursor_;
        const char* safeEnd = safeEnd_;
        for (Item& item : items) {
            // The usual case: one space, then at most 18 digits, which are within the limit.
            if (cursor < safeEnd && *cursor == ' ') {
                const char* at = cursor + 1;
                Count count = 0;
                for (; static_cast<unsigned char>(*at - '0') < 10; ++at) {
                    count = (count * 10) + static_cast<Count>(*at - '0');
                }
                if (at > cursor + 1 && at - cursor <= 19 && (*at == ' ' || *at == '\n')) {
                    cursor = at;
                    item = convert(count);
                    continue;
                }
            }
            cursor_ = cursor;
            item = convert(next());
            cursor = cursor_;
            safeEnd = safeEnd_;
        }
        cursor_ = cursor;
    }

    [[nodiscard]] bool atEnd();
    // Where the next word starts.
    [[nodiscard]] Place place();
    // Throws Error unless the input has ended. `expected` says why it should have.
    void expectEnd(const Message& expected);

private:
    void refill();
    [[nodiscard]] std::string_view nextWord() const;

    ByteSource source_;
    std::string buffer_;
    const char* cursor_ = nullptr;
    const char* safeEnd_ = nullptr;  // a word that starts before here lies whole in the buffer
    const char* end_ = nullptr;
    bool exhausted_ = false;
    std::size_t line_ = 1;
    std::ptrdiff_t lineStart_ = 0;  // from the start of the buffer, so it may be negative
};

}  // namespace nimscope
