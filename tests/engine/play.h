#pragma once

#include <gmock/gmock.h>

#include "poolscope/files/scenario_file.h"
#include "poolscope/report/report.h"
#include "poolscope/scenario/built_in.h"

namespace poolscope::test {

using namespace std::chrono_literals;
using Lines = std::vector<std::string>;

inline Report play(std::string_view toml, const Lines& overrides = {}, Span sampleEvery = endless) {
    return runScenario(readScenario(toml, {overrides, true}), {.tasks = true, .sampleEvery = sampleEvery});
}

/// Each task as "fate started-ended", in milliseconds, with the runner if that was not a worker:
/// "completed 0-1000 caller". A time that it did not reach is left out.
Lines livesOf(const Report& report);

std::vector<int> sampled(const Report& report, int Sample::* field);

}  // namespace poolscope::test
