#include "poolscope/codegen/export.h"

#include <set>

#include <fmt/ranges.h>

#include "poolscope/codegen/export_java.h"
#include "poolscope/codegen/export_kinds.h"
#include "poolscope/codegen/product_keys.h"
#include "poolscope/codegen/settings_diff.h"
#include "poolscope/text/identifiers.h"
#include "poolscope/text/span_text.h"

namespace poolscope::codegen {
namespace {

using namespace std::chrono_literals;

Export asTomcat(const PoolSetup& setup, const std::string& name) {
    const PoolSettings& pool = setup.settings;
    const std::int64_t idle = std::min<std::int64_t>(pool.keepAlive / 1ms, unbounded);
    Export tomcat{fmt::format(
        R"(<Executor name="{0}" namePrefix="{0}-" minSpareThreads="{1}" maxThreads="{2}"
          maxIdleTime="{3}"{4}/>
<!-- Then add executor="{0}" to each Connector that is to use it. -->
)",
        name.empty() ? "pool" : name, pool.core, pool.max, idle,
        pool.queue == unbounded ? "" : fmt::format(R"( maxQueueSize="{}")", std::max(pool.queue, 1)))};
    const auto omit = [&tomcat](bool differs, std::string what) {
        if (differs) tomcat.omissions.push_back(std::move(what));
    };
    omit(pool.growth == Growth::QueueFirst,
         "growth = queue-first. Tomcat starts threads up to max before it queues anything.");
    omit(pool.queue == 0, "queue = 0. Tomcat's queue has at least one slot.");
    omit(pool.order != Order::Fifo,
         fmt::format("order = {}. Tomcat's queue is first in, first out.", nameOf(pool.order)));
    omit(setup.policies != PolicySpecs{{}},
         fmt::format("the policy {}. Tomcat aborts, and closes the connection.",
                     nameOf(setup.policies.front().kind)));
    omit(pool.allowCoreTimeout, "allow_core_timeout. Tomcat keeps its spare threads.");
    omit(!pool.prestart, "prestart = false. Tomcat starts its spare threads at once.");
    omit(idle * 1ms != pool.keepAlive,
         "the exact keep_alive. Tomcat takes whole milliseconds, up to 24 days.");
    return tomcat;
}

/// Returns a node's keys in its own product as comments. `name` must be safe in a comment.
std::string ownKeysAsComments(auto node, const std::string& name) {
    node.name = name;
    std::string text;
    for (const SettingsDiff& keys : allKeysOf(node)) {
        text += "// " + keys.place.inEnglish() + ":\n";
        for (const std::string& line : keys.added) text += "// " + line + '\n';
        for (const Phrase& note : keys.notes) text += "// " + note.inEnglish() + '\n';
    }
    return text;
}

/// Tells whether a framework makes the pool, so that no executor in the user's code can take its place.
bool isMadeByProduct(const PoolSetup& pool) {
    return pool.kind() == PoolKind::ThreadPool && pool.origin && pool.origin != PoolOrigin::Jdk &&
           pool.origin != PoolOrigin::Spring;
}

/// With no origin, a named pool that behaves as Tomcat's is taken for the web server's, which is no bean.
Export asSpringBoot(const PoolSetup& setup, const std::string& name) {
    const PoolSettings& pool = setup.settings;
    if (isMadeByProduct(setup)) return {ownKeysAsComments(setup, name.empty() ? "the pool" : name)};
    if (setup.origin || name.empty() || pool.growth != Growth::ThreadsFirst) return asSpring(setup, name);
    Export server = asTomcat(setup, name);
    server.text = fmt::format(
        "// {}, as Spring Boot's Tomcat:\n// server.tomcat.threads.min-spare={}\n// "
        "server.tomcat.threads.max={}\n",
        name, pool.core, pool.max);
    if (pool.queue != unbounded)
        server.text +=
            fmt::format("// server.tomcat.threads.max-queue-capacity={}\n", std::max(pool.queue, 1));
    if (pool.keepAlive != 60s && pool.core < pool.max)
        server.omissions.emplace_back("keep_alive. Spring Boot's Tomcat keeps an idle thread for 60 s.");
    return server;
}

std::string cppCount(int count) {
    return count == unbounded ? "unbounded" : std::to_string(count);
}

std::string cppSpan(Span span) {
    if (span == endless) return "endless";
    if (span % 1s == 0s) return fmt::format("{}s", span / 1s);
    return span % 1ms == 0s ? fmt::format("{}ms", span / 1ms) : fmt::format("{}ns", span.count());
}

std::string cppIncludesFor(const Setup& setup) {
    constexpr std::array headers{"executor", "scheduled_executor", "fork_join_pool", "fork_join_pool",
                                 "virtual_thread_executor"};
    std::set<std::string_view> needed{"executor", "object_pool"};
    for (const PoolSetup& pool : setup.nodes.pools)
        needed.insert(headers.at(static_cast<std::size_t>(pool.kind())));
    std::string text = "#include <memory>\n\n";
    for (const std::string_view header : needed)
        text += fmt::format("#include \"poolscope/pool/{}.h\"\n", header);
    return text + '\n';
}

std::string cppPolicy(const PolicySpec& policy) {
    const std::string factory = camelCased(std::string(nameOf(policy.kind)));
    std::vector<std::string> arguments;
    for (const PolicyOption& option : rowOf(policy.kind).options)
        arguments.push_back(option.count != nullptr ? cppCount(policy.*option.count)
                                                    : cppSpan(policy.*option.span));
    return fmt::format("policy::{}({})", factory, fmt::join(arguments, ", "));
}

Export asCpp(const PoolSetup& setup, const std::string& name) {
    constexpr std::array orders{"Fifo", "Lifo", "Priority"};
    const PoolSettings& pool = setup.settings;
    std::vector<std::string> chain;
    chain.reserve(setup.policies.size());
    for (const PolicySpec& policy : setup.policies) chain.push_back(cppPolicy(policy));
    return {fmt::format(
        R"(inline std::unique_ptr<poolscope::Executor> create{}(poolscope::Runtime& runtime) {{
    using namespace poolscope;
    using namespace std::chrono_literals;
    const PoolSettings settings{{
        .core = {},
        .max = {},
        .queue = {},
        .order = Order::{},
        .growth = Growth::{},
        .keepAlive = {},
        .allowCoreTimeout = {},
        .prestart = {},
        .replaceStuckAfter = {},
    }};
    return std::make_unique<Executor>(runtime, settings, PolicyChain{{{}}});
}}
)",
        name.empty() ? "Pool" : capitalized(name), pool.core, cppCount(pool.max), cppCount(pool.queue),
        orders.at(static_cast<std::size_t>(pool.order)),
        pool.growth == Growth::QueueFirst ? "QueueFirst" : "ThreadsFirst", cppSpan(pool.keepAlive),
        pool.allowCoreTimeout, pool.prestart, cppSpan(pool.replaceStuckAfter), fmt::join(chain, ", "))};
}

