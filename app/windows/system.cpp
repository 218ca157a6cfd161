#include "../system.h"

#include <QString>
#include <cstdio>
#include <iostream>
#include <sstream>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <timeapi.h>

namespace poolscope::app {

namespace {

/// A console takes UTF-8 for its own code page, so it is given UTF-16.
class ConsoleText final : public std::stringbuf {
public:
    explicit ConsoleText(HANDLE console) : m_console(console) {}

private:
    int sync() override {
        const QString text = QString::fromStdString(str());
        str({});
        DWORD written = 0;
        WriteConsoleW(m_console, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
        return 0;  // the window goes on after its console has closed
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
    stream.rdbuf(new ConsoleText(GetStdHandle(which)));  // never freed, since the stream outlives all else
    stream << std::unitbuf;
}

}  // namespace

void prepareProcess() {
    prepareOutput(std::cout, stdout, STD_OUTPUT_HANDLE);
    prepareOutput(std::cerr, stderr, STD_ERROR_HANDLE);
    if (!isConsole(STD_INPUT_HANDLE)) _setmode(_fileno(stdin), _O_BINARY);  // there, Ctrl-Z must still end it
    timeBeginPeriod(1);                                                     // or a wait of 1 ms would take 16
}

void leaveOwnConsole() {
    DWORD process = 0;
    if (GetConsoleProcessList(&process, 1) == 1) FreeConsole();
}

bool errorsGoToTerminal() {
    return isConsole(STD_ERROR_HANDLE);
}

/// A console gives Ctrl-C to each of its processes by itself.
void sendSignal(std::int64_t /*pid*/, int /*signal*/) {}

}  // namespace poolscope::app
