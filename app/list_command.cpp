#include <iostream>

#include <fmt/format.h>

#include "commands.h"
#include "poolscope/files/scenario_file.h"
#include "poolscope/scenario/built_in.h"

namespace poolscope::app {

int listCommand() {
    for (const BuiltIn& scenario : builtIns()) {
        std::cout << fmt::format("{:<22}{}\n", scenario.name, readScenario(scenario.text).name);
    }
    return 0;
}

}  // namespace poolscope::app
