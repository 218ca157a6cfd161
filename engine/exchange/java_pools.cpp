#include <algorithm>
#include <array>
#include <set>

#include "poolscope/exchange/frameworks.h"
#include "poolscope/exchange/java_parts.h"
#include "poolscope/exchange/presets.h"
#include "poolscope/exchange/readers.h"

namespace poolscope::exchange {
namespace {

/// Classes that are made empty and then set up, by the ends of their names.
constexpr auto configurables = std::to_array<std::pair<std::string_view, Framework>>({
    {"ThreadPoolTaskExecutor", springExecutor},
    {"TaskExecutorBuilder", springExecutor},
    {"ThreadPoolExecutorFactoryBean", springExecutor},
    {"HikariConfig", hikari},
    {"HikariDataSource", hikari},
    {"PoolConfig", commonsPool},
    {"GenericObjectPool", commonsPool},
    {"BasicDataSource", commonsPool},
});

class JavaReader {
public:
    JavaReader(const SourceCode& code, const Properties& properties)
        : m_java(code, properties), m_code(code) {}

    FoundPools read() {
        for (int token = 0; token < m_code.size() && m_pools.size() < mostPools; ++token) {
            if (const std::optional<Call> call =
                    isCandidate(m_code[token]) ? m_code.callAt(token) : std::nullopt)
                readCall(*call);
        }
        return std::move(m_pools);
    }

private:
    static Framework frameworkOf(std::string_view type) {
        const auto* found = std::ranges::find_if(
            configurables, [type](const auto& each) { return type.ends_with(each.first); });
        return found == configurables.end() ? nullptr : found->second;
    }

    static bool isCandidate(std::string_view name) {
        return contains(name, "Executor") || contains(name, "Pool") || frameworkOf(name) != nullptr ||
               name == "super" || name == "setQueueCapacity" || name == "Setter" || name == "HystrixProperty";
    }

    void readCall(const Call& call) {
        const bool isMade = m_code[m_code.startOfChain(call.at)] == "new";
        const bool isDeclared = !isMade && (call.body.size() > 0 || m_code[call.end] == "throws");
        if (isDeclared || m_taken.contains(call.at)) return;
        const bool mayBeJdks =
            call.name.ends_with("Executor") || call.name.ends_with("Pool") || call.name == "super";
        const bool hasJdksArguments = call.arguments.size() >= 5 && call.arguments.size() <= 7 &&
                                      (call.name.ends_with("ThreadPoolExecutor") ||
                                       (mayBeJdks && m_java.valueOf(call.arguments[3]).span));
        if (hasJdksArguments) {
            addExecutor(constructed(call), call);
        } else if (const std::optional<FoundPool> pool = fromFactory(call)) {
            addExecutor(*pool, call);
        } else if (const Framework framework = frameworkOf(call.name);
                   framework != nullptr && !call.name.starts_with("set")) {
            addConfigured(framework, call, settersAfter(call));
        } else if (call.name == "Setter" && m_code[call.at - 2] == "HystrixThreadPoolProperties") {
            addConfigured(hystrix, call, settersAfter(call));
        } else if (call.name == "HystrixProperty") {
            addHystrixCommand(call);
        } else if ((call.name == "setQueueCapacity" || call.name == "setMaxPoolSize") &&
                   m_code[call.at - 1] == ".") {
            addConfigured(springExecutor, call,
                          callsOn(call.at - 2, m_code.blockAround(call.at)));  // a fragment without its `new`
        }
    }

    FoundPool constructed(const Call& call) const {
        const std::vector<Range>& arguments = call.arguments;
        FoundPool pool = plainPool("ThreadPoolExecutor");
        pool.take(Key::Core, m_java.valueOf(arguments[0]));
        pool.take(Key::Max, m_java.valueOf(arguments[1]));
        pool.take(Key::KeepAlive, m_java.spanOf(arguments[2], arguments[3]));
        takeQueue(pool, m_java, arguments[4]);
        if (arguments.size() == 7 || (arguments.size() == 6 && !isThreadFactory(m_java, arguments[5])))
            takeHandler(pool, m_java, arguments.back());
        return pool;
    }

    std::optional<FoundPool> fromFactory(const Call& call) const {
        if (call.name == "newSingleThreadExecutor") return defaultsOf("jdk-single");
        if (call.name == "newCachedThreadPool") return defaultsOf("jdk-cached");
        if (call.name != "newFixedThreadPool" || call.arguments.empty()) return std::nullopt;
        FoundPool pool = defaultsOf("jdk-fixed");
        pool.take(Key::Max, m_java.valueOf(call.arguments.front()));
        pool.take(Key::Core, m_java.valueOf(call.arguments.front()));
        return pool;
    }

    /// The token of the variable that the result of this call is put in.
    std::optional<int> targetOf(const Call& call) const {
        int start = m_code.startOfChain(call.at);
        if (m_code[start - 1] == ")") start = m_code.partnerOf(start - 1);  // a cast
        if (m_code[start - 1] != "=") return std::nullopt;
        return m_code[start - 3] == ":" ? start - 4 : start - 2;
    }

    /// The calls on the variable that `holder` names, until it is given another object.
    std::vector<Call> callsOn(int holder, Range range) const {
        std::vector<Call> calls;
        for (int token = range.begin; token < range.end; ++token) {
            if (m_code[token] != m_code[holder] ||
                m_java.names.variableAt(token) != m_java.names.variableAt(holder))
                continue;
            if (token > holder && m_code[token + 1] == "=") break;
            appendChained(calls, token + 1);
        }
        return calls;
    }

