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
        for (const std::string& path : m_paths) std::filesystem::remove(path, ignored);
    }

    Scenario scenario(const std::vector<std::string>& overrides = {}) {
        const std::string& path = m_paths.back();
        if (!std::filesystem::exists(path))
            std::ofstream(path, std::ios::binary) << recordingOf(file.bytes());
        return readScenario(readScenarioText(path), {overrides});
    }

    /// Empties `file` for another recording. The scenarios of the earlier ones still work.
    void startAfresh() {
        file = {};
        m_paths.push_back(unusedPath());
    }

    /// It also changes a setting that has no effect, so that even the recorded sizes are replayed.
    Report whatIf(std::vector<std::string> overrides = {}) {
        overrides.emplace_back("pool.keep_alive=99h");
        return runScenario(scenario(overrides));
    }

    MadeUpRecording file;

private:
    static std::string unusedPath() {
        return testing::TempDir() + std::to_string(std::random_device()()) + ".poolrec";
    }

    std::vector<std::string> m_paths{unusedPath()};
};

}  // namespace poolscope::test
