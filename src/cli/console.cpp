#include "cli/console.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "model/support/error.h"

namespace nimscope::cli {
namespace {

using namespace std::chrono_literals;

[[noreturn]] void failWithErrno(const std::string& action) {
    throw badInput(userText(action + ": " + std::strerror(errno)));
}

}  // namespace

ByteSource openInput(const std::string& path) {
    if (struct stat file{}; path != "-" && stat(path.c_str(), &file) == 0 && S_ISDIR(file.st_mode)) {
        errno = EISDIR;  // Windows would say that permission is denied
        failWithErrno("cannot read the file");
    }
    std::FILE* const opened = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
    if (opened == nullptr) {
        failWithErrno("cannot open the file");
    }
    const std::shared_ptr<std::FILE> file(opened, [](std::FILE* closing) { std::fclose(closing); });
    return [file](std::span<char> buffer) {
        const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get());
        if (std::ferror(file.get()) != 0) {
            failWithErrno("cannot read the file");
        }
        return size;
    };
}

std::string readInput(const std::string& path, FileKind kind) {
    struct stat file{};
    const bool sized =
        (path == "-" ? fstat(STDIN_FILENO, &file) : stat(path.c_str(), &file)) == 0 && S_ISREG(file.st_mode);
    return readAll(openInput(path), sized ? file.st_size : 0, kind);
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        failWithErrno("cannot write the result");
    }
}

void printNote(const std::optional<Message>& note) {
    if (note) {
        fmt::print(stderr, "nimscope-cli: note: {}\n", inEnglish(*note));
    }
}

void flushOutput() {
    if (std::fflush(stdout) != 0) {
        failWithErrno("cannot write the result");
    }
}

ProgressLine::ProgressLine(Budget budget)
    : job_({}, {}, budget), nextUpdate_(std::chrono::steady_clock::now() + 500ms) {
    if (isatty(STDERR_FILENO) != 0) {
        job_ = Job({}, [this](std::size_t done, std::size_t total) { show(done, total); }, budget);
    }
}

ProgressLine::~ProgressLine() {
    if (shown_) {
        std::fputs("\r    \r", stderr);
    }
}

void ProgressLine::show(std::size_t done, std::size_t total) {
    const auto now = std::chrono::steady_clock::now();
    if (now >= nextUpdate_ && total > 0) {
        // The cursor goes back to the margin, so results on the same terminal overwrite this.
        fmt::print(stderr, "{:3}%\r", done * 100 / total);
        nextUpdate_ = now + 100ms;
        shown_ = true;
    }
}

}  // namespace nimscope::cli
