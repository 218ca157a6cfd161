#include "../system.h"

#include <QString>
#include <cstdio>
#include <iostream>
#include <sstream>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// This must come after windows.h, which it needs.
#include <timeapi.h>

namespace poolscope::app {

namespace {

/// A console would read UTF-8 as text in its own code page, so this buffer gives it UTF-16.
class ConsoleText final : public std::stringbuf {
public:
    explicit ConsoleText(HANDLE console) : m_console(console) {}

private:
    int sync() override {
        const QString text = QString::fromStdString(str());
        str({});
        DWORD written = 0;
        WriteConsoleW(m_console, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
        return 0;  // This always succeeds, since the window goes on after its console has closed.
    }

    HANDLE m_console;
};

bool isConsole(DWORD which) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(which), &mode) != 0;
}

void prepareOutput(std::ostream& stream, std::FILE* file, DWORD which) {
    _setmode(_fileno(file), _O_BINARY);
    if (!isConsole(which)) return;
    // The buffer is never freed, since the stream outlives everything else.
    stream.rdbuf(new ConsoleText(GetStdHandle(which)));
    stream << std::unitbuf;
}

}  // namespace

void prepareProcess() {
    prepareOutput(std::cout, stdout, STD_OUTPUT_HANDLE);
    prepareOutput(std::cerr, stderr, STD_ERROR_HANDLE);
    // A console stays in text mode, since Ctrl-Z must still end its input.
    if (!isConsole(STD_INPUT_HANDLE)) _setmode(_fileno(stdin), _O_BINARY);
    timeBeginPeriod(1);  // Otherwise a wait of 1 ms would take 16 ms.
}

void leaveOwnConsole() {
    DWORD process = 0;
    if (GetConsoleProcessList(&process, 1) == 1) FreeConsole();
}

bool errorsGoToTerminal() {
    return isConsole(STD_ERROR_HANDLE);
}

/// Does nothing, since a console itself gives Ctrl-C to each of its processes.
void sendSignal(std::int64_t /*pid*/, int /*signal*/) {}

}  // namespace poolscope::app
