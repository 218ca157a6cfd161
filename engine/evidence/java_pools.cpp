#include <algorithm>
#include <iterator>
#include <set>

#include "poolscope/evidence/frameworks/frameworks.h"
#include "poolscope/evidence/java_jobs.h"
#include "poolscope/evidence/java_parts.h"
#include "poolscope/evidence/java_setters.h"
#include "poolscope/evidence/presets.h"
#include "poolscope/evidence/profiles.h"
#include "poolscope/evidence/readers.h"

namespace poolscope::evidence {
namespace {

/// Returns the option that a setter, a builder's method or a Kotlin property sets.
std::string optionOf(std::string_view name) {
    return bareName(name.substr(name.starts_with("set") ? 3 : name.starts_with("with") ? 4 : 0));
}

/// Spring's executor passes these options on to its pool only as it is initialized.
const std::map<std::string, Key> optionsFixedAtStart{{"queuecapacity", Key::Queue},
                                                     {"rejectedexecutionhandler", Key::Policy},
                                                     {"allowcorethreadtimeout", Key::AllowCoreTimeout},
                                                     {"prestartallcorethreads", Key::Prestart}};

Given prestarted() {
    return {.number = 1, .text = "prestartAllCoreThreads()"};
}

Profiles profilesIn(const Properties& properties) {
    Document document;
    for (const auto& [name, value] : properties) {
        if (name.starts_with("springprofiles")) document.push_back({name, value});
    }
    return Profiles({document});
}

class JavaReader {
public:
    JavaReader(const SourceCode& code, const Properties& properties)
        : m_java(code, properties),
          m_setters(m_java),
          m_code(code),
          m_properties(properties),
          m_profiles(profilesIn(properties)) {}

    FoundPools read() {
        for (int token = 0; token < m_code.size() && m_pools.size() < mostPools; ++token) {
            if (const std::optional<Call> call = isCandidate(token) ? m_code.callAt(token) : std::nullopt)
                readCall(*call);
        }
        append(m_pools, workForOtherExecutors(m_java, m_properties));
        std::ranges::stable_partition(m_pools, [](const FoundPool& pool) { return !pool.isOfOtherProfile; });
        return std::move(m_pools);
    }

private:
    const JavaClass* classAt(int name) const {
        return classCalled((m_code[name - 1] == "." ? std::string(m_code[name - 2]) + '.' : "") +
                           std::string(m_code[name]));
    }

    bool isCandidate(int token) const {
        const std::string_view name = m_code[token];
        return m_code[token + 1] == "(" &&
               (contains(name, "Executor") || contains(name, "Pool") || name.starts_with("set") ||
                name == "super" || name == "HystrixProperty" || isOnInjectedBuilder(token) ||
                classAt(token) != nullptr);
    }

    /// The builder that Spring Boot injects begins with the settings of Boot's own executor.
    bool isOnInjectedBuilder(int name) const {
        if (m_code[name - 1] != "." || !m_code.isWord(name - 2) || !mentionsBuilder()) return false;
        const Variable* variable = m_java.names.variableAt(name - 2);
        return variable != nullptr && m_code[variable->declaredAt - 1].ends_with("TaskExecutorBuilder") &&
               m_code[variable->declaredAt + 1] != "=";
    }

    bool mentions(std::string_view word) const { return !m_code.all(word).empty(); }
    bool mentionsBuilder() const {
        return mentions("ThreadPoolTaskExecutorBuilder") || mentions("TaskExecutorBuilder");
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
        } else if (const JavaClass* type = classAt(call.at);
                   type != nullptr && !call.name.starts_with("set")) {
            addConfigured(*type, call, m_setters.after(call), call.at);
        } else if (call.name == "HystrixProperty") {
            addHystrixCommand(call);
        } else if (isOnInjectedBuilder(call.at)) {
            const int holder = call.at - 2;
            addConfigured({"", springBootExecutor}, call, m_setters.on(holder, m_code.blockAround(call.at)),
                          holder);
        } else if (call.name.starts_with("set") && m_code[call.at - 1] == ".") {
            addMadeElsewhere(call);
        }
    }

