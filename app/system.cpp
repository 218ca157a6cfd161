#include "system.h"

#include <cstdlib>
#include <initializer_list>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace poolscope::app {

bool hasDisplay() {
#ifdef __linux__
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no other thread has started.
        if (value != nullptr && *value != '\0') return true;
    }
    return false;
#else
    return true;
#endif
}

bool errorsGoToTerminal() {
#if __has_include(<unistd.h>)
    return isatty(STDERR_FILENO) != 0;
#else
    return false;
#endif
}

}  // namespace poolscope::app
