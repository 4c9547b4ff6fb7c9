// nimscope.com. A shell does not wait for a program that has a window, and so would miss its output and its status.
// It finds this one first, which runs nimscope.exe with the same arguments and streams, and waits.
#include <windows.h>

#include <cstdio>
#include <string>

int main() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    path.replace(path.rfind(L'.'), path.npos, L".exe");
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION started{};
    DWORD status = 3;
    if (CreateProcessW(path.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &started)) {
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    } else {
        std::fputs("nimscope: cannot start nimscope.exe, which must be beside nimscope.com\n", stderr);
    }
    return static_cast<int>(status);
}
