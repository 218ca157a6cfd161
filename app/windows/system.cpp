#include "../system.h"

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <timeapi.h>

namespace poolscope::app {

void prepareProcess() {
    static const UINT earlierCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(earlierCodePage);
    });
    for (std::FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
    timeBeginPeriod(1);  // or a wait of 1 ms would take 16
}

void leaveOwnConsole() {
    DWORD process = 0;
    if (GetConsoleProcessList(&process, 1) == 1) FreeConsole();
}

bool errorsGoToTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

/// A console gives Ctrl-C to each of its processes by itself.
void sendSignal(std::int64_t /*pid*/, int /*signal*/) {}

}  // namespace poolscope::app
