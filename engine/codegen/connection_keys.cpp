#include "poolscope/codegen/product_keys.h"

namespace poolscope::codegen {
namespace {
namespace connection_key {

using namespace std::chrono_literals;
using Text = std::optional<std::string>;

Text size(const ResourceSetup& set) {
    return std::to_string(set.settings.size);
}

/// `none` is the product's value for no limit, and `least` the shortest wait that it takes as one.
template <int none, int least>
Text waitMillis(const ResourceSetup& set) {
    const Span span = set.settings.whenExhausted == WhenExhausted::Fail ? Span{} : set.settings.maxWait;
    if (span == endless) return std::to_string(none);
    return span % 1ms == Span{} && span / 1ms >= least ? Text(std::to_string(span / 1ms)) : std::nullopt;
}

Spelling<ResourceSetup> hikari(const char* note) {
    constexpr int leastWait = 250;
    return {"HikariCP",
            POOLSCOPE_WORDING("Phrase", "application.properties, for %1"),
            {{"size", "spring.datasource.hikari.maximum-pool-size=%1", size},
             {"max_wait", "spring.datasource.hikari.connection-timeout=%1", waitMillis<0, leastWait>,
              POOLSCOPE_WORDING("Phrase", "HikariCP takes no wait below 250 ms, and 0 means no limit.")}},
            note};
}

}  // namespace connection_key
}  // namespace

std::vector<Spelling<ResourceSetup>> spellingsOf(const ResourceSetup& resource) {
    using namespace connection_key;
    constexpr const char* place = POOLSCOPE_WORDING("Phrase", "the settings of the data source %1");
    if (resource.kind != ResourceKind::Connections) return {};
    if (!resource.origin)
        return {hikari(POOLSCOPE_WORDING(
            "Phrase",
            "The scenario gives no origin for these connections, so they are taken for HikariCP's."))};
    switch (*resource.origin) {
        case ConnectionsOrigin::Hikari:
            return {hikari(POOLSCOPE_WORDING("Phrase",
                                             "Where Spring Boot does not make the data source, HikariCP's "
                                             "names are maximumPoolSize and connectionTimeout."))};
        case ConnectionsOrigin::Druid:
            return {{"Druid",
                     place,
                     {{"size", "maxActive=%1", size}, {"max_wait", "maxWait=%1", waitMillis<-1, 1>}}}};
        case ConnectionsOrigin::Dbcp:
            return {{"DBCP2",
                     place,
                     {{"size", "maxTotal=%1", size}, {"max_wait", "maxWaitMillis=%1", waitMillis<-1, 0>}}}};
        case ConnectionsOrigin::TomcatJdbc:
            return {{"Tomcat JDBC",
                     place,
                     {{"size", "maxActive=%1", size}, {"max_wait", "maxWait=%1", waitMillis<-1, 1>}}}};
        case ConnectionsOrigin::C3p0:
            return {
                {"c3p0",
                 place,
                 {{"size", "maxPoolSize=%1", size}, {"max_wait", "checkoutTimeout=%1", waitMillis<0, 1>}}}};
    }
    return {};
}

}  // namespace poolscope::codegen