    void appendChained(std::vector<Call>& calls, int dot) const {
        while (const std::optional<Call> call = m_code[dot] == "." ? m_code.callAt(dot + 1) : std::nullopt)
            dot = calls.emplace_back(*call).end;
    }

    std::vector<Call> settersAfter(const Call& call) const {
        std::vector<Call> calls;
        appendChained(calls, call.end);
        if (const std::optional<int> target = targetOf(call))
            std::ranges::move(callsOn(*target, {call.end, m_code.size()}), std::back_inserter(calls));
        // In a subclass, and between double braces, they have no receiver.
        const Range own = call.name == "super" ? Range{call.end, m_code.blockAround(call.at).end} : call.body;
        for (int token = own.begin; token < own.end; ++token) {
            const bool onItself = m_code[token - 1] != "." || m_code[token - 2] == "this";
            if (const auto inner = m_code.callAt(token); inner && onItself && inner->body.size() == 0)
                calls.push_back(*inner);
        }
        return calls;
    }

    void addExecutor(FoundPool pool, const Call& call) {
        for (const Call& setter : settersAfter(call)) {
            if (setter.name == "prestartAllCoreThreads")
                pool.take(Key::Prestart, {.number = 1, .text = "prestartAllCoreThreads()"});
            if (setter.arguments.empty()) continue;
            const Range first = setter.arguments.front();
            if (setter.name == "allowCoreThreadTimeOut") pool.take(Key::AllowCoreTimeout, givenBy(setter));
            if (setter.name == "setRejectedExecutionHandler") takeHandler(pool, m_java, first);
            if (!m_code.blockAround(call.at).contains(setter.at))
                continue;  // elsewhere it resizes a pool that is running
            if (setter.name == "setCorePoolSize") pool.take(Key::Core, givenBy(setter));
            if (setter.name == "setMaximumPoolSize") pool.take(Key::Max, givenBy(setter));
            if (setter.name == "setKeepAliveTime")
                pool.take(Key::KeepAlive, m_java.spanOf(first, setter.arguments.back()));
        }
        add(std::move(pool), call);
    }

    Given givenBy(const Call& setter) const {
        Given given = m_java.valueOf(setter.arguments.back());
        if (!given.unknown()) given.text = m_code.textOf({setter.at, setter.end});
        return given;
    }

    void addConfigured(Framework framework, const Call& call, const std::vector<Call>& setters) {
        Options options;
        std::optional<Range> handler;
        for (const Call& setter : setters) {
            m_taken.insert(setter.at);
            if (setter.arguments.empty()) continue;
            const std::size_t prefix = setter.name.starts_with("set")    ? 3
                                       : setter.name.starts_with("with") ? 4
                                                                         : 0;
            if (setter.name == "setRejectedExecutionHandler") {
                handler = setter.arguments.front();
            } else {
                options[bareName(setter.name.substr(prefix))] = givenBy(setter);
            }
        }
        FoundPool pool = framework(options);
        if (handler && pool.hasThreads()) takeHandler(pool, m_java, *handler);
        const bool namesItself = call.name == "ThreadPoolTaskExecutor" || call.name == "HikariConfig";
        if (isConfigured(pool) || namesItself) add(std::move(pool), call);
    }

    /// `@HystrixProperty(name = "coreSize", value = "30")`, with the others in its list.
    void addHystrixCommand(const Call& first) {
        Options options;
        const Range list = m_code.blockAround(first.at);
        for (int token = first.at; token < list.end; ++token) {
            const std::optional<Call> property =
                m_code[token] == first.name ? m_code.callAt(token) : std::nullopt;
            if (!property || property->arguments.size() != 2) continue;
            m_taken.insert(token);
            const bool nameFirst = m_code[property->arguments[0].begin] == "name";
            const Range value = property->arguments[nameFirst ? 1 : 0];
            options[bareName(m_code[property->arguments[nameFirst ? 0 : 1].end - 1])] =
                m_java.valueOf({value.begin + 2, value.end});
        }
        if (FoundPool pool = hystrix(options); isConfigured(pool)) add(std::move(pool), first);
    }

    /// The variable's name or, where that says nothing, the method's.
    std::string labelOf(const Call& call) const {
        const std::optional<int> target = targetOf(call);
        const std::string_view variable = target ? m_code[*target] : "";
        const int brace = m_code.blockAround(call.at).begin - 1;
        const bool isGeneric =
            variable.size() <= 1 || variable == "executor" || variable == "pool" || variable == "config";
        const int method = m_code[brace - 1] == ")" ? m_code.partnerOf(brace - 1) - 1 : -1;
        return excerpt(isGeneric && m_code.isWord(method - 1) ? m_code[method] : variable);
    }

    void add(FoundPool pool, const Call& call) {
        pool.label = labelOf(call);
        pool.line = m_code.lineOf(call.at);
        m_pools.push_back(std::move(pool));
    }

    JavaValues m_java;
    const SourceCode& m_code;
    FoundPools m_pools;
    std::set<int> m_taken;  // the calls that already belong to a pool
};

}  // namespace

FoundPools poolsInJava(const SourceCode& code, const Properties& properties) {
    return JavaReader(code, properties).read();
}

}  // namespace poolscope::exchange
