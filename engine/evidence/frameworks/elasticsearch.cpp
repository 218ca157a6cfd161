#include <cmath>

#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

FoundPool readElasticsearch(OptionsReader reader, int (*threadsFor)(int processors)) {
    FoundPool& pool = reader.pool;
    reader.supposeProcessors(Key::Core);
    if (const Given* processors = reader.find({"processors"}); processors != nullptr && processors->number &&
                                                               *processors->number > 0 &&
                                                               *processors->number < 10'000)
        pool.set(Key::Core, threadsFor(static_cast<int>(std::ceil(*processors->number))),
                 {Provenance::Default, {"%1", {processors->text}}});
    reader.take(Key::Core, {"size"});
    reader.copy(Key::Core, Key::Max);
    pool.bases[Key::Queue] = guessBecause(
        POOLSCOPE_WORDING("Phrase", "up to version 8; later versions size it by the processors"));
    reader.takeOr(Key::Queue, {"queuesize"}, 0, noLimit);
    return pool;
}

FoundPool elasticsearchWrite(const Options& options) {
    return readElasticsearch({"elasticsearch-write", options}, [](int processors) { return processors; });
}

FoundPool elasticsearchSearch(const Options& options) {
    return readElasticsearch({"elasticsearch-search", options},
                             [](int processors) { return 3 * processors / 2 + 1; });
}

void inheritProcessors(Options& own, const std::string& /*name*/, const Options& all) {
    for (const char* key : {"nodeprocessors", "processors"}) {
        if (const Given* found = optionIn(all, key)) own.try_emplace("processors", *found);
    }
}

FoundPool oldestRejection(const Message& message) {
    FoundPool pool = withoutCounts(defaultsOf("elasticsearch-search"));
    pool.kind = "Elasticsearch";
    pool.take(Key::Queue, counted("queue capacity", countAfter(message.text, "(queuecapacity"), false));
    return pool;
}

}  // namespace

Framework framework::elasticsearch() {
    return {{{"threadpoolwrite", elasticsearchWrite, KeyFamily::One, inheritProcessors},
             {"threadpoolsearch", elasticsearchSearch, KeyFamily::One, inheritProcessors}},
            {},
            {{"rejectedexecution(queuecapacity", oldestRejection, MessageForm::LastResort}}};
}

}  // namespace poolscope::evidence
