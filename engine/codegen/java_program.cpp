#include "poolscope/codegen/java_program.h"

#include <algorithm>
#include <ranges>
#include <set>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "poolscope/codegen/export_kinds.h"
#include "poolscope/scenario/system.h"
#include "poolscope/text/identifiers.h"

namespace poolscope::codegen {

namespace {

using namespace std::chrono_literals;

constexpr Span longestLoad = 20s;

/// Lines of Java, which indent themselves by their braces.
class Listing {
public:
    template <class... Values>
    void add(fmt::format_string<Values...> form, Values&&... values) {
        const std::string line = fmt::format(form, std::forward<Values>(values)...);
        if (line.starts_with('}')) --m_depth;
        m_text += (line.empty() ? "" : std::string(4 * static_cast<std::size_t>(m_depth), ' ')) + line + '\n';
        if (line.ends_with('{')) ++m_depth;
    }

    void addAsItIs(const std::string& lines) { m_text += lines; }
    const std::string& text() const { return m_text; }

private:
    std::string m_text;
    int m_depth = 0;
};

std::string millisOf(Span span) {
    return fmt::format("{:.10g}", toMilliseconds(std::min<Span>(span, 10min)));
}

std::string millisOf(const Distribution& drawn) {
    std::string first = millisOf(drawn.first);
    switch (drawn.shape) {
        case Shape::Fixed: break;
        case Shape::Exponential: return fmt::format("-{} * Math.log(1 - Math.random())", first);
        case Shape::Uniform:
            return fmt::format("{} + {} * Math.random()", first, millisOf(drawn.second - drawn.first));
        case Shape::Lognormal:
            return fmt::format("{} * Math.exp({:.2f} * ThreadLocalRandom.current().nextGaussian())", first,
                               drawn.sigma());
    }
    return first;
}

class ProgramWriter {
public:
    explicit ProgramWriter(const Scenario& scenario) : m_scenario(scenario), m_setup(initialSetup(scenario)) {
        std::vector<std::string> names;
        names.reserve(m_setup.nodes.size());
        for (NodeId node = 0; node < m_setup.nodes.size(); ++node) names.push_back(m_setup.nodes.name(node));
        m_names = identifiersFor(names, "pool");
        for (std::string& name : m_names) name = beanNameOf(name);
        if (!scenario.changes.empty()) m_omissions.emplace("the changes that come in mid-run.");
        if (m_setup.cores != unbounded || m_setup.java != defaultJava)
            m_omissions.emplace("the machine. This runs on your own cores and JDK.");
    }

    std::string write() {
        m_code.add("public class Main {{");
        addNodes();
        addMain();
        for (NodeId pool = 0; pool < m_setup.nodes.poolCount(); ++pool) addMaker(pool);
        addHelpers();
        m_code.add("}}");
        std::string head = "import java.util.concurrent.*;\n\n";
        for (const std::string& omission : m_omissions) head += "// Left out: " + omission + '\n';
        return head + m_code.text();
    }

private:
    PoolKind kindOf(NodeId pool) const { return m_setup.nodes.pool(pool).kind(); }

    void addNodes() {
        for (NodeId pool = 0; pool < m_setup.nodes.poolCount(); ++pool)
            m_code.add("static final {} {} = create{}();", javaTypeOf(kindOf(pool)), m_names[pool],
                       capitalized(m_names[pool]));
        for (const NodeId id : m_setup.nodes.resourceIds()) {
            if (m_setup.nodes.resource(id).kind == ResourceKind::Lock) {
                m_code.add("static final Object {} = new Object();", m_names[id]);
            } else {
                m_code.add("static final Semaphore {} = new Semaphore({}, true);", m_names[id],
                           javaCount(m_setup.nodes.resource(id).settings.size));
            }
        }
    }

    void addMaker(NodeId pool) {
        const Export java = asJavaMethod(m_setup, pool, m_names[pool]);
        m_omissions.insert(java.omissions.begin(), java.omissions.end());
        m_code.addAsItIs('\n' + boost::replace_first_copy(java.text, "public ", ""));
    }

