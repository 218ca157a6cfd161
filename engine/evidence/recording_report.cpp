#include "poolscope/evidence/recording_report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "poolscope/recording/recorded_notes.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/names.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/writer.h"

namespace poolscope::evidence {
namespace {

nlohmann::ordered_json jsonOfReal(const PoolSetup& pool) {
    const auto size = [](int count) {
        return count == unbounded ? nlohmann::ordered_json("unbounded") : nlohmann::ordered_json(count);
    };
    return {{"name", pool.name},
            {"core", pool.settings.core},
            {"max", size(pool.settings.max)},
            {"queue", size(pool.settings.queue)},
            {"growth", nameOf(pool.settings.growth)},
            {"policy", nameOf(pool.policies.front().kind)}};
}

}  // namespace

std::string annotatedRecording(const Scenario& scenario) {
    const Recording& recording = *recordingIn(scenario);
    std::string text = fmt::format(
        "# Recorded from {} on Java {}, with {} cores.\n# Each source and each call takes its work from the "
        "recording, unless you give it work of its own.\n",
        recording.topology.program, recording.topology.javaVersion, recording.topology.cores);
    for (const Phrase& gap : gapsIn(recording)) text += "# " + printable(gap.inEnglish()) + '\n';
    return text + writeScenario(scenario);
}

std::string recordingJson(const Scenario& scenario) {
    const Setup setup = initialSetup(scenario);
    const auto none = nlohmann::ordered_json::array();
    nlohmann::ordered_json json{{"format", 1},
                                {"kind", "recording"},
                                {"name", setup.nodes.name(0)},
                                {"pool", jsonOfReal(setup.nodes.pool(0))},
                                {"guessed", scenario.guessed},
                                {"defaults", none},
                                {"notes", none},
                                {"conflicts", none},
                                {"threads", none},
                                {"others", none},
                                {"pools", none},
                                {"scenario", writeScenario(scenario)}};
    for (const PoolSetup& pool : setup.nodes.pools) json["pools"].push_back(jsonOfReal(pool));
    for (const Phrase& gap : gapsIn(*recordingIn(scenario))) json["notes"].push_back(gap.inEnglish());
    return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace poolscope::evidence
