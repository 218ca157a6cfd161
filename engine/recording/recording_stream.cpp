#include "poolscope/recording/recording_stream.h"

#include "poolscope/events/event_facts.h"
#include "poolscope/events/visit.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/recording/seen_limits.h"

namespace poolscope {

namespace {

/// The reconstructor takes each virtual thread for a worker. The real workers are carriers, which no record
/// shows.
std::optional<PoolEvent> asOfVirtualThread(PoolEvent event) {
    using namespace event;
    if (auto* started = std::get_if<Started>(&event); started != nullptr && started->runner == Runner::Worker)
        started->runner = Runner::Virtual;
    if (auto* ended = std::get_if<Ended>(&event); ended != nullptr && ended->runner == Runner::Worker)
        ended->runner = Runner::Virtual;
    const bool isAboutWorker = std::visit(
        []<class Kind>(const Kind& /*what*/) {
            return isOneOf<Kind, Decided, WorkerStarted, WorkerIdle, WorkerLags, WorkerLeft>;
        },
        event);
    return isAboutWorker ? std::nullopt : std::optional(event);
}

}  // namespace

RecordingStream::RecordingStream(const Recording& recording, std::uint64_t bytes)
    : m_recording(recording.shared_from_this()),
      m_reader(std::make_unique<ReadAhead>(recording.path, bytes)),
      m_outline(recording.outline),
      m_reconstructor(recording.topology, m_outline, *this) {}

bool RecordingStream::readOn() {
    const Record* record = hasNewLoad() ? nullptr : m_reader->next();
    if (record == nullptr) return false;
    const std::size_t before = m_ahead.size();
    m_reconstructor.add(*record);
    m_hasNewLoad = m_outline.size > m_recording->outline.size;
    if (hasNewLoad()) m_ahead.resize(before);  // No fold would know what they are about.
    return true;
}

bool RecordingStream::frontIsReady() const {
    constexpr std::size_t mostAhead = 200'000;  // This bounds the memory where a task never ends.
    if (m_front == m_ahead.size()) return false;
    const auto* working = std::get_if<event::Working>(&m_ahead[m_front].what);
    return working == nullptr || working->length > Span{} || m_ahead.size() - m_front > mostAhead;
}

Instant RecordingStream::tell(Instant until, const EventSink& sink, Deadline deadline) {
    constexpr std::size_t atOnce = 1024;  // The deadline is checked after so many events.
    std::size_t first = m_front;
    const auto handOver = [&] {
        sink({m_announced, std::span(m_ahead).subspan(first, m_front - first)});
        m_announced.clear();
        if (m_front * 2 > m_ahead.size()) {  // Waiting for half keeps the cost of moving the rest constant.
            m_ahead.erase(m_ahead.begin(), m_ahead.begin() + static_cast<std::ptrdiff_t>(m_front));
            m_erased += static_cast<std::int64_t>(std::exchange(m_front, 0));
        }
        first = m_front;
    };
    for (bool mayRead = true;; ++m_front) {
        while (mayRead && !frontIsReady() && std::min(nextEvent(), readUpTo()) <= until) mayRead = readOn();
        if (m_front == m_ahead.size() || nextEvent() > until) break;
        if (m_front - first == atOnce) {
            const Instant reached = m_ahead[m_front - 1].at;
            handOver();
            if (Deadline::clock::now() > deadline) return reached;
        }
    }
    handOver();
    return until;
}

CatalogueIndex RecordingStream::announce(Announcement announcement) {
    m_announced.push_back(std::move(announcement));
    return m_announcements++;
}

void RecordingStream::addChange(Change change) {
    change.at = readUpTo();
    add(event::ChangeApplied{announce(std::move(change))});
}

std::shared_ptr<const Observations> RecordingStream::addObservations() {
    constexpr double kept = 0.93;  // At two calls a second, the past then counts for half after 5 s.
    const auto hangs = hangsIn(m_reconstructor.activity(), readUpTo(), endless);
    auto seen =
        std::make_shared<const Observations>(observe(m_recording->topology, m_reconstructor, hangs, {}));
    add(event::Observed{announce(seen)});
    m_reconstructor.fadeTime(kept);
    return seen;
}

[[gnu::flatten]] void RecordingStream::addPoolEvent(const PoolEvent& event, int pool, int set) {
    visitInline([&](const auto& what) { add(asInStream(what), pool, set); }, event);
}

void RecordingStream::hear(int pool, const PoolEvent& event) {
    const ExecutorKind kind = m_recording->topology.pools[pool].opening.kind;
    if (kind == ExecutorKind::Virtual) return hearOfVirtualThreads(pool, event);
    // The reconstructor admits tasks as a ThreadPoolExecutor does, and the other kinds ask no such questions.
    const bool decides = kind != ExecutorKind::Scheduled && kind != ExecutorKind::ForkJoin;
    if (decides || !std::holds_alternative<event::Decided>(event)) addPoolEvent(event, pool, 0);
}

[[gnu::noinline]] void RecordingStream::hearOfVirtualThreads(int pool, const PoolEvent& event) {
    if (const std::optional<PoolEvent> own = asOfVirtualThread(event)) addPoolEvent(*own, pool, 0);
}

void RecordingStream::hearOfConnections(int set, const PoolEvent& event) {
    addPoolEvent(event, 0, set);
}

void RecordingStream::poolChanged(int pool, const RealSettings& before, const RealSettings& now) {
    if (std::optional<Change> change = changeFor(*m_recording, {{}, pool, before, now}))
        addChange(std::move(*change));
}

void RecordingStream::connectionsChanged(int set, const ObjectPoolSettings& now) {
    if (std::optional<Change> change = changeFor(*m_recording, {.target = set, .connections = now}))
        addChange(std::move(*change));
}

void RecordingStream::callerJoined(ThreadId thread, int source, int number) {
    add(event::CallerJoined{thread, source, number});
}

void RecordingStream::sent(const RealTask& task) {
    if (task.isRequest()) add(event::Arrived{task.source}, task.pool);
    const Origin origin = task.source < 0    ? Origin::Earlier
                          : task.isRequest() ? Origin::Source
                                             : Origin::Call;
    add(event::Sent{task.id, task.sender, std::max(task.source, 0), origin, task.due}, task.pool);
}

void RecordingStream::beginsWork(ThreadId thread) {
    stopsWork(thread);
    m_working[thread] = m_erased + std::ssize(m_ahead);
    add(event::Working{thread, {}, {}, readUpTo()});
}

void RecordingStream::stopsWork(ThreadId thread) {
    const auto began = m_working.find(thread);
    if (began == m_working.end()) return;
    const std::int64_t index = began->second - m_erased;
    m_working.erase(began);
    if (std::cmp_less(index, m_front)) return;
    auto& working = std::get<event::Working>(m_ahead[index].what);
    working.length = working.left = std::max(readUpTo() - working.resumes, Span(1));
}

void RecordingStream::callBegan(ThreadId thread, const CallFacts& call) {
    const auto [name, isNew] = m_names.try_emplace(&call);
    if (isNew) name->second = announce(call.name);
    add(event::CallBegan{thread, name->second, call.isLoan ? noNode : call.target});
}

void RecordingStream::callEnded(ThreadId thread, const CallFacts& call, CallOutcome outcome) {
    // Whether the task will fail by it is still to come, so it goes by what such tasks usually do.
    const CallEnd failure = call.failedToo * 2 > call.failed ? CallEnd::Failed : CallEnd::FellBack;
    const std::array ends{CallEnd::Submitted, CallEnd::Succeeded, CallEnd::WillRetry, failure};
    add(event::CallEnded{thread, ends.at(static_cast<std::size_t>(outcome))});
}

}  // namespace poolscope
