#include "poolscope/evidence/tested_load.h"

#include <algorithm>
#include <cmath>

#include "poolscope/evidence/guessed_load.h"
#include "poolscope/evidence/summary_load.h"
#include "poolscope/files/traces.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/text/span_text.h"
#include "poolscope/trace/queueing.h"

namespace poolscope::evidence {

namespace {

/// There are as many callers as Tomcat has threads.
constexpr int usualCallers = 200;

/// It takes this many requests that began in a quiet moment to rule out a limit behind the workers.
constexpr std::int64_t enoughQuietRequests = 30;

std::shared_ptr<const Trace> servedBy(TraceKeys keys, int atOnce) {
    keys.reading.servedBy = atOnce;
    return readTrace(keys);
}

int mostUnderWay(const Trace& trace) {
    const Service service = serviceOf(trace.requests, unbounded, Span{});
    return service.served.empty() ? 0 : std::ranges::max(service.served, {}, &Served::beside).beside + 1;
}

/// A pool refuses once its workers and its queue are full, so what was then under way is their sum.
void inferQueue(FoundPool& pool, const Trace& trace) {
    if (!pool.isMadeUp(Key::Queue) || trace.replies.refused == 0) return;
    const int most = mostUnderWay(trace);
    if (most < pool.settings.max) return;
    pool.set(Key::Queue, most - pool.settings.max,
             inferredBecause(POOLSCOPE_WORDING("Phrase", "the load test had at most %1 requests under way"),
                             {std::to_string(most)}));
}

/// Work that nobody stops keeps the queue too long for anyone, so then timeouts come in long unbroken runs.
bool looksInterrupted(const Trace& trace) {
    constexpr int longRun = 30;
    std::int64_t inLongRuns = 0;
    std::int64_t run = 0;
    for (const Request& request : trace.requests) {
        if (request.reply() == Reply::Served) run = 0;
        if (request.reply() == Reply::TimedOut && ++run >= longRun)
            inLongRuns += run == longRun ? longRun : 1;
    }
    return inLongRuns * 2 < trace.replies.timedOut;
}

/// What was seen of the running pool counts for more here than what its settings say.
int workersThatServed(const FoundPool& pool) {
    return std::min(pool.workersSeen.value_or(usableWorkers(pool.settings)), limit::size);
}

/// The load test only hints at the time that a task spends beside its connection. But while some workers
/// wait for one, all are lent, so the dump counts the workers that are elsewhere. Little's law makes a time
/// of that.
Span leadOf(const FoundPool& pool, const Trace& trace, int connections) {
    const Span hinted = estimateLead(trace.requests, connections);
    const double seconds = toSeconds(trace.requests.back().at - trace.requests.front().at);
    if (!pool.dump || !pool.dump->shortOfConnections() || seconds <= 0 || trace.replies.served == 0)
        return hinted;

    const DumpCounts& dump = *pool.dump;
    const double throughput = static_cast<double>(trace.replies.served) / seconds;
    const double elsewhere = dump.workers - dump.idle - dump.awaitingConnection - connections;
    const double expected = throughput * toSeconds(hinted);
    if (elsewhere <= expected + 2 * std::sqrt(expected))
        return hinted;  // A single dump can be that far off by chance.
    return std::chrono::round<std::chrono::milliseconds>(fromSeconds(elsewhere / throughput));
}

struct Binding {
    bool byConnections = false;
    bool isGuess = false;
    Phrase why;
};

Binding whatBound(const FoundPool& pool, const TraceKeys& keys) {
    const int workers = workersThatServed(pool);
    const int connections = pool.mostConnections();
    const std::vector sizes{std::to_string(workers), std::to_string(connections)};
    const auto toWorkers = [&sizes](bool isGuess, const char* why) {
        return Binding{false, isGuess, {why, sizes}};
    };
    const auto toConnections = [&sizes](bool isGuess, const char* why) {
        return Binding{true, isGuess, {why, sizes}};
    };
    constexpr int workersPerIdle = 4;  // With more than one in this many idle, the dump missed the load.
    const bool dumpedUnderLoad = pool.dump && pool.dump->idle * workersPerIdle <= pool.dump->workers;

    if (pool.wasShortOfConnections() && connections < workers)
        return toConnections(
            false, POOLSCOPE_WORDING("Phrase",
                                     "The service served %2 requests at once, one for each connection, since "
                                     "its %1 workers waited for those in the thread dump."));

    if (pool.connectionsRanOut && connections < workers)
        return toConnections(false, POOLSCOPE_WORDING("Phrase",
                                                      "The service served %2 requests at once, one for each "
                                                      "connection, since the log shows that those ran out."));

    const std::shared_ptr<const Trace> byWorkers = servedBy(keys, workers);
    const Crowding& crowding = byWorkers->crowding;
    if (connections >= workers || dumpedUnderLoad) {
        const bool nothingHides = !pool.wasShortOfConnections() && (dumpedUnderLoad || pool.connections ||
                                                                    crowding.amongFew >= enoughQuietRequests);
        return toWorkers(
            pool.isMadeUp(Key::Max) || !nothingHides,
            POOLSCOPE_WORDING("Phrase", "The service served %1 requests at once, one for each worker."));
    }

    // If the connections were the limit, a worker would have spent much of its time waiting for one.
    TraceKeys lending = keys;
    lending.reading.beforeConnection = estimateLead(readTrace(keys)->requests, connections);
    const std::shared_ptr<const Trace> lent = servedBy(lending, connections);
    const Span unhindered = *lending.reading.beforeConnection + lent->meanWork;
    constexpr double mostUnhinderedShare = 0.85;  // Above this, too little time is left to call it a wait.
    constexpr int servedPerImpossible = 10;       // One request in this many may end before it could begin.
    const bool waited = toSeconds(unhindered) < mostUnhinderedShare * toSeconds(byWorkers->meanWork);
    const bool fitsConnections = lent->belowZero * servedPerImpossible <= lent->replies.served;

    if (crowding.slows)
        return toConnections(
            !fitsConnections,
            POOLSCOPE_WORDING("Phrase",
                              "The service served %2 requests at once, one for each connection: the "
                              "work grows while more of the %1 workers are busy."));
    if (fitsConnections && waited && crowding.amongFew < enoughQuietRequests)
        return toConnections(
            true,
            POOLSCOPE_WORDING("Phrase",
                              "The load test fits a limit of %2 connections better than one of %1 workers, "
                              "but not by much. A thread dump taken under load would settle it."));
    return toWorkers(
        fitsConnections && crowding.amongFew < enoughQuietRequests,
        POOLSCOPE_WORDING("Phrase",
                          "The service served %1 requests at once, one for each worker. The load test "
                          "shows no wait for the %2 connections."));
}

/// Callers must outnumber the requests that they wait for, or they would hold the load back.
void addCallers(SourceEntry& source, Reproduction& made, const Trace& trace, bool interrupted) {
    source.load.callers = usualCallers;
    Span wait = made.pool.callersWait;
    if (trace.replies.timedOut > 0) {
        wait = std::max<Span>(trace.replies.patience, std::chrono::milliseconds(1));
        source.load.task.onTimeout = interrupted ? OnTimeout::Interrupt : OnTimeout::GiveUp;
        made.scenario.guessed.emplace_back(guess::onTimeout);
        made.notes.push_back(
            {interrupted
                 ? POOLSCOPE_WORDING(
                       "Phrase",
                       "Requests timed out after about %1, so callers wait that long. That the service then "
                       "interrupts the work is a guess: others were served in between.")
                 : POOLSCOPE_WORDING(
                       "Phrase",
                       "Requests timed out after about %1, so callers wait that long. That the service then "
                       "goes on with the work is a guess: for long stretches none was served."),
             {roughSpan(wait)}});
    }
    if (wait == noWait) return;
    source.load.task.wait = wait;
    double peak = 0;
    for (const Stretch& stretch : trace.stretches) peak = std::max(peak, stretch.rate);
    source.load.callers =
        static_cast<int>(std::clamp<double>(4 * peak * toSeconds(wait), usualCallers, limit::size));
}

/// While workers wait for a connection, the others must hold them all, unless something else does.
void dropConnectionsThatDoNotFit(FoundPool& pool) {
    const std::optional<ObjectPoolSettings>& connections = pool.connections;
    if (!pool.dump || !pool.dump->shortOfConnections() || !connections) return;
    const int others = pool.dump->workers - pool.dump->idle - pool.dump->awaitingConnection;
    const int inPassing = std::max(2, others / 2);
    if (connections->size < pool.dump->workers && connections->size <= others + inPassing) return;
    pool.dropConnections(
        {POOLSCOPE_WORDING("Phrase",
                           "The evidence conflicts: there are %1 connections, yet in the thread dump %2 "
                           "workers waited for one while at most %3 held one. Others share that pool, or it "
                           "leaks, or it is another pool. So it is left out."),
         {std::to_string(connections->size), std::to_string(pool.dump->awaitingConnection),
          std::to_string(others)}});
}

/// A summary, or a log with no durations, cannot show who waited for what.
Reproduction withArrivalsOnly(const FoundPool& pool, const TraceKeys& keys) {
    Reproduction made{pool, withoutLoad(pool), keys.data->caveats};
    SourceEntry source{.name = "load-test", .load = {.callers = usualCallers}, .trace = keys};
    made.scenario.guessed.emplace_back(guess::work);
    if (keys.data->lacksWork) {
        source.load.task.work =
            Distribution::withPercentiles(std::chrono::milliseconds(100), std::chrono::milliseconds(400));
        made.notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The load test gives only the arrivals, so the work is made up (%1)."),
             {keys.data->lacksWork->what()}});
    }
    if (pool.connections) {
        source.load.task.connections = 1;
        made.scenario.guessed.emplace_back(guess::connection);
    }
    made.scenario.sources = {source};
    return made;
}

}  // namespace

