#pragma once

#include <filesystem>
#include <fstream>
#include <random>

#include <gmock/gmock.h>

#include "made_up_recording.h"
#include "poolscope/files/scenario_file.h"
#include "poolscope/report/report.h"

namespace poolscope::test {

/// A test fills `file`, and then opens it as a user would.
class WithRecording : public testing::Test {
protected:
    using Kind = Record::Kind;
    static constexpr std::uint32_t outsider = 9;

    ~WithRecording() override {
        std::error_code ignored;
        std::filesystem::remove(m_path, ignored);
    }

    Scenario scenario(const std::vector<std::string>& overrides = {}) {
        if (!std::filesystem::exists(m_path))
            std::ofstream(m_path, std::ios::binary) << recordingOf(file.bytes());
        return readScenario(readScenarioText(m_path), {overrides});
    }

    /// It also changes a setting that has no effect, so that even the recorded sizes are replayed.
    Report whatIf(std::vector<std::string> overrides = {}) {
        overrides.emplace_back("pool.keep_alive=99h");
        return runScenario(scenario(overrides));
    }

    MadeUpRecording file;

private:
    std::string m_path = testing::TempDir() + std::to_string(std::random_device()()) + ".poolrec";
};

}  // namespace poolscope::test
