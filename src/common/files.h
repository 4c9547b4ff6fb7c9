#pragma once

#include <QString>
#include <functional>
#include <string>
#include <string_view>

#include "model/support/byte_source.h"
#include "model/support/job.h"

// Each failure throws Error, which gives the system's reason. The caller names the file.
namespace nimscope {

using ByteSink = std::function<void(std::string_view bytes)>;
// Produces the content of a file. It owns all that it reads, so any thread may call it.
using Content = std::function<void(const ByteSink& sink, const Job& job)>;

// A file past the limit is refused unread.
[[nodiscard]] std::string readFile(const QString& path, const Job& job = {}, FileKind kind = FileKind::Any);
// The file is replaced whole or not at all, even if the disk fills or the job is cancelled.
void writeFile(const QString& path, const Content& content, const Job& job = {});

[[nodiscard]] Content contentOf(std::string bytes);
[[nodiscard]] std::string bytesOfContent(const Content& content, const Job& job = {});

}  // namespace nimscope
