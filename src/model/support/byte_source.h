#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace nimscope {

// Fills as much of the buffer as it can, and returns how much. Less than all means the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

enum class FileKind : std::uint8_t { Any, Script };

// A source that reads `text`, which must outlive it.
[[nodiscard]] ByteSource bytesOf(std::string_view text);
// `size` is how much the source holds, or 0 if that is not known, as for a pipe. Throws Error past the limit for
// that kind of file, and does so before reading if `size` is past it.
[[nodiscard]] std::string readAll(const ByteSource& source, std::size_t size = 0, FileKind kind = FileKind::Any);

}  // namespace nimscope
