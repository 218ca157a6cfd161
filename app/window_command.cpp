#include "commands.h"
namespace poolscope::app {
int windowCommand(const ScenarioArgument&, char*) {
    return 1;
}
}  // namespace poolscope::app