    /// Returns the option that a setter sets. Tomcat also takes an option by name, as in `setProperty`.
    std::string optionSetBy(const Call& setter) const {
        const bool byName =
            setter.arguments.size() == 2 && (setter.name == "setProperty" || setter.name == "setAttribute");
        return byName ? bareName(m_code[setter.arguments.front().begin]) : optionOf(setter.name);
    }

    /// Returns the calls whose names begin with `prefix`, whatever their receiver.
    std::vector<Call> callsIn(Range block, std::string_view prefix) const {
        std::vector<Call> calls;
        for (int token = block.begin; token < block.end; ++token) {
            if (const auto call = m_code[token].starts_with(prefix) ? m_code.callAt(token) : std::nullopt)
                calls.push_back(*call);
        }
        return calls;
    }

    /// Adds the pool for a setter on an object whose `new` is not in the text.
    void addMadeElsewhere(const Call& setter) {
        const int holder = setter.at - 2;
        const Variable* variable = m_code.isWord(holder) ? m_java.names.variableAt(holder) : nullptr;
        const JavaClass* declared =
            variable != nullptr ? classCalled(m_code[variable->declaredAt - 1]) : nullptr;
        const std::string option = optionSetBy(setter);
        const Range block = m_code.blockAround(setter.at);
        if (declared != nullptr && declared->read != springExecutor) {
            std::vector<Call> setters = m_setters.on(holder, variable->scope);
            if (declared->read == tomcatConnector)  // Its connector hands these calls on to it.
                std::ranges::copy(callsIn(block, "setProperty"), std::back_inserter(setters));
            addConfigured({"", declared->read}, setter, setters, variable->declaredAt);
        } else if (option == "queuecapacity" || option == "maxpoolsize") {
            addConfigured({"", springExecutor}, setter, m_setters.on(holder, block), -1);
        } else if (option == "maxthreads" || option == "minsparethreads") {
            const std::vector<Call> setters = callsIn(block, "set");  // Their receiver is often a cast.
            addConfigured({"", mentions("QueuedThreadPool") ? jetty : tomcatConnector}, setter, setters, -1);
        }
    }

