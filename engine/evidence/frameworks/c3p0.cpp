#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

FoundPool c3p0Pool(const Options& options) {
    OptionsReader reader("c3p0", options);
    reader.take(Key::Size, {"maxpoolsize", "maxsize"});  // The second is Hibernate's name.
    reader.takeOr(Key::MaxWait, {"checkouttimeout"}, 1, noLimit);
    return reader.pool;
}

}  // namespace

Framework framework::c3p0() {
    return {{{"c3p0", c3p0Pool}},
            {{"ComboPooledDataSource", c3p0Pool}, {"default-config", c3p0Pool}, {"named-config", c3p0Pool}}};
}

}  // namespace poolscope::evidence
