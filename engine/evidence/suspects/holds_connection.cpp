#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/evidence/suspects/survey.h"

namespace poolscope::evidence::suspect {
namespace {

Scenario heldAcrossCall(const FoundPool& given) {
    using namespace std::chrono_literals;
    Scenario scenario = overrunningConnections(given);
    SourceEntry& source = scenario.sources.front();
    source.calls = {{.name = "call",
                     .task = {.work = source.load.task.work,
                              .service = addResource(scenario, ResourceKind::Service, "partner")}}};
    source.load.task.work = Distribution::fixed(10ms);
    return scenario;
}

}  // namespace

Verdict holdsConnection(const Survey& survey) {
    const LogReport* returned = survey.report(LogReport::Kind::Returned);
    const bool wereOutForLong = returned != nullptr || survey.report(LogReport::Kind::Leak) != nullptr;
    if ((!survey.lacksConnections() && !wereOutForLong) || survey.cannotConnect() ||
        survey.shortOf != Lends::Database)
        return {};
    Suspect found{
        .because = {POOLSCOPE_WORDING(
            "Phrase",
            "A few tasks can hold every connection, if they call another service inside a transaction.")},
        .toTell = dumpWouldShow(
            POOLSCOPE_WORDING("Phrase", "the threads inside a transaction would be in a call or a sleep")),
        .cure = {POOLSCOPE_WORDING("Phrase",
                                   "End the transaction before the call, or make the call after it.")},
        .dumpedPool = survey.waiters.poolName(),
        .actOut = heldAcrossCall};
    const Threads idlers =
        survey.inAllPools([](const ThreadGroup& group) { return group.activity.idlesInTransaction(); });
    const Threads querying =
        survey.inAllPools([](const ThreadGroup& group) { return group.activity.isInDatabase; });
    // With open-in-view, a request keeps its connection though no transaction is in its stack.
    const Threads callers = survey.inAllPools([](const ThreadGroup& group) {
        return !group.activity.isInDatabase &&
               (group.activity.time.on == TimeOn::Service || group.activity.time.on == TimeOn::Sleep);
    });
    if (idlers.count > 0) {
        found.standing = survey.areMostConnections(idlers.count) ? Standing::Shown : Standing::Possible;
        found.fit = Fit::Good;
        found.because = {
            .wording = POOLSCOPE_WORDING(
                "Phrase",
                "%1 threads are inside a transaction, and so hold a connection, while they are %2."),
            .arguments = {text(idlers.count)},
            .inserts = {doingOf(idlers.largest->activity.time)}};
    } else if (survey.showsHolders() && querying.count > 0 && survey.areMostConnections(querying.count)) {
        found.standing = Standing::RuledOut;
        found.because = {
            POOLSCOPE_WORDING("Phrase", "The threads that hold the connections are in the database.")};
    } else if (survey.showsHolders() && callers.count > 0 && survey.areMostConnections(callers.count)) {
        // If they are more than the connections, most of them hold none.
        found.fit = survey.connections && callers.count <= *survey.connections ? Fit::Best : Fit::Bare;
        found.because = callers.saying(POOLSCOPE_WORDING(
            "Phrase",
            "While others wait for a connection, %1 threads are in a call or a sleep, most of them in %2."));
        found.toTell = {POOLSCOPE_WORDING(
            "Phrase",
            "See whether that code has a connection open, as it does under spring.jpa.open-in-view.")};
    } else if (returned != nullptr) {
        found.fit = Fit::Best;
        found.because = {POOLSCOPE_WORDING(
            "Phrase",
            "Connections were out for so long that the pool took them for leaked, and then came back.")};
    }
    return found;
}

}  // namespace poolscope::evidence::suspect
