#pragma once

#include "scenario_argument.h"

// Each command returns its exit status, or throws. Only `main` knows the command line's parser.

namespace poolscope::app {

struct RunArguments {
    ScenarioArgument scenario;
    bool json = false;
    bool tasks = false;
    std::optional<std::string> sample;
    std::string clock = "virtual";
    std::optional<double> speed;
};

int runCommand(const RunArguments& arguments);
int listCommand();
int windowCommand(const ScenarioArgument& scenario, char* programName);

}  // namespace poolscope::app