    FoundPool constructed(const Call& call) const {
        const std::vector<Range>& arguments = call.arguments;
        FoundPool pool = plainPool("ThreadPoolExecutor");
        pool.threadsOrigin = PoolOrigin::Jdk;
        pool.take(Key::Core, m_java.valueOf(arguments[0]));
        pool.take(Key::Max, m_java.valueOf(arguments[1]));
        if (arguments[0].size() == 1 && m_code.textOf(arguments[0]) == m_code.textOf(arguments[1]))
            pool.settings.core = std::min(pool.settings.max, limit::size);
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

    void addExecutor(FoundPool pool, const Call& call) {
        if (const auto factory = m_code.find({call.at, call.end}, "ofVirtual")) m_taken.insert(*factory);
        for (const Call& setter : m_setters.after(call)) {
            m_taken.insert(setter.at);
            const std::string option = optionOf(setter.name);
            if (option == "prestartallcorethreads")
                pool.take(Key::Prestart, doubted(prestarted(), setter, call.at));
            if (setter.arguments.empty()) continue;
            if (option == "allowcorethreadtimeout")
                pool.take(Key::AllowCoreTimeout, givenBy(setter, call.at));
            if (option == "rejectedexecutionhandler") setHandler(pool, setter, call.at);
            if (!m_code.blockAround(call.at).contains(setter.at))
                continue;  // In another block, a setter resizes a pool that is running.
            if (option == "corepoolsize") pool.take(Key::Core, givenBy(setter, call.at));
            if (option == "maximumpoolsize") pool.take(Key::Max, givenBy(setter, call.at));
            if (option == "keepalivetime")
                pool.take(Key::KeepAlive,
                          doubted(m_java.spanOf(setter.arguments.front(), setter.arguments.back()), setter,
                                  call.at));
        }
        add(std::move(pool), call);
    }

    Given doubted(Given given, const Call& setter, int madeAt) const {
        if (m_setters.isConditional(setter.at, madeAt))
            given.doubt = {POOLSCOPE_WORDING("Phrase", "%1 is under a condition"),
                           {m_code.textOf({setter.at, setter.end})}};
        return given;
    }

    Given givenBy(const Call& setter, int madeAt) const {
        Given given = m_java.valueOf(setter.arguments.back());
        if (!given.unknown()) given.text = m_code.textOf({setter.at, setter.end});
        return doubted(std::move(given), setter, madeAt);
    }

    void setHandler(FoundPool& pool, const Call& setter, int madeAt) const {
        takeHandler(pool, m_java, setter.arguments.front());
        if (const Given given = doubted({}, setter, madeAt); given.doubt)
            pool.bases[Key::Policy] = basisOf(given);
    }

    /// Takes out the setters that come after `initialize()`, and so never reach Spring's pool.
    std::vector<Call> takeLate(std::vector<Call>& setters, const Call& creation) const {
        int started = m_code.size();
        for (const Call& each : setters) {
            if (each.name == "initialize" || each.name == "afterPropertiesSet") started = each.at;
        }
        if (m_setters.isUnder("Bean", creation.at)) return {};  // Spring initializes a bean again.
        const auto late = std::ranges::stable_partition(setters, [&](const Call& each) {
            return each.at < started || each.arguments.empty() ||
                   !optionsFixedAtStart.contains(optionOf(each.name));
        });
        std::vector<Call> taken(late.begin(), late.end());
        setters.erase(late.begin(), late.end());
        return taken;
    }

    void noteLate(FoundPool& pool, const Call& setter) const {
        const std::string text = m_code.textOf({setter.at, setter.end});
        pool.notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "%1 comes after initialize(), so it is lost unless the executor is a bean."),
             {text}});
        if (!mentions("Bean")) return;  // Otherwise a bean method may well return the executor.
        pool.bases[optionsFixedAtStart.at(optionOf(setter.name))] = unsettled(text);
    }

    /// Puts a constructor's arguments among the options. Returns the one that is a queue, if any.
    std::optional<Range> takeArguments(Options& options, const JavaClass& type, const Call& call) const {
        for (std::size_t index = 0; index < call.arguments.size() && !type.arguments.empty(); ++index) {
            const Range argument = call.arguments[index];
            const std::optional<Call> made = m_java.creation(argument);
            const Given given = m_java.valueOf(argument);
            if ((made && made->name.ends_with("Queue")) ||
                (given.unknown() && bareName(given.text).ends_with("queue")))
                return argument;
            if (index < type.arguments.size()) options[std::string(type.arguments[index])] = given;
        }
        return std::nullopt;
    }

    void addConfigured(const JavaClass& type, const Call& call, std::vector<Call> setters, int madeAt) {
        for (const Call& setter : setters) m_taken.insert(setter.at);
        const std::vector<Call> late =
            type.read == springExecutor ? takeLate(setters, call) : std::vector<Call>{};
        Options options;
        const std::optional<Range> queue = takeArguments(options, type, call);
        std::optional<Call> handler;
        for (const Call& setter : setters) {
            const std::string option = optionSetBy(setter);
            if (option == "prestartallcorethreads") options[option] = doubted(prestarted(), setter, madeAt);
            if (setter.arguments.empty()) continue;
            if (option == "rejectedexecutionhandler") {
                handler = setter;
            } else {
                options[option] = givenBy(setter, madeAt);
            }
        }
        if (m_code.find(call.body, "prestartAllCoreThreads"))
            options.try_emplace("prestartallcorethreads", prestarted());
        const bool isLettuces =
            call.name == "GenericObjectPoolConfig" && mentions("LettucePoolingClientConfiguration");
        // The two versions of HttpClient have classes of the same names, in different packages.
        const bool isVersion5 = type.read == httpClient4 && mentions("client5");
        FoundPool pool = (isLettuces ? lettuce : isVersion5 ? httpClient5 : type.read)(options);
        if (handler && pool.hasThreads()) setHandler(pool, *handler, madeAt);
        if (queue && pool.hasThreads()) takeQueue(pool, m_java, *queue);
        for (const Call& setter : late) noteLate(pool, setter);
        if (m_setters.isUnder("ConfigurationProperties", call.at) && m_setters.isUnder("Bean", call.at))
            pool.doubtDefaults({POOLSCOPE_WORDING("Phrase", "@ConfigurationProperties may set it")});
        const bool namesItself =
            isAnyOf(call.name, {"ThreadPoolTaskExecutor", "HikariConfig", "StandardThreadExecutor",
                                "PoolingHttpClientConnectionManager"});
        if (isConfigured(pool) || !pool.notes.empty() || namesItself) add(std::move(pool), call);
    }

    /// Reads `@HystrixProperty(name = "coreSize", value = "30")`, with the others in its list.
    void addHystrixCommand(const Call& first) {
        Options options;
        Range list = m_code.blockAround(first.at);
        // The command's properties and its pool's are two lists in one annotation.
        if (const int annotation = m_code.enclosing(list.begin - 1); m_code[annotation] == "(")
            list.end = m_code.partnerOf(annotation);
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

    /// Returns the variable's name or, where that says nothing, the method's.
    std::string labelOf(const Call& call) const {
        const std::optional<int> target = m_setters.targetOf(call);
        const std::string_view variable = target ? m_code[*target] : "";
        const int brace = m_code.blockAround(call.at).begin - 1;
        const bool isGeneric = variable.size() <= 1 || isAnyOf(variable, {"executor", "pool", "config"});
        const int method = m_code[brace - 1] == ")" ? m_code.partnerOf(brace - 1) - 1 : -1;
        return excerpt(isGeneric && m_code.isWord(method - 1) ? m_code[method] : variable);
    }

    /// Returns the profiles that a `@Profile` around the call asks for.
    std::string profileOf(const Call& call) const {
        const std::optional<int> annotation = m_setters.annotationOver("Profile", call.at);
        const std::optional<Call> given = annotation ? m_code.callAt(*annotation) : std::nullopt;
        std::string names;
        for (int token = annotation.value_or(0); given && token < given->end; ++token) {
            if (m_code[token].starts_with('"')) names.append(names.empty() ? "" : ",").append(m_code[token]);
        }
        std::erase(names, '"');
        return names;
    }

    void add(FoundPool pool, const Call& call) {
        pool.label = labelOf(call);
        const std::string profile = profileOf(call);
        pool.isOfOtherProfile = !profile.empty() && !m_profiles.match(profile);
        if (pool.isOfOtherProfile) pool.label += " [" + excerpt(profile) + ']';
        pool.line = m_code.lineOf(call.at);
        // A builder takes Spring Boot's keys, so those still count.
        pool.isExecutorBean =
            pool.hasThreads() && m_setters.isUnder("Bean", call.at) && !pool.isOfOtherProfile &&
            (pool.threadsOrigin == PoolOrigin::Spring || pool.threadsOrigin == PoolOrigin::Jdk) &&
            !mentionsBuilder();
        m_pools.push_back(std::move(pool));
    }

    JavaValues m_java;
    JavaSetters m_setters;
    const SourceCode& m_code;
    const Properties& m_properties;
    Profiles m_profiles;
    FoundPools m_pools;
    std::set<int> m_taken;  // These calls already belong to a pool.
};

}  // namespace

FoundPools poolsInJava(const SourceCode& code, const Properties& properties) {
    return JavaReader(code, properties).read();
}

}  // namespace poolscope::evidence