Export writtenFor(Target target, const Setup& setup, NodeId id, const std::string& name) {
    const PoolSetup& pool = setup.nodes.pool(id);
    const bool isPlain = pool.kind() == PoolKind::ThreadPool;
    switch (target) {
        case Target::Java: break;
        case Target::Spring: return isPlain ? asSpringBoot(pool, name) : otherKindAsSpring(pool, name);
        case Target::Tomcat: return isPlain ? asTomcat(pool, name) : otherKindAsTomcat(pool, name);
        case Target::Cpp: return isPlain ? asCpp(pool, name) : otherKindAsCpp(setup, id, name);
    }
    return asJavaMethod(setup, id, name);
}

/// Returns the limit on waiting in milliseconds, where `none` stands for no limit.
std::int64_t waitOf(const ObjectPoolSettings& connections, std::int64_t none) {
    if (connections.whenExhausted == WhenExhausted::Fail) return 0;
    return connections.maxWait == endless ? none : connections.maxWait / 1ms;
}

std::string connectionsFor(Target target, const ObjectPoolSettings& connections, const std::string& name) {
    const bool grows = connections.whenExhausted == WhenExhausted::Grow;
    if (target == Target::Cpp) {
        constexpr std::array ways{"Block", "Fail", "Grow"};
        return fmt::format(R"(
inline poolscope::ObjectPoolSettings {}Settings() {{
    using namespace poolscope;
    using namespace std::chrono_literals;
    return {{.size = {}, .whenExhausted = WhenExhausted::{}, .maxWait = {}}};
}}
)",
                           name.empty() ? "connection" : name, connections.size,
                           ways.at(static_cast<std::size_t>(connections.whenExhausted)),
                           cppSpan(connections.maxWait));
    }
    if (target == Target::Tomcat) {
        return fmt::format(R"(<!-- The connections. Add your driver and its URL. -->
<Resource name="jdbc/{}" type="javax.sql.DataSource" maxTotal="{}" maxWaitMillis="{}"/>
)",
                           name.empty() ? "pool" : name, grows ? -1 : connections.size,
                           waitOf(connections, -1));
    }

    // HikariCP takes 0 for no limit, and refuses less than 250 ms.
    constexpr std::int64_t leastWait = 250;
    const bool waitsForEver =
        connections.whenExhausted != WhenExhausted::Fail && connections.maxWait == endless;
    const std::int64_t wait = waitsForEver ? 0 : std::max(waitOf(connections, 0), leastWait);
    const char* form = target == Target::Java
                           ? "// config.setMaximumPoolSize({});\n// config.setConnectionTimeout({});\n"
                           : "// spring.datasource.hikari.maximum-pool-size={}\n// "
                             "spring.datasource.hikari.connection-timeout={}\n";
    return fmt::format("\n// The {} connections{}, for HikariCP{}:\n", connections.size,
                       name.empty() ? "" : " of " + name, grows ? ", which never grows past its size" : "") +
           fmt::format(fmt::runtime(form), connections.size, wait);
}

