#include <algorithm>
#include <set>

#include <pugixml.hpp>

#include "poolscope/exchange/frameworks.h"
#include "poolscope/exchange/import.h"
#include "poolscope/exchange/readers.h"

namespace poolscope::exchange {
namespace {

int lineAt(std::string_view text, std::ptrdiff_t offset) {
    return static_cast<int>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

bool opensWithTag(std::string_view text) {
    if (trimmed(text).starts_with('<')) return true;
    return contains(text, "<Connector ") || contains(text, "<Executor ");
}

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

void addOption(Options& options, std::string_view name, std::string_view value) {
    Given& given = options[bareName(withoutPrefix(name))] = readValue(value);
    given.text = excerpt(std::string(name) + "=\"" + std::string(value) + '"');
}

/// An element's attributes, and the properties of a Spring bean.
Options optionsOf(const pugi::xml_node& element) {
    Options options;
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        addOption(options, attribute.name(), attribute.value());
    }
    for (const pugi::xml_node& property : element.children("property")) {
        std::string_view value = property.attribute("value").as_string(property.child_value("value"));
        if (const pugi::xml_node bean = property.child("bean")) {
            value = bean.attribute("class").value();
            value.remove_prefix(value.find_last_of(".$") + 1);
        }
        addOption(options, property.attribute("name").value(), value);
    }
    return options;
}

/// `<task:executor pool-size="5-25">`. With a range from 0 and no queue-capacity, Spring makes core
/// the same as max, and lets it time out.
FoundPool taskExecutor(const pugi::xml_node& element) {
    Options options = optionsOf(element);
    const std::string_view sizes = element.attribute("pool-size").value();
    const std::size_t dash = contains(sizes, "$") ? std::string_view::npos : sizes.find('-');
    if (!sizes.empty()) {
        addOption(options, "core-size", sizes.substr(0, dash));
        addOption(options, "max-size", sizes.substr(dash + 1));
    }
    if (dash != std::string_view::npos && !options.contains("queuecapacity") &&
        options["coresize"].number == 0) {
        options["coresize"] = options["maxsize"];
        options["allowcorethreadtimeout"] = meaning(options["poolsize"], 1);
    }
    return springExecutor(options);
}

Framework frameworkOf(const pugi::xml_node& element) {
    const std::string name = bareName(element.name());
    const std::string_view type = element.attribute("class").value();
    if (name == "executor") return tomcatExecutor;
    if (name == "connector") return tomcatConnector;
    if (name == "dubboprotocol" || name == "dubboprovider") return dubbo;
    if (type.ends_with("ThreadPoolTaskExecutor")) return springExecutor;
    if (contains(type, ".Hikari") || contains(element.attribute("factory").value(), ".Hikari")) return hikari;
    const bool lends =
        name == "resource" || type.ends_with("PoolConfig") || type.ends_with("BasicDataSource");
    return lends ? commonsPool : nullptr;
}

class Elements final : public pugi::xml_tree_walker {
public:
    std::vector<pugi::xml_node> all;

    bool for_each(pugi::xml_node& node) override {
        if (node.type() == pugi::node_element) all.push_back(node);
        return true;
    }
};

std::optional<FoundPool> poolOf(const pugi::xml_node& element, const std::set<std::string_view>& executors) {
    if (std::string_view(element.name()) == "task:executor") return taskExecutor(element);
    const Framework framework = frameworkOf(element);
    const std::string_view shared = element.attribute("executor").value();
    if (framework == nullptr || (framework == tomcatConnector && executors.contains(shared))) {
        return std::nullopt;
    }
    FoundPool pool = framework(optionsOf(element));
    if (framework == commonsPool && !isConfigured(pool)) return std::nullopt;
    if (framework == tomcatConnector && !shared.empty()) {
        const Phrase why{POOLSCOPE_WORDING("Phrase", "the executor %1 is not in the text"),
                         {excerpt(shared)}};
        for (auto& [key, basis] : pool.bases) basis = {Provenance::Guess, why};
    }
    return pool;
}

}  // namespace

FoundPools poolsInXml(std::string_view text) {
    if (!opensWithTag(text)) return {};
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8);
    // A pasted part of a file leaves its outer elements open, and is whole up to its end.
    const bool onlyLeftOpen = parsed.status == pugi::status_end_element_mismatch &&
                              trimmed(text.substr(parsed.offset)).find('<') == std::string_view::npos;
    if (!parsed && !onlyLeftOpen) {
        throw InputError({POOLSCOPE_WORDING("Phrase", "line %1 is not valid %2: %3"),
                          {std::to_string(lineAt(text, parsed.offset)), "XML", parsed.description()}});
    }
    Elements elements;
    document.traverse(elements);
    std::set<std::string_view> executors;
    std::set<std::string_view> inUse;
    for (const pugi::xml_node& element : elements.all) {
        if (frameworkOf(element) == tomcatExecutor) executors.insert(element.attribute("name").value());
        if (frameworkOf(element) == tomcatConnector) inUse.insert(element.attribute("executor").value());
    }
    executors.erase("");
    FoundPools pools;
    for (const pugi::xml_node& element : elements.all) {
        if (pools.size() >= mostPools) break;
        std::optional<FoundPool> pool = poolOf(element, executors);
        if (!pool) continue;
        const char* name = element.attribute("name").as_string(element.attribute("port").value());
        pool->label = excerpt(element.attribute("id").as_string(name));
        pool->line = lineAt(text, element.offset_debug());
        if (executors.contains(name) && !inUse.empty() && !inUse.contains(name)) {
            pool->notes.push_back(
                {POOLSCOPE_WORDING("Phrase", "No connector names this executor, so it serves no requests.")});
        }
        pools.push_back(std::move(*pool));
    }
    return pools;
}

}  // namespace poolscope::exchange
