#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

FoundPool undertowWorkers(const Options& options) {
    OptionsReader reader("undertow", options);
    if (reader.find({"threadsworker", "workerthreads", "threadsio", "iothreads"}) == nullptr) return {};
    reader.supposeProcessors(Key::Core);
    reader.take(Key::Core, {"threadsworker", "workerthreads"});
    reader.copy(Key::Core, Key::Max);
    return reader.pool;
}

}  // namespace

Framework framework::undertow() {
    return {{{"undertow", undertowWorkers}}, {{"Undertow.builder", undertowWorkers}}};
}

}  // namespace poolscope::evidence