std::optional<int> statusOfTimeouts(const Trace& trace, Span maxWait) {
    constexpr int firstServerError = 500;
    if (maxWait == endless || maxWait == Span{}) return std::nullopt;
    std::map<int, int> balance;  // Each error that waited counts for its status, and any other against it.
    for (const Request& request : trace.requests) {
        // A request may have queued for a worker first, so it can be any amount longer.
        constexpr int weightOfQuickError = 9;
        if (request.reply() == Reply::Served && request.status >= firstServerError)
            balance[request.status] += request.took >= maxWait - maxWait / 100 ? 1 : -weightOfQuickError;
    }
    const auto most = std::ranges::max_element(balance, {}, [](const auto& entry) { return entry.second; });
    return most != balance.end() && most->second > 1 ? std::optional(most->first) : std::nullopt;
}

Reproduction reproduce(FoundPool pool, const std::optional<TraceKeys>& loadTest) {
    if (!loadTest) return {pool, withGuessedLoad(pool)};

    TraceKeys keys{.file = loadTest->file, .server = loadTest->server};
    keys.data = readTrace(keys);
    if (keys.data->kind == TraceKind::Summary && !keys.data->lacksWork) {
        if (std::optional<Reproduction> made = withoutQueueingOfSummary(pool, *keys.data))
            return std::move(*made);
    }
    if (keys.data->lacksWork || keys.data->kind == TraceKind::Summary) return withArrivalsOnly(pool, keys);
    std::vector<Phrase> notes;
    const Replies replies = keys.data->replies;
    if (pool.threw && replies.refused == 0 && replies.instantError != 0) {
        keys.reading.refusedAs = replies.instantError;
        notes.push_back({POOLSCOPE_WORDING("Phrase",
                                           "The pool threw, and replies with the status %1 came back almost "
                                           "at once. So those are taken for its refusals."),
                         {std::to_string(replies.instantError)}});
    }
    const std::optional<int> timeouts = pool.connections && !keys.reading.refusedAs
                                            ? statusOfTimeouts(*keys.data, pool.connections->maxWait)
                                            : std::nullopt;
    if (timeouts) {
        keys.reading.refusedAs = timeouts;
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "Replies with the status %1 took as long as the connection pool lets a task "
                               "wait. So those are taken for its timeouts, and count as lost."),
             {std::to_string(*timeouts)}});
    }
    keys.reading.interrupted = looksInterrupted(*keys.data);
    const std::shared_ptr<const Trace> trace = readTrace(keys);
    dropConnectionsThatDoNotFit(pool);
    if (!timeouts) inferQueue(pool, *trace);

    Reproduction made{pool, withoutLoad(pool), notes};
    Guesses& guessed = made.scenario.guessed;
    if (keys.reading.refusedAs) guessed.emplace_back(guess::refusedAs);
    const Binding bound = whatBound(pool, keys);
    made.notes.push_back(bound.why);
    if (bound.isGuess) guessed.emplace_back(guess::servedBy);

    const int workers = workersThatServed(pool);
    const int connections = pool.connections ? pool.connections->size : 0;
    keys.reading.servedBy = bound.byConnections ? connections : workers;
    SourceEntry source{.name = "load-test"};
    if (bound.byConnections) {
        keys.reading.beforeConnection = leadOf(pool, *trace, connections);
        guessed.emplace_back(guess::beforeConnection);
        source.load.task.connections = 1;
    } else if (connections >= workers) {
        // Each task holds a connection throughout. That is the worst case, so no advice runs out of them.
        guessed.emplace_back(guess::connection);
        source.load.task.connections = 1;
    }
    addCallers(source, made, *trace, keys.reading.interrupted);

    source.trace = keys;
    readTraceOf(source);
    made.scenario.sources = {source};
    return made;
}

}  // namespace poolscope::evidence
