#ifdef _WIN32

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <memory>
#include <system_error>

#include "cli/child_process.h"
#include "model/support/error.h"

// Last, as its macros would rename things in the other headers.
#include <windows.h>

// The manifest makes the "A" functions take UTF-8.
namespace nimscope::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

constexpr DWORD commandNotFound = 9009;
constexpr DWORD firstException = 0xc0000000;

void check(bool succeeded) {
    if (!succeeded) {
        throw badInput(userText("cannot run the program: " +
                                std::system_category().message(static_cast<int>(GetLastError()))));
    }
}

Handle own(HANDLE handle) {
    check(handle != nullptr && handle != INVALID_HANDLE_VALUE);
    return {handle, CloseHandle};
}

HANDLE inherited(const Handle& handle) {
    check(SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    return handle.get();
}

// A file cannot fill up as a pipe can, if the program does not read it.
Handle fileWith(const std::string& input) {
    std::array<wchar_t, MAX_PATH> path{};
    check(GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"nim", 0, path.data()) != 0);
    Handle file = own(CreateFileW(path.data(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                                  FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    DWORD written = 0;
    check(WriteFile(file.get(), input.data(), static_cast<DWORD>(input.size()), &written, nullptr) &&
          written == input.size() && SetFilePointerEx(file.get(), {}, nullptr, FILE_BEGIN));
    return file;
}

// All that the shell starts ends with this handle, even if Ctrl+C ends us.
Handle makeGroup() {
    Handle group = own(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    check(SetInformationJobObject(group.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
    return group;
}

Handle spawn(const std::string& command, const Handle& group, const Handle& input, const Handle& output) {
    std::array<char, MAX_PATH> system{};
    check(GetSystemDirectoryA(system.data(), system.size()) != 0);
    std::string line = fmt::format(R"("{}\cmd.exe" /d /s /c "{}")", system.data(), command);
    STARTUPINFOA start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = inherited(input);
    start.hStdOutput = inherited(output);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION started{};
    check(CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr, &start,
                         &started));
    Handle child = own(started.hProcess);
    const Handle thread = own(started.hThread);
    if (!AssignProcessToJobObject(group.get(), child.get())) {
        TerminateProcess(child.get(), 1);
        check(false);
    }
    ResumeThread(thread.get());
    return child;
}

// Takes what is in the pipe now, and keeps the start.
void readOutput(const Handle& pipe, std::string& output) {
    DWORD size = 0;
    if (PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &size, nullptr) && size > 0) {
        std::string bytes(size, '\0');
        check(ReadFile(pipe.get(), bytes.data(), size, &size, nullptr));
        output.append(bytes, 0, output.size() < 4096 ? std::min<DWORD>(size, 4096) : 0);
    }
}

}  // namespace

ChildRun runChild(const std::string& command, const std::string& input, std::chrono::seconds allowed) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    check(CreatePipe(&reading, &writing, nullptr, 1 << 20));
    const Handle pipe = own(reading);
    const Handle output = own(writing);
    const Handle group = makeGroup();
    const Clock::time_point deadline = Clock::now() + allowed;
    const Handle child = spawn(command, group, fileWith(input), output);
    ChildRun run;
    bool ended = false;
    while (!ended && Clock::now() < deadline) {
        ended = WaitForSingleObject(child.get(), 10) == WAIT_OBJECT_0;
        readOutput(pipe, run.output);
    }
    DWORD status = 0;
    check(GetExitCodeProcess(child.get(), &status));
    if (!ended) {
        run.failure = fmt::format("has not finished after {} s", allowed.count());
    } else if (status >= firstException && status < 0xd0000000) {
        run.failure = fmt::format("is ended by exception {:#x}", status);
    } else if (status != 0) {
        run.failure = fmt::format("exits with status {}", static_cast<int>(status));
        run.notFound = status == commandNotFound;
    }
    return run;
}

}  // namespace nimscope::cli

#endif
