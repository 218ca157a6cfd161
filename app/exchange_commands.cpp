#include <QDir>
#include <filesystem>
#include <fstream>
#include <iostream>

#include <fmt/format.h>

#include "commands.h"
#include "poolscope/exchange/export.h"
#include "poolscope/exchange/import.h"
#include "poolscope/exchange/import_report.h"
#include "poolscope/exchange/presets.h"
#include "poolscope/exchange/recording_report.h"
#include "poolscope/recording/record_reader.h"
#include "poolscope/scenario/recorded.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/problem.h"

namespace poolscope::app {
namespace {

/// A Windows shell leaves a wildcard to the program, and reads the end of "folder\" as a quote.
std::vector<std::string> filesMeantBy(const std::vector<std::string>& typed) {
    std::vector<std::string> files;
    for (std::string name : typed) {
        const QString whole = QString::fromStdString(name);
        if (whole.trimmed().endsWith('"') && !QFileInfo::exists(whole)) name.resize(name.rfind('"'));
        const QFileInfo given(QString::fromStdString(name));
        if (given.exists() || name.find_first_of("*?") == std::string::npos) {
            files.push_back(name);
            continue;
        }
        const QFileInfoList matches =
            given.dir().entryInfoList({given.fileName()}, QDir::AllEntries | QDir::NoDotAndDotDot);
        if (matches.isEmpty()) throw BadInput(printable("no file matches " + name));
        for (const QFileInfo& match : matches) files.push_back(match.filePath().toStdString());
    }
    return files;
}

std::vector<exchange::Clue> cluesIn(const ImportArguments& arguments) {
    const std::optional<Server> server = arguments.server ? named<Server>(*arguments.server) : std::nullopt;
    if (arguments.server && !server)
        throw BadInput(
            "--server must be tomcat9, tomcat10, apache or nginx; or for %T, tomcat-seconds or "
            "apache-seconds");

    std::vector<exchange::Clue> clues;
    for (const std::string& file : arguments.files) {
        try {
            if (std::error_code ignored; std::filesystem::is_directory(toPath(file), ignored)) {
                std::ranges::move(exchange::readFolder(file, server), std::back_inserter(clues));
                continue;
            }
            clues.push_back(file == "-" ? exchange::readClue("standard input", std::cin)
                                        : exchange::readClue(file, server));
        } catch (const std::runtime_error& error) {
            const std::string message = error.what();
            throw BadInput(printable(message.starts_with(file) ? message : file + ": " + message));
        }
    }
    return clues;
}

}  // namespace

int importCommand(ImportArguments arguments) {
    arguments.files = filesMeantBy(arguments.files);
    if (const auto recording = std::ranges::find_if(arguments.files, isRecording);
        recording != arguments.files.end()) {
        if (arguments.files.size() > 1 || arguments.pool)
            throw BadInput("a recording has every pool with its load. Import it alone, and without --pool");
        const Scenario scenario = ScenarioArgument{*recording}.load(false);
        std::cout << (arguments.json ? exchange::recordingJson(scenario)
                                     : exchange::annotatedRecording(scenario));
        return 0;
    }
    const std::vector<exchange::Clue> clues = cluesIn(arguments);
    const exchange::Incident incident = exchange::readIncident(clues);
    const exchange::FoundPools& pools = incident.pools;
    if (arguments.pool && (*arguments.pool < 1 || *arguments.pool > std::ssize(pools))) {
        throw BadInput(
            fmt::format("--pool must be from 1 to {}, the number of pools in the text", pools.size()));
    }
    try {
        std::cout << (arguments.json ? exchange::importJson : exchange::annotatedScenario)(
            incident, arguments.pool ? std::optional<std::size_t>(*arguments.pool - 1) : std::nullopt);
    } catch (const ScenarioError& error) {
        throw BadInput(error.what());
    }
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
        std::cout << "# " << preset->surprise << '\n' << exchange::annotatedScenario({{preset->pool}}, 0);
        return 0;
    }
    if (!name.empty()) throw BadInput(name + " is no preset; poolscope presets lists them");
    for (const exchange::Preset& preset : exchange::presets())
        std::cout << fmt::format("{:<22}{}\n", preset.name, preset.surprise);
    return 0;
}

}  // namespace poolscope::app