    void addMain() {
        m_code.add("");
        m_code.add("public static void main(String[] args) throws Exception {{");
        const Span length = std::min(m_scenario.duration, longestLoad);
        m_code.add("long end = System.currentTimeMillis() + {};", length / 1ms);
        for (const JobSetup& job : m_setup.jobs) addJob(job);

        std::vector<std::size_t> sources;
        for (std::size_t index = 0; index < m_setup.sources.size(); ++index) {
            const Load& load = m_setup.sources[index];
            if (load.pace != Pace::Rate || load.rate > 0) sources.push_back(index);
        }
        const bool isOneCaller =
            m_scenario.tasks.empty() && sources.size() == 1 && m_setup.sources[sources.front()].callers == 1;
        if (isOneCaller) {
            addSource(sources.front(), 1);
        } else if (!sources.empty() || !m_scenario.tasks.empty()) {
            addCallers(sources);
        }
        if (!m_setup.jobs.empty()) m_code.add("sleep(end - System.currentTimeMillis());");
        for (NodeId pool = 0; pool < m_setup.nodes.poolCount(); ++pool) {
            if (kindOf(pool) == PoolKind::Common) {
                m_code.add("ForkJoinPool.commonPool().awaitQuiescence(10, TimeUnit.SECONDS);");
                continue;
            }
            m_code.add("{}.shutdown();", m_names[pool]);
            m_code.add("if (!{0}.awaitTermination(10, TimeUnit.SECONDS)) {0}.shutdownNow();", m_names[pool]);
        }
        m_code.add("}}");
    }

    void addCallers(const std::vector<std::size_t>& sources) {
        constexpr int mostCallers = 200;
        constexpr std::size_t mostTasks = 50;
        m_code.add("java.util.List<Thread> callers = new java.util.ArrayList<>();");
        for (const std::size_t index : sources) {
            const int callers = std::min(m_setup.sources[index].callers, mostCallers);
            m_code.add("for (int caller = 0; caller < {}; caller++) callers.add(new Thread(() -> {{",
                       callers);
            addSource(index, callers);
            m_code.add("}}));");
        }
        if (m_scenario.tasks.size() > mostTasks)
            m_omissions.insert(fmt::format("all but the first {} single tasks.", mostTasks));
        if (!m_scenario.tasks.empty()) m_code.add("callers.add(new Thread(() -> {{");
        Instant last{};
        for (const TaskEntry& task : std::views::take(m_scenario.tasks, mostTasks)) {
            if (task.at > last) m_code.add("sleep({});", millisOf(task.at - std::exchange(last, task.at)));
            addRequest(findPool(m_setup, task.pool).value_or(0), changed({}, task.keys, m_setup),
                       callsFrom(task.calls, m_setup));
        }
        if (!m_scenario.tasks.empty()) m_code.add("}}));");
        m_code.add("callers.forEach(Thread::start);");
        m_code.add("for (Thread caller : callers) caller.join();");
    }

    void addSource(std::size_t index, int callers) {
        const SourceEntry& entry = m_scenario.sources[index];
        const Load& load = m_setup.sources[index];
        if (load.trace) m_omissions.emplace("the times of a trace. This has their means.");
        if (load.pattern) m_omissions.emplace("the pattern of a source.");
        if (load.retries > 0) m_omissions.emplace("retries.");
        if (entry.start > 0s) m_code.add("sleep({});", millisOf(entry.start));
        if (entry.count) {
            m_code.add("for (int i = 0; i < {} && System.currentTimeMillis() < end; i++) {{",
                       std::min<std::int64_t>((*entry.count + callers - 1) / callers, unbounded));
        } else {
            m_code.add("while (System.currentTimeMillis() < end) {{");
        }
        addRequest(load.pool, load.traits, load.calls);
        const Distribution pause =
            load.pace == Pace::Think ? load.think
            : load.pace == Pace::Every
                ? Distribution::fixed(load.every * callers)
                : Distribution{Shape::Exponential, fromSeconds(callers / std::max(load.rate, 0.01))};
        if (pause.mean() > 0s) m_code.add("sleep({});", millisOf(pause));
        m_code.add("}}");
    }

    void addJob(const JobSetup& job) {
        constexpr std::array methods{"schedule", "scheduleAtFixedRate", "scheduleWithFixedDelay"};
        const auto index = &job - m_setup.jobs.data();
        const bool counts = job.work.size() > 1 || job.failsOn > 0;
        if (counts) m_code.add("int[] runs{} = {{0}};", index);
        m_code.add("{}.{}(() -> {{", m_names[job.pool],
                   methods.at(static_cast<std::size_t>(job.timing.repeat)));
        if (counts) m_code.add("int run = ++runs{}[0];", index);
        std::string work;
        for (std::size_t run = 1; run < job.work.size(); ++run)
            work += fmt::format("run == {} ? {} : ", run, millisOf(job.work[run - 1]));
        m_code.add("sleep({}{});", work, millisOf(job.work.back()));
        if (job.failsOn > 0 && !job.catches)
            m_code.add("if (run == {}) throw new IllegalStateException();", job.failsOn);
        if (job.cancelAt != endless || !job.calls.empty())
            m_omissions.emplace("a job's calls and its cancelling.");
        m_code.add("}}, {}{}, TimeUnit.MILLISECONDS);", job.timing.delay / 1ms,
                   job.timing.repeat == Repeat::Never
                       ? ""
                       : fmt::format(", {}", std::max<std::int64_t>(job.timing.period / 1ms, 1)));
    }

