#include "poolscope/scenario/built_in.h"

#include <filesystem>

#include "poolscope/scenario/names.h"
#include "poolscope/scenario/reader.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/problem.h"

namespace poolscope {

std::span<const BuiltIn> builtIns() {
    static constexpr auto all = std::to_array<BuiltIn>({
#include "scenarios_rows.inc"
    });
    return all;
}

std::string scenarioText(const std::string& pathOrName) {
    std::error_code ignored;
    const std::filesystem::path path = toPath(pathOrName);
    if (path.has_parent_path() || path.has_extension() || std::filesystem::is_regular_file(path, ignored)) {
        return readScenarioText(pathOrName);
    }
    std::vector<std::string_view> names;
    for (const BuiltIn& scenario : builtIns()) {
        if (foldedName(scenario.name) == foldedName(pathOrName)) return std::string(scenario.text);
        names.push_back(scenario.name);
    }
    throw ScenarioError(Problem::NoSuchScenario, {std::string(nearestName(pathOrName, names))});
}

}  // namespace poolscope
