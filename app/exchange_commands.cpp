#include <fstream>
#include <iostream>

#include <fmt/format.h>

#include "commands.h"
#include "poolscope/exchange/export.h"
#include "poolscope/exchange/import.h"
#include "poolscope/exchange/import_report.h"
#include "poolscope/exchange/presets.h"

namespace poolscope::app {
namespace {

/// Stops just past the limit, which `findPools` then refuses.
std::string contentsOf(const std::string& path) {
    std::ifstream file;
    if (path != "-") file.open(path, std::ios::binary);
    std::istream& in = path == "-" ? std::cin : file;
    std::string text;
    std::vector<char> block(std::size_t{1} << 16);
    while (in && text.size() <= exchange::mostTextBytes)
        text.append(block.data(), in.read(block.data(), std::ssize(block)).gcount());
    if (!in && !in.eof())
        throw BadInput(path + ": the file cannot be read: " + std::generic_category().message(errno));
    return text;
}

}  // namespace

int importCommand(const ImportArguments& arguments) {
    exchange::FoundPools pools;
    try {
        pools = exchange::findPools(contentsOf(arguments.file));
    } catch (const InputError& error) {
        throw BadInput((arguments.file == "-" ? "standard input" : arguments.file) + ": " + error.what());
    }
    if (arguments.pool < 1 || arguments.pool > std::ssize(pools)) {
        throw BadInput(
            fmt::format("--pool must be from 1 to {}, the number of pools in the text", pools.size()));
    }
    std::cout << (arguments.json ? exchange::importJson : exchange::annotatedScenario)(pools,
                                                                                       arguments.pool - 1);
    return 0;
}

int exportCommand(const ScenarioArgument& scenario, const std::string& target) {
    const std::optional<exchange::Target> known = named<exchange::Target>(target);
    if (!known) throw BadInput("--as must be java, spring, tomcat or cpp");
    std::cout << exchange::exportPool(finalSetup(scenario.load(false)), *known);
    return 0;
}

int presetsCommand(const std::string& name) {
    if (const exchange::Preset* preset = exchange::findPreset(name)) {
        std::cout << "# " << preset->surprise << '\n' << exchange::annotatedScenario({preset->pool}, 0);
        return 0;
    }
    if (!name.empty()) throw BadInput(name + " is no preset; poolscope presets lists them");
    for (const exchange::Preset& preset : exchange::presets())
        std::cout << fmt::format("{:<22}{}\n", preset.name, preset.surprise);
    return 0;
}

}  // namespace poolscope::app
