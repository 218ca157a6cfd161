#include "poolscope/evidence/frameworks/frameworks.h"
#include "poolscope/text/span_text.h"

namespace poolscope::evidence {
namespace {

bool isDynamicPool(const Options& options) {
    return options.contains("threadpoolname") || options.contains("corepoolsize") ||
           options.contains("maximumpoolsize");
}

void takeDynamicQueue(OptionsReader& reader) {
    FoundPool& pool = reader.pool;
    reader.take(Key::Queue, {"queuecapacity"});
    const Given* type = reader.find({"queuetype"});
    if (type == nullptr || pool.settings.growth == Growth::ThreadsFirst)
        return;  // An eager pool has a queue of its own.
    const std::string name = bareName(type->word);
    if (name == "synchronousqueue") {
        pool.take(Key::Queue, meaning(*type, 0));
    } else if (name == "priorityblockingqueue" || name == "linkedtransferqueue") {
        pool.take(Key::Queue, meaning(*type, noLimit));
        if (name.starts_with("priority"))
            pool.take(Key::Order, meaning(*type, static_cast<int>(Order::Priority)));
    } else if (!contains(name, "blocking")) {
        pool.take(Key::Queue, {.text = type->text});
    }
}

FoundPool dynamicPool(const Options& options) {
    if (!isDynamicPool(options)) return {};
    OptionsReader reader("dynamic-tp", options);
    FoundPool& pool = reader.pool;
    if (reader.word({"executortype"}) == "scheduled") return scheduledPool(options);
    if (const Given* name = reader.find({"threadpoolname"})) pool.label = name->word;
    reader.supposeProcessors(Key::Max);
    reader.take(Key::Core, {"corepoolsize"});
    reader.take(Key::Max, {"maximumpoolsize"});
    if (const Given* type = reader.find({"executortype"});
        type != nullptr && bareName(type->word) == "eager") {
        pool.take(Key::Growth, meaning(*type, static_cast<int>(Growth::ThreadsFirst)));
    } else if (type != nullptr && bareName(type->word) != "common") {
        pool.take(type->unknown() ? Key::Growth : Key::Order, {.text = type->text});
    }
    takeDynamicQueue(reader);
    const Given* unit = reader.find({"unit"});
    const std::optional<Span> one = parseSpan("1" + (unit != nullptr ? bareName(unit->word) : "s"));
    reader.take(Key::KeepAlive, {"keepalivetime"}, one.value_or(std::chrono::seconds(1)));
    if (unit != nullptr && !one) pool.take(Key::KeepAlive, {.text = unit->text});
    reader.takePolicy({"rejectedhandlertype"});
    reader.take(Key::AllowCoreTimeout, {"allowcorethreadtimeout"});
    reader.take(Key::Prestart, {"prestartallcorethreads"});
    return pool;
}

FoundPool dynamicTomcat(const Options& options) {
    OptionsReader reader("tomcat-spring-boot", options);
    reader.take(Key::Core, {"corepoolsize"});
    reader.take(Key::Max, {"maximumpoolsize"});
    reader.take(Key::KeepAlive, {"keepalivetime"}, std::chrono::seconds(1));
    return reader.pool;
}

void inheritGlobals(Options& own, const std::string& /*name*/, const Options& all) {
    if (!isDynamicPool(own)) return;  // This is a list within a pool, such as its alarms.
    inheritKeys(own, "dynamictpglobalexecutorprops", all);
    inheritKeys(own, "springdynamictpglobalexecutorprops", all);
}

FoundPool exhaustedDynamicPool(const Message& found) {
    const std::string_view message = found.text;
    if (!contains(message, "core:")) return {};
    FoundPool pool = refusingPool(defaultsOf("dynamic-tp"), contains(message, "isShutdown:true"));
    pool.bases[Key::Policy] = untoldByMessage();
    takeNameAndSizes(pool, message, "Name:");
    pool.take(Key::Queue, counted("queueCapacity", countAfter(message, "queueCapacity:"), false));
    noteActive(pool, countAfter(message, "active:"), countAfter(message, "poolSize:"));
    return pool;
}

}  // namespace

Framework framework::dynamicTp() {
    return {{{"dynamictpexecutors", dynamicPool, KeyFamily::Named, inheritGlobals},
             {"dynamictptomcattp", dynamicTomcat},
             {"dynamictpglobalexecutorprops"}},
            {},
            {{"threadpoolisexhausted", exhaustedDynamicPool}}};
}

}  // namespace poolscope::evidence
