#include "model/import/count_stream.h"

#include <algorithm>
#include <cstring>

#include "model/support/scanner.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

constexpr std::size_t chunkSize = 1U << 16U;
constexpr std::ptrdiff_t longestWord = 256;

// Old judge files end with Ctrl-Z.
bool isSeparator(char c) { return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1a'; }

}  // namespace

CountStream::CountStream(ByteSource source, const std::string& encoding)
    : source_(std::move(source)), buffer_(chunkSize + 1, '\0') {
    cursor_ = end_ = buffer_.data();
    refill();
    const std::string_view start(cursor_, end_);
    if (needsConverting(start, encoding)) {
        // Rare, so it is converted as a whole.
        buffer_ = decodeText(std::string(start) + (exhausted_ ? "" : readAll(source_)), encoding);
        cursor_ = buffer_.data();
        safeEnd_ = end_ = cursor_ + buffer_.size();
        exhausted_ = true;
    } else if (start.starts_with("\xef\xbb\xbf")) {
        cursor_ += 3;
        lineStart_ = 3;
    }
}

void CountStream::refill() {
    const auto kept = static_cast<std::size_t>(end_ - cursor_);
    lineStart_ -= cursor_ - buffer_.data();
    std::memmove(buffer_.data(), cursor_, kept);
    const std::size_t size = kept + source_({buffer_.data() + kept, chunkSize - kept});
    buffer_[size] = '\0';  // stops the digit loop
    exhausted_ = size < chunkSize;
    cursor_ = buffer_.data();
    end_ = cursor_ + size;
    safeEnd_ = exhausted_ ? end_ : end_ - longestWord;
}

bool CountStream::atEnd() {
    for (;; ++cursor_) {
        if (cursor_ >= safeEnd_ && !exhausted_) {
            refill();
        }
        if (cursor_ == end_ || !isSeparator(*cursor_)) {
            return cursor_ == end_;
        }
        if (*cursor_ == '\n' || (*cursor_ == '\r' && cursor_[1] != '\n')) {
            ++line_;
            lineStart_ = cursor_ + 1 - buffer_.data();
        }
    }
}

std::string_view CountStream::nextWord() const {
    const char* const last = cursor_ + std::min(longestWord, end_ - cursor_);
    return {cursor_, std::find_if(cursor_, last, [](char c) { return isSeparator(c); })};
}

Place CountStream::place() {
    static_cast<void>(atEnd());
    return {line_, static_cast<std::size_t>(cursor_ - buffer_.data() - lineStart_) + 1, characterCount(nextWord())};
}

Count CountStream::next(Count limit) {
    static_cast<void>(atEnd());
    const char* at = cursor_;
    Count count = 0;
    for (; static_cast<unsigned char>(*at - '0') < 10 && count <= limit / 10; ++at) {
        count = (count * 10) + static_cast<Count>(*at - '0');
    }
    const bool wordEnds = at == end_ ? exhausted_ : isSeparator(*at);
    if (at == cursor_ || count > limit || !wordEnds) {
        const std::string_view word = nextWord();
        const bool ascii = std::ranges::all_of(word, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
        throw badInput(
            ascii ? whyNotACount(word, limit) : expectedButFound(phrase("Input", "a count in ASCII digits"), word),
            place());
    }
    cursor_ = at;
    return count;
}

void CountStream::expectEnd(const Message& expected) {
    if (!atEnd()) {
        throw badInput(expectedButFound(expected, nextWord()), place());
    }
}

}  // namespace nimscope
