#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "model/support/byte_source.h"
#include "model/support/job.h"

// The program's files and terminal. Each failure throws Error.
namespace nimscope::cli {

// "-" is standard input.
[[nodiscard]] ByteSource openInput(const std::string& path);
// The whole of it. A file past the limit is refused unread.
[[nodiscard]] std::string readInput(const std::string& path, FileKind kind = FileKind::Any);

void print(std::string_view text);
// Writes to standard error, if there is a note.
void printNote(const std::optional<Message>& note);
void flushOutput();

// Shows a percentage on standard error once the work has lasted a moment, if that is a terminal.
class ProgressLine : Pinned {
public:
    explicit ProgressLine(Budget budget);
    ~ProgressLine();

    [[nodiscard]] const Job& job() const { return job_; }

private:
    void show(std::size_t done, std::size_t total);

    Job job_;
    std::chrono::steady_clock::time_point nextUpdate_;
    bool shown_ = false;
};

}  // namespace nimscope::cli
