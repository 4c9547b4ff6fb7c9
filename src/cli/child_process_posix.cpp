#ifndef _WIN32

#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <thread>

#include "cli/child_process.h"
#include "model/support/error.h"
#include "model/support/pinned.h"

extern char** environ;

namespace nimscope::cli {
namespace {

using Clock = std::chrono::steady_clock;

[[noreturn]] void failToRun(int cause) {
    throw badInput(userText(std::string("cannot run the program: ") + std::strerror(cause)));
}

class Pipe : Pinned {
public:
    Pipe() {
        if (pipe(ends_.data()) != 0) {
            failToRun(errno);
        }
    }
    ~Pipe() {
        close(ends_[0]);
        stopWriting();
    }

    [[nodiscard]] int reading() const { return ends_[0]; }
    [[nodiscard]] int writing() const { return ends_[1]; }
    void stopWriting() {
        if (ends_[1] >= 0) {
            close(std::exchange(ends_[1], -1));
        }
    }

private:
    std::array<int, 2> ends_{};
};

// It leads a group of its own, so that all that the shell starts can be ended with it.
pid_t spawn(std::string command, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
    pid_t child = 0;
    const int failure = posix_spawnp(&child, "sh", &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        failToRun(failure);
    }
    return child;
}

volatile std::sig_atomic_t runningGroup = 0;

// Ctrl+C does not reach another group by itself, and a program that loops would be left running.
class EndsWithUs : Pinned {
public:
    explicit EndsWithUs(pid_t group) {
        runningGroup = group;
        std::ranges::transform(signals, before_.begin(), [](int signal) { return std::signal(signal, passOn); });
    }
    ~EndsWithUs() {
        for (std::size_t index = 0; index < signals.size(); ++index) {
            std::signal(signals[index], before_[index]);
        }
    }

private:
    static constexpr std::array signals{SIGINT, SIGTERM};

    static void passOn(int signal) {
        kill(-runningGroup, SIGKILL);
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }

    std::array<void (*)(int), signals.size()> before_{};
};

// Returns whether the output ended in time.
bool readOutput(int pipe, Clock::time_point deadline, std::string& output) {
    std::array<char, 4096> buffer{};
    for (pollfd wanted{pipe, POLLIN, 0}; Clock::now() < deadline;) {
        if (poll(&wanted, 1, 50) <= 0) {
            continue;
        }
        const ssize_t size = read(pipe, buffer.data(), buffer.size());
        if (size <= 0) {
            return true;
        }
        output.append(buffer.data(), output.size() < buffer.size() ? size : 0);
    }
    return false;
}

}  // namespace

ChildRun runChild(const std::string& command, const std::string& input, std::chrono::seconds allowed) {
    // A file cannot fill up as a pipe can, if the program does not read it.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    if (!file || std::fwrite(input.data(), 1, input.size(), file.get()) != input.size() ||
        std::fseek(file.get(), 0, SEEK_SET) != 0) {
        failToRun(errno);
    }
    Pipe output;
    const Clock::time_point deadline = Clock::now() + allowed;
    const pid_t child = spawn(command, fileno(file.get()), output.writing());
    const EndsWithUs guard(child);
    output.stopWriting();
    ChildRun run;
    int status = 0;
    bool inTime = readOutput(output.reading(), deadline, run.output);
    while (inTime && waitpid(child, &status, WNOHANG) == 0) {
        std::this_thread::sleep_for(std::chrono::microseconds(100));
        inTime = Clock::now() < deadline;
    }
    if (!inTime) {
        kill(-child, SIGKILL);
        waitpid(child, &status, 0);
        run.failure = fmt::format("has not finished after {} s", allowed.count());
    } else if (WIFSIGNALED(status)) {
        run.failure = fmt::format("is ended by signal {}", WTERMSIG(status));
    } else if (WEXITSTATUS(status) != 0) {
        run.failure = fmt::format("exits with status {}", WEXITSTATUS(status));
        run.notFound = WEXITSTATUS(status) == 126 || WEXITSTATUS(status) == 127;
    }
    return run;
}

}  // namespace nimscope::cli

#endif
