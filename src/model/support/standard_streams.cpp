#include "model/support/standard_streams.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

void nimscope::prepareStandardStreams() {
    // A program with a window starts without a console. It borrows its parent's for what is not redirected.
    const bool hasOutput = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool hasErrors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!hasOutput) {
            std::freopen("CONOUT$", "w", stdout);
        }
        if (!hasErrors) {
            std::freopen("CONOUT$", "w", stderr);
        }
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    // The console outlives the program, and keeps its code page.
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(before);
    });
}

#else

void nimscope::prepareStandardStreams() {}

#endif
