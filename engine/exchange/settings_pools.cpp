#include <algorithm>
#include <array>

#include "poolscope/exchange/frameworks.h"
#include "poolscope/exchange/import.h"
#include "poolscope/exchange/presets.h"
#include "poolscope/exchange/readers.h"
#include "poolscope/exchange/settings_file.h"

namespace poolscope::exchange {
namespace {

constexpr std::size_t mostProfiles = 20;

/// Keys that contain `marker`, as a bare name, belong to a pool. What follows it names the option.
struct Family {
    std::string_view marker;
    Framework framework = nullptr;  // null for keys that only look like a pool's
    bool named = false;             // the pool's name comes between the marker and the option
};

constexpr auto families = std::to_array<Family>({
    {"taskexecutionpool", springBootExecutor},
    {"datasourcetomcat", commonsPool},
    {"tomcat", tomcatInSpringBoot},
    {"dubboprotocols", dubbo, true},
    {"dubboprotocol", dubbo},
    {"dubboprovider", dubbo},
    {"hystrixthreadpool", hystrix, true},
    {"threadpoolwrite", elasticsearchWrite},
    {"threadpoolsearch", elasticsearchSearch},
    {"hikari", hikari},
    {"dbcp2", commonsPool},
    {"lettucepool", commonsPool},
    {"jedispool", commonsPool},
    {"resilience4j"},
});

struct Group {
    Framework framework = nullptr;
    std::string label;
    int line = 0;
    Options options;
};

using Groups = std::map<std::string, Group>;

void addTo(Groups& groups, const Entry& entry, const Properties& properties) {
    const std::string bare = bareName(entry.key);
    const std::size_t dot = entry.key.rfind('.');
    const std::string parent = entry.key.substr(0, dot == std::string::npos ? 0 : dot);
    const auto* family =
        std::ranges::find_if(families, [&bare](const Family& each) { return contains(bare, each.marker); });
    Group group{applicationsOwn, excerpt(parent), entry.line};
    std::size_t optionStart = bareName(parent).size();
    if (family != families.end()) {
        group.framework = family->framework;
        group.label = family->named ? excerpt(parent.substr(parent.rfind('.') + 1)) : "";
        if (!family->named) optionStart = bare.find(family->marker) + family->marker.size();
    }
    if (group.framework == nullptr || entry.value.empty()) return;
    Given given = readValue(entry.value, properties);
    given.text = excerpt(entry.key.substr(dot + 1) + " = " + entry.value);
    const bool sharesOnePool = group.framework == dubbo && !family->named;
    Group& known =
        groups.try_emplace(sharesOnePool ? "dubbo" : bare.substr(0, optionStart), group).first->second;
    known.options[bare.substr(optionStart)] = std::move(given);
}

bool describesPool(const Group& group) {
    if (group.framework != applicationsOwn) return true;
    return group.options.contains("corepoolsize") || group.options.contains("coresize");
}

FoundPools poolsIn(const std::vector<Document>& documents) {
    const Properties properties = propertiesOf(documents);
    Groups groups;
    for (const Document& document : documents) {
        for (const Entry& entry : document) addTo(groups, entry, properties);
    }
    FoundPools pools;
    FoundPools untouched;  // a server whose threads are not set counts only if there is no other pool
    std::size_t tried = 0;
    for (auto& [name, group] : groups) {
        if (!describesPool(group) || ++tried > mostPools) continue;
        if (const auto shared = groups.find("hystrixthreadpooldefault");
            group.framework == hystrix && shared != groups.end()) {
            group.options.merge(Options(shared->second.options));
        }
        FoundPool pool = group.framework(group.options);
        pool.label = group.label;
        pool.line = group.line;
        if (group.framework == springBootExecutor || group.framework == tomcatInSpringBoot) {
            const auto virtualThreads = properties.find("springthreadsvirtualenabled");
            if (virtualThreads != properties.end() && readValue(virtualThreads->second).number == 1) {
                pool.notes.push_back({POOLSCOPE_WORDING(
                    "Phrase", "Virtual threads are enabled, so Spring Boot does not use this pool.")});
            }
        }
        if (isConfigured(pool) || !pool.notes.empty())
            (isConfigured(pool) ? pools : untouched).push_back(pool);
    }
    if (std::ranges::none_of(pools, &FoundPool::hasThreads)) {
        pools.insert(pools.end(), untouched.begin(), untouched.end());
    }
    std::ranges::stable_sort(pools, {}, &FoundPool::line);
    return paired(std::move(pools));
}

std::string profileOf(const Document& document) {
    for (const Entry& entry : document) {
        const std::string key = bareName(entry.key);
        if (key == "springconfigactivateonprofile" || key == "springprofiles") return entry.value;
    }
    return "";
}

/// The profiles that the file turns on, as ",dev,local,".
std::string activeProfiles(const std::vector<Document>& documents) {
    std::string active = ",";
    for (const Document& document : documents) {
        for (const Entry& entry : document) {
            if (bareName(entry.key) == "springprofilesactive") active += readValue(entry.value).word + ",";
        }
    }
    std::erase(active, ' ');
    return active;
}

bool isSamePool(const FoundPool& one, const FoundPool& other) {
    return one.kind == other.kind && one.setup.pool == other.setup.pool &&
           one.setup.connections == other.setup.connections;
}

/// The pools as the application would start, then those that other profiles make different.
FoundPools poolsOfEachProfile(const std::vector<Document>& documents) {
    const std::string active = activeProfiles(documents);
    std::vector<Document> shared;
    std::vector<Document> inForce;
    std::vector<const Document*> others;
    for (const Document& document : documents) {
        const std::string profile = profileOf(document);
        if (profile.empty()) shared.push_back(document);
        if (profile.empty() || contains(active, "," + profile + ",")) {
            inForce.push_back(document);
        } else if (others.size() < mostProfiles) {
            others.push_back(&document);
        }
    }
    FoundPools pools = poolsIn(inForce);
    for (const Document* other : others) {
        shared.push_back(*other);
        for (FoundPool& pool : poolsIn(shared)) {
            if (std::ranges::any_of(pools, std::bind_front(isSamePool, pool))) continue;
            pool.label = excerpt(pool.label + " [" + profileOf(*other) + "]");
            pool.line = other->front().line;
            pools.push_back(std::move(pool));
        }
        shared.pop_back();
    }
    return pools;
}

}  // namespace

FoundPools poolsInSettings(std::string_view text) {
    if (!looksLikeYaml(text)) return poolsOfEachProfile(readProperties(text, true));
    FoundPools assigned = poolsOfEachProfile(readProperties(text, false));  // as in a Compose file
    return assigned.empty() ? poolsOfEachProfile(readYaml(text)) : assigned;
}

}  // namespace poolscope::exchange
