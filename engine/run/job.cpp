#include "poolscope/run/job.h"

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
        .onTimeout = traits.onTimeout,
        .interruptible = traits.interruptible,
        .leaks = traits.leaks >= 1,
        .fails = traits.fails >= 1,
    };
}

JobStream::JobStream(std::int64_t seed, GroupId source)
    : m_source(source),
      m_work(seed, source, Random::Purpose::Work),
      m_cpu(seed, source, Random::Purpose::Cpu),
      m_leaks(seed, source, Random::Purpose::Leaks),
      m_failures(seed, source, Random::Purpose::Failures) {}

Job JobStream::next(const Load& load) {
    Job job = plainJob(load.traits, m_source);
    job.work = m_work.draw(load.traits.work);
    job.cpu = m_cpu.draw(load.traits.cpu);
    job.leaks = m_leaks.chance(load.traits.leaks);
    job.fails = m_failures.chance(load.traits.fails);
    job.retries = load.retries;
    return job;
}

Job JobStream::next(const Load& load, const Trace& trace, const Request& request) {
    Job job = next(load);
    job.lead = load.lead();
    job.work = request.work;
    if (const std::span<const Span> like = trace.workLike(request); !request.hasOwnWork && !like.empty())
        job.work = like[static_cast<std::size_t>(m_work.uniform() * static_cast<double>(like.size()))];
    return job;
}

}  // namespace poolscope
