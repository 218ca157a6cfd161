#pragma once

#include "poolscope/evidence/frameworks/messages.h"
#include "poolscope/evidence/frameworks/options_reader.h"

namespace poolscope::evidence {

/// Makes a pool from a framework's options, whether they came from Java, XML, YAML or properties. It returns
/// an empty `FoundPool` for options that tell nothing.
using ReadOptions = FoundPool (*)(const Options&);

/// Keys that contain `marker`, as a bare name, belong to a pool.
struct KeyFamily {
    /// Where several families fit a key, the one whose kind comes later here wins.
    enum Kind : std::uint8_t {
        Loose,  // This is like `Named`, but for keys that no other family knows.
        One,    // What follows the marker names the option.
        Named,  // The pool's name comes between the marker and the option.
    };

    std::string_view marker;
    ReadOptions read = nullptr;  // This is null for keys that only look like a pool's.
    Kind kind = One;
    /// Adds what a pool takes from other keys. `all` has every key of the file.
    void (*inherit)(Options& own, const std::string& name, const Options& all) = nullptr;
};

/// A class, or a method that makes a pool, by the end of its dotted name.
struct JavaClass {
    std::string_view suffix;
    ReadOptions read = nullptr;
    std::vector<std::string_view> arguments;  // Its arguments give these options, in order.
};

struct Framework {
    std::vector<KeyFamily> keys;
    std::vector<JavaClass> classes;
    std::vector<MessageForm> messages;
};

/// Returns all the frameworks of table.cpp, joined into one.
const Framework& allFrameworks();

/// Returns null if no framework has a class of this name.
const JavaClass* classCalled(std::string_view name);

// These are the rows of that table. Each is in the file of its name.
namespace framework {
Framework c3p0();
Framework commonsPool();
Framework dataSource();
Framework druid();
Framework dubbo();
Framework dynamicTp();
Framework elasticsearch();
Framework hikari();
Framework httpClient();
Framework hystrix();
Framework jdkExecutors();
Framework jetty();
Framework quarkus();
Framework reactor();
Framework redis();
Framework resilience4j();
Framework spring();
Framework tomcat();
Framework tomcatJdbc();
Framework undertow();

}  // namespace framework

// These are the readers that another framework, or the reader of a language, must know by name.
FoundPool commonPool(const Options& options);
FoundPool commonsPool(const Options& options);
FoundPool dbcp2Resource(const Options& options);
FoundPool druid(const Options& options);
FoundPool dubbo(const Options& options);
FoundPool hikari(const Options& options);
FoundPool httpClient4(const Options& options);
FoundPool httpClient5(const Options& options);
FoundPool hystrix(const Options& options);
FoundPool jetty(const Options& options);
FoundPool lettuce(const Options& options);
FoundPool scheduledPool(const Options& options);
FoundPool springExecutor(const Options& options);
FoundPool springBootScheduler(const Options& options);
FoundPool springBootExecutor(const Options& options);
FoundPool tomcatConnector(const Options& options);
FoundPool tomcatExecutor(const Options& options);
FoundPool tomcatJdbc(const Options& options);

/// Reads an application's own keys, such as `app.mail.core-pool-size`, which unseen code hands to a pool.
FoundPool applicationsOwn(const Options& options);

/// Returns a pool that starts a thread for each task, since this setting says so.
FoundPool threadPerTask(std::string kind, const Given& setting);

/// Does to the pools of a settings file what `spring.threads.virtual.enabled` does.
void applyVirtualThreads(FoundPools& pools, const Options& all);

}  // namespace poolscope::evidence