    void addRequest(NodeId pool, const Traits& traits, const Calls& calls) {
        m_code.add("try {{");
        addSubmission(pool, traits, calls, traits.wait);
        m_code.add("}} catch (RuntimeException e) {{");
        m_code.add("System.err.println(e);");
        m_code.add("}}");
    }

    void addSubmission(NodeId pool, const Traits& traits, const Calls& calls, Span wait) {
        const bool isBare = traits.execute && wait == noWait;
        const std::string method = kindOf(pool) == PoolKind::Common
                                       ? "CompletableFuture.runAsync"
                                       : m_names[pool] + (isBare ? ".execute" : ".submit");
        m_code.add("{}{}(() -> {{", wait != noWait ? "await(" : "", method);
        addBody(pool, traits, calls);
        if (wait == noWait) return m_code.add("}});");
        m_waits = true;
        m_code.add("}}), {});", wait == endless ? "Long.MAX_VALUE" : std::to_string(wait / 1ms));
    }

    void addBody(NodeId pool, const Traits& traits, const Calls& calls) {
        std::vector<std::string> releases;
        if (traits.inMonitor) {
            m_code.add("synchronized (Thread.currentThread()) {{");
            releases.emplace_back();
        }
        forEachUse(traits,
                   [&](NodeId resource, int count) { releases.push_back(addAcquiring(resource, count)); });
        if (traits.leaks > 0 || traits.managed || traits.priority != 0 || !traits.interruptible)
            m_omissions.emplace("leaks, priorities, managed waits, and work that ignores interrupts.");
        if (traits.cpu.mean() > 0s)
            m_code.add(
                "for (double until = System.nanoTime() + 1e6 * ({}); System.nanoTime() < until;) continue;",
                millisOf(traits.cpu));
        if (traits.work.mean() > 0s) m_code.add("sleep({});", millisOf(traits.work));
        if (traits.fails > 0)
            m_code.add("if (Math.random() < {}) throw new IllegalStateException();", traits.fails);
        if (traits.children > 0) {
            m_waits = true;
            m_code.add("Future<?>[] children = new Future<?>[{}];", traits.children);
            m_code.add("for (int child = 0; child < children.length; child++)");
            m_code.add("    children[child] = {}.submit(() -> sleep({}));",
                       kindOf(pool) == PoolKind::Common ? "ForkJoinPool.commonPool()" : m_names[pool],
                       millisOf(traits.work));
            m_code.add("for (Future<?> child : children) await(child, Long.MAX_VALUE);");
        }
        for (const Call& call : calls) {
            if (call.count > 1 || call.parallel || call.retries > 0 || call.onFailure != OnFailure::Fail)
                m_omissions.emplace("a call's count, retries and fallback. Each is made once, in turn.");
            call.isStep() ? addBody(pool, call.traits, call.calls)
                          : addSubmission(call.pool, call.traits, call.calls, call.traits.wait);
        }
        for (const std::string& release : std::views::reverse(releases)) {
            if (!release.empty()) {
                m_code.add("}} finally {{");
                m_code.add("{}", release);
            }
            m_code.add("}}");
        }
    }

    /// Opens a block, and returns the statement that must end it, if any.
    std::string addAcquiring(NodeId id, int count) {
        if (id >= m_setup.nodes.size()) {
            m_code.add("{{");
            return {};
        }
        const ResourceSetup& resource = m_setup.nodes.resource(id);
        if (resource.kind == ResourceKind::Lock) {
            m_code.add("synchronized ({}) {{", m_names[id]);
            return {};
        }
        if (resource.settings.maxWait != endless)
            m_omissions.emplace("the limit on waiting for a connection or a permit.");
        m_code.add("{}.acquireUninterruptibly({});", m_names[id], count);
        m_code.add("try {{");
        return fmt::format("{}.release({});", m_names[id], count);
    }

    void addHelpers() {
        m_code.addAsItIs(R"(
    static void sleep(double millis) {
        try {
            TimeUnit.MICROSECONDS.sleep((long) (1000 * millis));
        } catch (InterruptedException e) {
            throw new CancellationException("interrupted");
        }
    }
)");
        if (!m_waits) return;
        m_code.addAsItIs(R"(
    static void await(Future<?> future, long millis) {
        try {
            future.get(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            future.cancel(true);
            throw new CompletionException(e);
        }
    }
)");
    }

    const Scenario& m_scenario;
    Setup m_setup;
    std::vector<std::string> m_names;
    std::set<std::string> m_omissions;
    Listing m_code;
    bool m_waits = false;
};

}  // namespace

std::string javaProgramOf(const Scenario& scenario) {
    return ProgramWriter(scenario).write();
}

}  // namespace poolscope::codegen
