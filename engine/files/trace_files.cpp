#include "poolscope/files/trace_files.h"

#include "poolscope/recording/record_reader.h"
#include "poolscope/scenario/trace.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/phrase.h"

namespace poolscope {
namespace {

/// A recording may have grown since a picture was made of it.
bool hasHash(const std::string& path, const FileHash& hash) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(toPath(path), missing);
    const bool couldBeIt = !missing && (size == hash.bytes || (size > hash.bytes && beginsAsRecording(path)));
    return couldBeIt && hashOfFile(path, hash.bytes) == hash;
}

const TraceKeys* firstHashedTrace(const Scenario& scenario) {
    for (const SourceEntry& source : scenario.sources) {
        if (source.trace && !source.trace->hash.empty()) return &*source.trace;
    }
    return nullptr;
}

}  // namespace

std::vector<std::string> traceFilesOf(const Scenario& scenario) {
    std::vector<std::string> files;
    for (const SourceEntry& source : scenario.sources) {
        if (source.trace) files.push_back(source.trace->file);
    }
    return files;
}

Scenario withPortableTraces(Scenario scenario) {
    for (SourceEntry& source : scenario.sources) {
        if (!source.trace) continue;
        TraceKeys& keys = *source.trace;
        keys.file = validUtf8(fileNameOf(keys.file));
        if (keys.data && keys.data->hash) keys.hash = formatHash(*keys.data->hash);
    }
    return scenario;
}

bool offerTraceFile(Scenario& scenario, const std::string& path) {
    std::string found;
    for (SourceEntry& source : scenario.sources) {
        if (!source.trace) continue;
        TraceKeys& keys = *source.trace;
        const std::optional<FileHash> hash = parseHash(keys.hash);
        if (!hash || (keys.hash != found && !hasHash(path, *hash))) continue;
        found = std::exchange(keys.hash, {});
        keys.file = path;
    }
    return !found.empty();
}

void findHashedTraces(Scenario& scenario, const std::string& folder) {
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        if (const std::optional<TraceKeys> named = scenario.sources[index].trace)
            offerTraceFile(scenario, named->file);
    }
    std::error_code ignored;
    const auto beside = std::filesystem::weakly_canonical(toPath(folder.empty() ? "." : folder), ignored);
    for (std::filesystem::directory_iterator file(beside, ignored), end;
         file != end && firstHashedTrace(scenario) != nullptr; file.increment(ignored))
        offerTraceFile(scenario, fromPath(file->path()));

    const TraceKeys* missing = firstHashedTrace(scenario);
    if (missing == nullptr) return;
    const auto isMissing = [missing](const SourceEntry& each) {
        return each.trace && &*each.trace == missing;
    };
    const auto index = std::ranges::find_if(scenario.sources, isMissing) - scenario.sources.begin();
    const bool hasNamesake = std::filesystem::exists(toPath(missing->file), ignored);
    throw ScenarioError(hasNamesake ? Problem::TraceIsAnother : Problem::TraceMissing,
                        {fileNameOf(missing->file), std::to_string(index)});
}

}  // namespace poolscope
