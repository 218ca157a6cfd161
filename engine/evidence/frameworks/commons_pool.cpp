#include "poolscope/evidence/frameworks/frameworks.h"
#include "poolscope/scenario/names.h"

namespace poolscope::evidence {
namespace {

FoundPool withoutOldKeys(Options options, OptionsReader::Names oldKeys) {
    std::vector<Phrase> notes;
    for (const std::string_view key : oldKeys) {
        if (const auto old = options.extract(std::string(key)))
            notes.push_back({POOLSCOPE_WORDING("Phrase",
                                               "DBCP2, which Tomcat has from version 8, ignores %1. Its keys "
                                               "are maxTotal and maxWaitMillis."),
                             {old.mapped().text}});
    }
    FoundPool pool = commonsPool(options);
    pool.kind = "DBCP2";
    pool.connectionsOrigin = ConnectionsOrigin::Dbcp;
    pool.notes = notes;
    if (!notes.empty() && !isConfigured(pool)) pool.bases[Key::Size].why = {"maxTotal = 8"};
    return pool;
}

FoundPool dbcp2(const Options& options) {
    return withoutOldKeys(options, {"maxactive"});
}

}  // namespace

FoundPool commonsPool(const Options& options) {
    OptionsReader reader(options.contains("whenexhaustedaction") ? "commons-pool-1" : "commons-pool-2",
                         options);
    reader.takeOr(Key::MaxWait, {"maxwait", "maxwaitmillis"}, 0, noLimit);
    for (const char* name : {"blockwhenexhausted", "whenexhaustedaction"}) {
        const Given* given = reader.find({name});
        if (given == nullptr) continue;
        std::optional<WhenExhausted> choice = named<WhenExhausted>(given->word);
        if (given->number == 0) choice = WhenExhausted::Fail;
        if (given->number == 1) choice = WhenExhausted::Block;
        if (given->number == 2) choice = WhenExhausted::Grow;
        reader.takeChoice(Key::WhenExhausted, *given, choice);
    }
    const Given* size = reader.find({"maxtotal", "maxactive"});
    if (size != nullptr && size->number.value_or(0) < 0) {
        reader.takeChoice(Key::WhenExhausted, *size, std::optional(WhenExhausted::Grow));
    } else if (size != nullptr) {
        reader.pool.take(Key::Size, *size);
    }
    return reader.pool;
}

FoundPool dbcp2Resource(const Options& options) {
    return withoutOldKeys(options, {"maxactive", "maxwait"});
}

Framework framework::commonsPool() {
    return {{{"dbcp2", dbcp2}},
            {{"PoolConfig", evidence::commonsPool},
             {"GenericObjectPool", evidence::commonsPool},
             {"BasicDataSource", evidence::commonsPool},
             {"dbcp.BasicDataSourceFactory", evidence::commonsPool},
             {"dbcp2.BasicDataSource", dbcp2}}};
}

}  // namespace poolscope::evidence