/// The products after this one lend no JDBC connections.
constexpr ConnectionsOrigin lastDataSource = ConnectionsOrigin::C3p0;

/// Returns a `Resource` element with the factory and the attributes of the product that the set came from.
std::string resourceElementOf(const ResourceSetup& set, ConnectionsOrigin origin, const std::string& name) {
    constexpr std::array<std::string_view, static_cast<std::size_t>(lastDataSource) + 1> makers{
        R"(type="javax.sql.DataSource" factory="com.zaxxer.hikari.HikariJNDIFactory")",
        R"(type="javax.sql.DataSource" factory="com.alibaba.druid.pool.DruidDataSourceFactory")",
        R"(type="javax.sql.DataSource")",
        R"(type="javax.sql.DataSource" factory="org.apache.tomcat.jdbc.pool.DataSourceFactory")",
        R"(type="com.mchange.v2.c3p0.ComboPooledDataSource" factory="org.apache.naming.factory.BeanFactory")"};
    const SettingsDiff keys = allKeysOf(set).front();
    std::string attributes;
    for (const std::string& line : keys.added) {
        const std::size_t equals = line.find('=');
        const std::size_t start = line.rfind('.', equals) + 1;  // This drops Spring Boot's prefix.
        attributes += fmt::format(R"( {}="{}")", camelCased(line.substr(start, equals - start)),
                                  line.substr(equals + 1));
    }
    std::string text = "<!-- The connections. Add your driver and its URL. -->\n";
    for (const Phrase& note : keys.notes) text += "<!-- " + note.inEnglish() + " -->\n";
    return text + fmt::format("<Resource name=\"jdbc/{}\" {}\n         {}/>\n", name.empty() ? "pool" : name,
                              makers.at(static_cast<std::size_t>(origin)), attributes);
}

std::string connectionsFor(Target target, const ResourceSetup& set, const std::string& name) {
    if (set.origin && target == Target::Tomcat) {
        if (*set.origin <= lastDataSource) return resourceElementOf(set, *set.origin, name);
        return fmt::format("<!-- The service's own code sets the connections of {}. -->\n",
                           spellingsOf(set).front().product);
    }
    if (!set.origin || set.origin == ConnectionsOrigin::Hikari || target == Target::Cpp)
        return connectionsFor(target, set.settings, name);
    return fmt::format("\n// The connections, for {}.\n", spellingsOf(set).front().product) +
           ownKeysAsComments(set, name.empty() ? "of the pool" : name);
}

