#include "model/support/byte_source.h"

#include "model/support/error.h"

namespace nimscope {

ByteSource bytesOf(std::string_view text) {
    return [text](std::span<char> buffer) mutable {
        const std::size_t size = text.copy(buffer.data(), buffer.size());
        text.remove_prefix(size);
        return size;
    };
}

std::string readAll(const ByteSource& source, std::size_t size, FileKind kind) {
    constexpr std::size_t chunk = 1U << 16U;
    // A script's limit is on its text, which may take up to four times the room in a file.
    const std::size_t limit = kind == FileKind::Script ? 4 * (limits::scriptBytes + 1) : limits::fileBytes;
    std::string bytes;
    for (std::size_t got = chunk; std::max(size, bytes.size()) <= limit;) {
        if (got < chunk) {
            return bytes;
        }
        const std::size_t start = bytes.size();
        if (start + chunk > bytes.capacity()) {
            // Growing copies everything, while room that is never written to costs nothing.
            bytes.reserve(std::min(std::max(size, 32 * start), limit) + chunk);
        }
        bytes.resize(start + chunk);
        got = source({bytes.data() + start, chunk});
        bytes.resize(start + got);
    }
    throw pastLimit(kind == FileKind::Script ? scriptTooLarge() : fileTooLarge());
}

}  // namespace nimscope
