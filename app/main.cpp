#include <iostream>

#include <CLI/CLI.hpp>

#include "commands.h"

namespace poolscope::app {
namespace {

constexpr int badInputStatus = 2;

CLI::Option* addScenario(CLI::App& command, ScenarioArgument& scenario) {
    command
        .add_option("--set", scenario.overrides,
                    "Override a key, as in pool.policy=discard or source.0.rate=50")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    return command.add_option("FILE", scenario.file, "A scenario file, or the name of a built-in scenario")
        ->type_name("");
}

CLI::App* addRun(CLI::App& program, RunArguments& arguments) {
    CLI::App* run = program.add_subcommand("run", "Play a scenario without a window, and print a report");
    addScenario(*run, arguments.scenario)->required();
    run->add_flag("--json", arguments.json, "Print JSON instead of a table");
    run->add_flag("--tasks", arguments.tasks, "List every task with its fate and times");
    run->add_option("--sample", arguments.sample, "List the pool's size and queue this often, as in 200ms")
        ->type_name("SPAN");
    run->add_option("--clock", arguments.clock, "Fibers on a virtual clock (the default), or real threads")
        ->type_name("virtual|real");
    run->add_option("--speed", arguments.speed, "Run the real clock this many times as fast")->type_name("X");
    return run;
}

int dispatch(int argc, char** argv) {
    CLI::App program("Shows what a thread pool does when it is full. With no command, it opens the window.",
                     "poolscope");
    program.set_version_flag("--version", "poolscope " POOLSCOPE_VERSION);
    program.require_subcommand(0, 1);
    ScenarioArgument shown;
    addScenario(program, shown);
    RunArguments runArguments;
    const CLI::App* run = addRun(program, runArguments);
    const CLI::App* list = program.add_subcommand("list", "List the built-in scenarios");
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : badInputStatus;
    }
    if (!program.get_subcommands().empty() && (!shown.file.empty() || !shown.overrides.empty())) {
        throw BadInput("the command comes first, before FILE and --set");
    }
    if (run->parsed()) return runCommand(runArguments);
    if (list->parsed()) return listCommand();
    return windowCommand(shown, argv[0]);
}

}  // namespace
}  // namespace poolscope::app

int main(int argc, char** argv) {
    try {
        const int status = poolscope::app::dispatch(argc, argv);
        if (!std::cout.flush()) throw std::runtime_error("the output could not be written");
        return status;
    } catch (const poolscope::app::BadInput& error) {
        std::cerr << "poolscope: " << error.what() << '\n';
        return poolscope::app::badInputStatus;
    } catch (const std::exception& error) {
        std::cerr << "poolscope: " << error.what() << '\n';
        return 1;
    }
}
