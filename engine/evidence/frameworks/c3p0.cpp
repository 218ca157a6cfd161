#include "poolscope/evidence/frameworks/frameworks.h"

namespace poolscope::evidence {
namespace {

FoundPool c3p0Pool(const Options& options) {
    // The second name for the size is Hibernate's.
    return simpleConnections("c3p0", options, {"maxpoolsize", "maxsize"}, {"checkouttimeout"});
}

}  // namespace

Framework framework::c3p0() {
    return {{{"c3p0", c3p0Pool}},
            {{"ComboPooledDataSource", c3p0Pool}, {"default-config", c3p0Pool}, {"named-config", c3p0Pool}}};
}

}  // namespace poolscope::evidence
