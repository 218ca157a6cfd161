#include "poolscope/evidence/frameworks/dynamic_datasource.h"

#include <map>

namespace poolscope::evidence {
namespace {

constexpr std::string_view dynamicRoot = "spring.datasource.dynamic.";
constexpr std::string_view eachDataSource = "spring.datasource.dynamic.datasource.";
constexpr std::size_t mostDataSources = 20;

}  // namespace

std::string dataSourceOf(std::string_view key) {
    if (!key.starts_with(eachDataSource)) return {};
    key.remove_prefix(eachDataSource.size());
    return std::string(key.substr(0, key.find('.')));
}

Document withSharedKeysInEachDataSource(const std::vector<Document>& documents) {
    std::map<std::string, int> lines;
    Document own;
    for (const Document& document : documents) own.insert(own.end(), document.begin(), document.end());
    for (const Entry& entry : own) {
        if (const std::string name = dataSourceOf(entry.key); !name.empty() && lines.size() < mostDataSources)
            lines.try_emplace(name, entry.line);
    }

    Document all;  // The shared keys go first, so that a data source's own override them.
    std::erase_if(own, [&](const Entry& entry) {
        if (lines.empty() || !entry.key.starts_with(dynamicRoot) || entry.key.starts_with(eachDataSource))
            return false;
        for (const auto& [name, line] : lines)
            all.push_back({std::string(eachDataSource) + name + '.' + entry.key.substr(dynamicRoot.size()),
                           entry.value, line});
        return true;
    });
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

}  // namespace poolscope::evidence