std::string omissionComment(const std::string& omission, Target target) {
    return target == Target::Tomcat ? fmt::format("<!-- Not expressed: {} -->\n", omission)
                                    : fmt::format("// Not expressed: {}\n", omission);
}

std::string commentsOn(std::vector<std::string> omissions, const PoolSetup& setup, Target target) {
    if (setup.settings.replaceStuckAfter != endless && target != Target::Cpp) {
        omissions.push_back(fmt::format("replace_stuck_after = {}. A stuck worker here stays in the pool.",
                                        formatSpan(setup.settings.replaceStuckAfter)));
    }
    std::string comments;
    for (const std::string& omission : omissions) comments += omissionComment(omission, target);
    return comments;
}

/// Returns an identifier for each entry. The only one of its kind needs no name, and gets an empty one.
std::vector<std::string> namesInCode(const auto& entries, const std::string& stem) {
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const auto& entry : entries) names.push_back(entry.name);
    return names.size() == 1 ? std::vector<std::string>(1) : identifiersFor(names, stem);
}

std::string connectionsIn(const Setup& setup, Target target) {
    std::vector<ResourceSetup> sets = setup.nodes.resources;
    std::erase_if(sets, [](const ResourceSetup& each) { return each.kind != ResourceKind::Connections; });
    const std::vector<std::string> names = namesInCode(sets, "connections");
    std::string text;
    for (std::size_t set = 0; set < sets.size(); ++set) text += connectionsFor(target, sets[set], names[set]);
    // The other resources are made by the service's own code, or are no part of it.
    for (const ResourceSetup& other : setup.nodes.resources) {
        if (other.kind == ResourceKind::Connections) continue;
        text += omissionComment(fmt::format("the {} {} ({}).", nameOf(other.kind),
                                            identifiersFor({other.name}, "resource").front(),
                                            other.inWords(&ResourceWords::amount).inEnglish()),
                                target);
    }
    return text;
}

}  // namespace

std::string exportPool(const Setup& setup, Target target) {
    const std::vector<std::string> names = namesInCode(setup.nodes.pools, "pool");
    std::string above;
    std::string pools;
    for (NodeId id = 0; id < setup.nodes.poolCount(); ++id) {
        const PoolSetup& pool = setup.nodes.pool(id);
        // A bean and an Executor are found by their names, so even a lone pool keeps the one that it has.
        const bool keepsName = names[id].empty() && pool.name != PoolSetup{}.name &&
                               (target == Target::Spring || target == Target::Tomcat);
        const std::string name = keepsName ? identifiersFor({pool.name}, "pool").front() : names[id];
        const Export written = writtenFor(target, setup, id, name);
        if (target == Target::Java && isMadeByProduct(pool))
            above +=
                "// A framework makes this pool, so the code below does not change it. These keys do.\n" +
                ownKeysAsComments(pool, name.empty() ? "the pool" : name);
        if (id > 0) pools += '\n';
        (names[id].empty() ? above : pools) += commentsOn(written.omissions, pool, target);
        pools += written.text;
    }
    if (target == Target::Java && names.size() > 1)
        pools += fmt::format("\n    public static {} create() {{\n        return create{}();\n    }}\n",
                             javaTypeOf(setup.nodes.pool(0).kind()), capitalized(names.front()));
    if (target == Target::Java)
        pools = "import java.util.concurrent.*;\n\npublic final class Pool {\n" + pools + "}\n";
    if (target == Target::Cpp) above += cppIncludesFor(setup);
    return above + pools + connectionsIn(setup, target);
}

std::string javaStatementsOf(const Setup& setup, NodeId pool) {
    const PoolSetup& own = setup.nodes.pool(pool);
    const Export java = asJavaStatements(setup, pool);
    return commentsOn(java.omissions, own, Target::Java) + java.text + connectionsIn(setup, Target::Java);
}

}  // namespace poolscope::codegen
