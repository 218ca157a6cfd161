#include "poolscope/files/scenario_file.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "poolscope/files/trace_files.h"
#include "poolscope/files/traces.h"
#include "poolscope/picture/png_text.h"
#include "poolscope/recording/record_reader.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/names.h"
#include "poolscope/scenario/reader.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/text_file.h"

namespace poolscope {

namespace {

/// Makes a trace's path absolute. Throws if the user seems to have meant the present folder.
void resolvePath(TraceKeys& trace, const ReadOptions& options) {
    std::error_code ignored;
    const std::filesystem::path given = toPath(trace.file);
    auto path = std::filesystem::absolute(toPath(options.folder) / given, ignored);
    trace.isTakenOnTrust = options.isFromPicture && trace.hash.empty();
    // An older picture has a path of the machine that made it.
    if (trace.isTakenOnTrust && !std::filesystem::exists(path, ignored))
        path = std::filesystem::absolute(toPath(options.folder) / given.filename(), ignored);
    // This takes two steps, since ".." after a link leads elsewhere than the text says, and the file's own
    // name is kept.
    const auto folder = std::filesystem::weakly_canonical(path.parent_path(), ignored);
    trace.file = fromPath(folder.empty() ? path : folder / path.filename());
    if (!trace.hash.empty() && !parseHash(trace.hash))
        throw ScenarioError(Problem::NotHash, {printable(trace.hash)});
    if (trace.hash.empty() && !std::filesystem::exists(path, ignored) &&
        std::filesystem::exists(given, ignored))
        throw ScenarioError(Problem::TraceNotBeside,
                            {trace.file, fromPath(std::filesystem::absolute(given, ignored))});
}

void findTraces(Scenario& scenario, std::string_view text, const ReadOptions& options) {
    const auto forEachTraced = [&](const auto& act) {
        for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
            try {
                if (SourceEntry& source = scenario.sources[index]; source.trace) act(source, *source.trace);
            } catch (ScenarioError& error) {
                error.line = lineOfKey(text, options.overrides, "source." + std::to_string(index) + ".trace");
                throw;
            }
        }
    };
    forEachTraced([&options](SourceEntry& /*source*/, TraceKeys& trace) { resolvePath(trace, options); });
    if (!options.withTraces) return;
    findHashedTraces(scenario, options.folder);
    forEachTraced([](SourceEntry& source, TraceKeys& /*trace*/) { readTraceOf(source); });
}

}  // namespace

Scenario readScenario(std::string_view text, const ReadOptions& options) {
    Scenario scenario = parseScenario(text, options.overrides, options.mustEnd);
    findTraces(scenario, text, options);
    if (options.withTraces && std::ranges::any_of(scenario.sources, [](const SourceEntry& source) {
            return source.trace && source.trace->byLabel;
        })) {
        splitByLabels(scenario);
        requireValid(scenario);
    }
    return scenario;
}

ReadOptions optionsFor(const std::string& path) {
    return {.folder = fromPath(toPath(path).parent_path()), .isFromPicture = isPng(openingOf(path))};
}

std::string readScenarioText(const std::string& path) {
    if (isRecording(path)) return writeScenario(scenarioOf(*openRecording(path)));
    const auto unreadable = [] {
        return ScenarioError(Problem::Unreadable, {std::generic_category().message(errno)});
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), &std::fclose);
    if (!file) throw unreadable();
    std::string text;
    std::vector<char> block(std::size_t{1} << 16);
    while (std::feof(file.get()) == 0) {
        text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) throw unreadable();
        if (text.size() > limit::fileBytes) {
            if (isPng(text)) break;  // A picture's scenario comes before its pixels.
            throw ScenarioError(Problem::TooLarge, {std::to_string(limit::fileBytes >> 20)});
        }
    }
    return isPng(text) ? scenarioInPng(text) : decodeText(text, fileNameOf(path));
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
