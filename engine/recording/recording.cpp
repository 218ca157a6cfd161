#include "poolscope/recording/recording.h"

#include <future>
#include <mutex>
#include <ranges>

#include <boost/algorithm/string/join.hpp>

#include "poolscope/recording/blind_spots.h"
#include "poolscope/recording/pool_discovery.h"
#include "poolscope/recording/read_ahead.h"
#include "poolscope/recording/recorded_notes.h"
#include "poolscope/recording/trace_builder.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/problem.h"

namespace poolscope {
namespace {

/// Returns whether it met damage. `progress` hears of the share from `from` to `to`.
bool readThrough(const Recording& file, auto& fold, const TraceProgress& progress, double from, double to) {
    ReadAhead reader(file.path, file.bytes);
    double told = 0;
    while (const Record* record = reader.next()) {
        fold.add(*record);
        if (reader.shareRead() == told) continue;
        told = reader.shareRead();
        if (progress && told < 1) progress(std::lerp(from, to, told));
    }
    return reader.metDamage();
}

void addObservations(Recording& recording) {
    Observations& seen = recording.observations;
    for (std::size_t id = 0; id < recording.pools.size(); ++id) {
        const auto held = std::ranges::count(recording.pools[id].earlier, endless, &EarlierTask::held);
        seen.pools[id].heldFromBefore = static_cast<int>(held);
    }
    // What the samples show is surer than what the times of the tasks suggest.
    const std::optional<ObservedLimit> suggested =
        seen.limits.empty() ? hiddenLimitIn(recording) : std::nullopt;
    if (suggested) seen.limits.push_back(*suggested);
    for (Trace& trace : recording.traces) trace.observations = &recording.observations;
}

void fillRecording(Recording& recording, const NameTest& isReserved, const TraceProgress& progress) {
    using enum Recording::Ending;
    constexpr double discoveryShare = 0.25;  // The first reading takes about this share of the time.
    auto hashing = std::async([&recording] { return hashOfFile(recording.path, recording.bytes); });
    PoolDiscovery discovery;
    const bool isDamaged = readThrough(recording, discovery, progress, 0, discoveryShare);
    const RecordedTopology& topology = recording.topology = discovery.finish(isReserved);
    if (topology.closedBy.empty()) recording.ending = isDamaged ? Damaged : Cut;

    TraceBuilder builder(recording);
    readThrough(recording, builder, progress, discoveryShare, 1);
    recording.hash = hashing.get();
    builder.finish();
    if (!recording.traces.empty()) return addObservations(recording);
    const std::string name = fileNameOf(recording.path);
    if (recording.ending == Damaged) throw ScenarioError(Problem::DamagedRecording, {name});
    if (!topology.alwaysBusy.empty())
        throw ScenarioError(Problem::OnlyAlwaysBusy, {name, boost::join(topology.alwaysBusy, ", ")});
    if (std::optional<Phrase> blindSpot = blindSpotIn(topology)) {
        blindSpot->file = name;
        throw InputError(std::move(*blindSpot));
    }
    if (topology.unplayable.empty()) throw ScenarioError(Problem::EmptyRecording, {name});
    throw ScenarioError(Problem::OnlyUnplayable, {name, boost::join(topology.unplayable, ", ")});
}

}  // namespace

std::shared_ptr<const Recording> readRecording(const std::string& path, Extent extent,
                                               const NameTest& isReserved, const TraceProgress& progress) {
    using Version = std::tuple<std::string, std::uintmax_t, std::filesystem::file_time_type>;
    static std::mutex mutex;
    static std::map<Version, std::weak_ptr<const Recording>> inUse;
    static std::shared_ptr<const Recording> latest;  // Opening a file asks for it twice.

    std::error_code ignored;
    const std::filesystem::path file = std::filesystem::absolute(toPath(path), ignored);
    const Version version{
        fromPath(std::filesystem::weakly_canonical(file.parent_path(), ignored) / file.filename()),
        std::filesystem::file_size(file, ignored), std::filesystem::last_write_time(file, ignored)};
    {
        const std::scoped_lock lock(mutex);
        std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
        for (const auto& [known, shared] : std::views::reverse(inUse)) {
            auto recording = shared.lock();
            if (!recording || recording->path != std::get<0>(version)) continue;
            const bool hasGrown =
                recording->ending == Recording::Ending::Cut && recording->bytes < std::get<1>(version);
            if (known == version || (hasGrown && extent == Extent::AsInUse)) return recording;
        }
        latest.reset();
    }
    const auto recording = std::make_shared<Recording>();
    std::tie(recording->path, recording->bytes, std::ignore) = version;
    fillRecording(*recording, isReserved, progress);
    const std::scoped_lock lock(mutex);
    inUse[version] = latest = recording;
    return recording;
}

}  // namespace poolscope
