#include "poolscope/codegen/product_keys.h"

namespace poolscope::codegen {
namespace {
namespace connection_key {

using namespace std::chrono_literals;
using Text = std::optional<std::string>;

Text size(const ResourceSetup& set) {
    return std::to_string(set.settings.size);
}

/// `least` is the shortest wait that the product takes as one.
template <int least>
Text boundedMillis(const ResourceSetup& set) {
    const Span span = set.settings.whenExhausted == WhenExhausted::Fail ? Span{} : set.settings.maxWait;
    const bool fits = span != endless && span % 1ms == Span{} && span / 1ms >= least;
    return fits ? Text(std::to_string(span / 1ms)) : std::nullopt;
}

/// `none` is the product's value for no limit.
template <int none, int least>
Text waitMillis(const ResourceSetup& set) {
    const bool isEndless =
        set.settings.whenExhausted != WhenExhausted::Fail && set.settings.maxWait == endless;
    return isEndless ? Text(std::to_string(none)) : boundedMillis<least>(set);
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

Spelling<ResourceSetup> dataSource(const char* product, const char* sizeLine, const char* waitLine,
                                   Text (&wait)(const ResourceSetup&)) {
    return {product,
            POOLSCOPE_WORDING("Phrase", "the settings of the data source %1"),
            {{"size", sizeLine, size}, {"max_wait", waitLine, wait}}};
}

Spelling<ResourceSetup> commonsPool(const char* product) {
    return {
        product,
        POOLSCOPE_WORDING("Phrase", "where %1 is made"),
        {{"size", "poolConfig.setMaxTotal(%1);", size,
          POOLSCOPE_WORDING("Phrase", "Raise maxIdle too, or the pool closes what comes back beyond that.")},
         {"max_wait", "poolConfig.setMaxWaitMillis(%1);", waitMillis<-1, 0>}}};
}

Spelling<ResourceSetup> httpClient(const char* product, const char* waitLine,
                                   Text (&wait)(const ResourceSetup&)) {
    return {
        product,
        POOLSCOPE_WORDING("Phrase", "where %1 is made"),
        {{"size", "connectionManager.setDefaultMaxPerRoute(%1);", size,
          POOLSCOPE_WORDING("Phrase", "setMaxTotal must leave room for that many, beside the other routes.")},
         {"max_wait", waitLine, wait}}};
}

}  // namespace connection_key
}  // namespace

std::vector<Spelling<ResourceSetup>> spellingsOf(const ResourceSetup& resource) {
    using namespace connection_key;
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
            return {dataSource("Druid", "maxActive=%1", "maxWait=%1", waitMillis<-1, 1>)};
        case ConnectionsOrigin::Dbcp:
            return {dataSource("DBCP2", "maxTotal=%1", "maxWaitMillis=%1", waitMillis<-1, 0>)};
        case ConnectionsOrigin::TomcatJdbc:
            return {dataSource("Tomcat JDBC", "maxActive=%1", "maxWait=%1", waitMillis<-1, 1>)};
        case ConnectionsOrigin::C3p0:
            return {dataSource("c3p0", "maxPoolSize=%1", "checkoutTimeout=%1", waitMillis<0, 1>)};
        case ConnectionsOrigin::CommonsPool: return {commonsPool("Commons Pool")};
        case ConnectionsOrigin::Jedis: return {commonsPool("Jedis")};
        case ConnectionsOrigin::Agroal:
            return {{"Agroal",
                     POOLSCOPE_WORDING("Phrase", "application.properties, for %1"),
                     {{"size", "quarkus.datasource.jdbc.max-size=%1", size},
                      {"max_wait", "quarkus.datasource.jdbc.acquisition-timeout=%1ms", waitMillis<0, 1>}}}};
        case ConnectionsOrigin::AwsSdk:
            return {
                {"AWS SDK 2",
                 POOLSCOPE_WORDING("Phrase", "where %1 is made"),
                 {{"size", "httpClientBuilder.maxConnections(%1);", size,
                   POOLSCOPE_WORDING(
                       "Phrase", "In version 1 of the SDK, that is ClientConfiguration.setMaxConnections.")},
                  {"max_wait", "httpClientBuilder.connectionAcquisitionTimeout(Duration.ofMillis(%1));",
                   boundedMillis<1>}}}};
        case ConnectionsOrigin::HttpClient4:
            return {httpClient("HttpClient 4", "requestConfig.setConnectionRequestTimeout(%1);",
                               waitMillis<0, 1>)};
        case ConnectionsOrigin::HttpClient5:
            // Here 0 does not mean "no limit", as it does in version 4.
            return {httpClient("HttpClient 5",
                               "requestConfig.setConnectionRequestTimeout(Timeout.ofMilliseconds(%1));",
                               boundedMillis<1>)};
    }
    return {};
}

}  // namespace poolscope::codegen
