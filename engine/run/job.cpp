#include "poolscope/run/job.h"

#include "poolscope/scenario/trace.h"

namespace poolscope {

Job plainJob(const Traits& traits, GroupId group) {
    return {
        .work = traits.work.first,
        .cpu = traits.cpu.first,
        .wait = traits.wait,
        .group = group,
        .connections = traits.connections,
        .priority = traits.priority,
        .children = traits.children,
        .set = traits.connectionSet,
        .holds = traits.holds,
        .service = traits.service,
        .onTimeout = traits.onTimeout,
        .interruptible = traits.interruptible,
        .leaks = traits.leaks >= 1,
        .fails = traits.fails >= 1,
        .inMonitor = traits.inMonitor,
        .managed = traits.managed,
        .isBare = traits.execute,
    };
}

Job drawnJob(const Traits& traits, GroupId group, DrawSeed seed) {
    Job job = plainJob(traits, group);
    job.work = seed.part(0).draw(traits.work);
    job.cpu = seed.part(1).draw(traits.cpu);
    job.leaks = seed.part(2).chance(traits.leaks);
    job.fails = seed.part(3).chance(traits.fails);
    job.seed = seed.part(4);
    return job;
}

Job calledJob(const Job& caller, const PlannedCall& call, DrawSeed seed) {
    Job job = drawnJob(call.traits, caller.group, seed);
    job.calls = call.calls.empty() ? nullptr : &call.calls;
    job.pool = call.pool == noNode ? caller.pool : call.pool;
    job.isEarlier = caller.isEarlier;
    return job;
}

Job childJob(const Job& parent) {
    return {.work = parent.work,
            .group = parent.group,
            .pool = parent.pool,
            .interruptible = parent.interruptible,
            .isEarlier = parent.isEarlier,
            .managed = parent.managed,
            .isFork = true};
}

void giveScript(Job& job, const ScriptPlan& plan, CallId call, Script script, bool workIsTraced) {
    constexpr std::uint64_t afterAllCalls = limit::callsOfRequest;
    job.script = plan.scripts->known(call, script, job.seed.part(afterAllCalls).uniform());
    job.workIsTraced = workIsTraced;
    const bool onlyWorks = job.script.kind == Script::OnlyWork;
    if (workIsTraced) job.work = std::chrono::microseconds(onlyWorks ? job.script.value : 0);
    if (!onlyWorks) job.scripts = &plan;
}

JobStream::JobStream(std::int64_t seed, GroupId source, CallBook& book, const Load& load)
    : m_source(source),
      m_work(seed, source, Random::Purpose::Work),
      m_cpu(seed, source, Random::Purpose::Cpu),
      m_leaks(seed, source, Random::Purpose::Leaks),
      m_failures(seed, source, Random::Purpose::Failures),
      m_book(book),
      m_seeds(DrawSeed(static_cast<std::uint64_t>(seed)).part(source + 1)) {
    planFor(load);
}

void JobStream::planFor(const Load& load) {
    m_undrawn = plainJob(load.traits, m_source);
    m_undrawn.retries = load.retries;
    m_undrawn.pool = load.pool;
    m_undrawn.calls = m_book.plan(load.calls);
    m_scripts = m_book.planScripts(load, m_undrawn.calls);
}

void JobStream::draw(const Load& load, std::size_t row, Job& job) {
    job = m_undrawn;
    job.work = m_work.draw(load.traits.work);
    job.cpu = m_cpu.draw(load.traits.cpu);
    if (load.traits.leaks > 0) job.leaks = m_leaks.chance(load.traits.leaks);
    if (load.traits.fails > 0) job.fails = m_failures.chance(load.traits.fails);
    if (job.calls != nullptr || m_scripts != nullptr) job.seed = m_seeds.part(m_drawn++);
    if (load.trace) followTrace(load, *load.trace->data, row, job);
}

void JobStream::followTrace(const Load& load, const Trace& trace, std::size_t row, Job& job) {
    if (m_scripts != nullptr)
        giveScript(job, *m_scripts, 0, trace.scripts.ofRequests[row], load.workIsTraced);
    if (m_scripts != nullptr || !load.workIsTraced) return;
    const Request& request = trace.requests[row];
    job.lead = load.lead();
    job.work = request.work;
    if (const std::span<const Span> like = trace.workLike(request); !request.hasOwnWork && !like.empty())
        job.work = like[static_cast<std::size_t>(m_work.uniform() * static_cast<double>(like.size()))];
}

}  // namespace poolscope
