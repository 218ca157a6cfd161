#include <algorithm>
#include <map>

#include <pugixml.hpp>

#include "poolscope/evidence/frameworks/frameworks.h"
#include "poolscope/evidence/readers.h"

namespace poolscope::evidence {
namespace {

int lineAt(std::string_view text, std::ptrdiff_t offset) {
    return static_cast<int>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

bool opensWithTag(std::string_view text) {
    return trimmed(text).starts_with('<') || containsAny(text, {"<Connector ", "<Executor "});
}

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

void addOption(Options& options, std::string_view name, std::string_view value) {
    Given& given = options[bareName(withoutPrefix(name))] = readValue(value);
    given.text = excerpt(std::string(name) + "=\"" + std::string(value) + '"');
}

/// Returns an element's attributes, and the properties of a Spring bean.
Options optionsOf(const pugi::xml_node& element) {
    Options options;
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        addOption(options, attribute.name(), attribute.value());
    }
    if (!element.child("UpgradeProtocol").empty()) addOption(options, "http2", "true");
    for (const pugi::xml_node& property : element.children()) {
        if (const std::string_view tag = property.name(); tag != "property" && tag != "Set") continue;
        std::string_view value = property.attribute("value").as_string(property.child_value("value"));
        if (value.empty())
            value = property.child("Property").attribute("default").as_string(property.child_value());
        if (const pugi::xml_node bean = property.child("bean")) {
            value = bean.attribute("class").value();
            value.remove_prefix(value.find_last_of(".$") + 1);
        }
        addOption(options, property.attribute("name").value(), value);
    }
    return options;
}

/// Reads `<task:executor pool-size="5-25">`. With a range from 0 and no queue-capacity, Spring makes core the
/// same as max, and lets it time out.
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

ReadOptions frameworkOf(const pugi::xml_node& element) {
    const std::string name = bareName(element.name());
    if (name == "executor") return tomcatExecutor;
    if (name == "connector") return tomcatConnector;
    if (name == "dubboprotocol" || name == "dubboprovider") return dubbo;
    for (const char* type : {element.attribute("factory").value(), element.attribute("class").value(),
                             element.attribute("type").value(), element.name()}) {
        if (const JavaClass* known = classCalled(type)) return known->read;
    }
    return name == "resource" ? dbcp2Resource : nullptr;
}

/// The elements that take their settings from one another.
struct Relatives {
    std::map<std::string_view, pugi::xml_node> executors;
    std::multimap<std::string_view, pugi::xml_node> connectors;  // The key is the executor that each names.
    pugi::xml_node dubboProtocol;
    pugi::xml_node dubboProvider;

    explicit Relatives(const std::vector<pugi::xml_node>& elements) {
        for (const pugi::xml_node& element : elements) {
            const std::string name = bareName(element.name());
            if (name == "executor") executors.emplace(element.attribute("name").value(), element);
            if (name == "connector") connectors.emplace(element.attribute("executor").value(), element);
            if (name == "dubboprotocol") dubboProtocol = element;
            if (name == "dubboprovider") dubboProvider = element;
        }
        executors.erase("");
    }
};

/// A connector looks its executor up as it is parsed, so it finds only one that comes before it.
bool finds(const pugi::xml_node& connector, const pugi::xml_node& executor) {
    return executor.offset_debug() < connector.offset_debug();
}

FoundPool connectorPool(const pugi::xml_node& element, const Relatives& relatives) {
    const std::string_view shared = element.attribute("executor").value();
    const auto executor = relatives.executors.find(shared);
    if (executor != relatives.executors.end() && finds(element, executor->second)) return {};
    FoundPool pool = tomcatConnector(optionsOf(element));
    if (executor != relatives.executors.end()) {
        pool.notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The executor %1 is declared after this connector, so Tomcat does not find "
                               "it, and the connector runs a pool of its own. Move it before the connector."),
             {excerpt(shared)}});
    } else if (!shared.empty()) {
        const Phrase why{POOLSCOPE_WORDING("Phrase", "the executor %1 is not in the text"),
                         {excerpt(shared)}};
        for (auto& [key, basis] : pool.bases) basis = {Provenance::Guess, why};
    }
    return pool;
}

FoundPool executorPool(const pugi::xml_node& element, const Relatives& relatives) {
    std::vector<pugi::xml_node> users;
    const std::string_view name = element.attribute("name").value();
    for (auto [each, end] = relatives.connectors.equal_range(name); each != end; ++each) {
        if (finds(each->second, element)) users.push_back(each->second);
    }
    Options options = optionsOf(element);
    if (users.size() == 1) {
        Options connector = optionsOf(users.front());
        for (const char* option : {"maxconnections", "http2"}) options.insert(connector.extract(option));
    }
    FoundPool pool = tomcatExecutor(options);
    if (!name.empty() && users.empty() && !relatives.connectors.empty())
        pool.notes.push_back({POOLSCOPE_WORDING(
            "Phrase", "No connector after this executor names it, so it serves no requests.")});
    return pool;
}

/// Returns an empty `FoundPool` if the element describes no pool.
FoundPool poolOf(const pugi::xml_node& element, const Relatives& relatives) {
    if (std::string_view(element.name()) == "task:executor") return taskExecutor(element);
    const ReadOptions framework = frameworkOf(element);
    if (framework == nullptr || (element == relatives.dubboProvider && !relatives.dubboProtocol.empty()))
        return {};
    if (framework == tomcatConnector) return connectorPool(element, relatives);
    if (framework == tomcatExecutor) return executorPool(element, relatives);
    Options options = optionsOf(element);
    if (framework == dubbo) options.merge(optionsOf(relatives.dubboProvider));
    FoundPool pool = framework(options);
    const bool mayBeAnything = framework == commonsPool || framework == dbcp2Resource;
    return mayBeAnything && !isConfigured(pool) ? FoundPool{} : pool;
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
    std::vector<pugi::xml_node> elements;
    for (const pugi::xpath_node& each : document.select_nodes("descendant::*"))
        elements.push_back(each.node());
    const Relatives relatives(elements);
    FoundPools pools;
    for (const pugi::xml_node& element : elements) {
        if (pools.size() >= mostPools) break;
        FoundPool pool = poolOf(element, relatives);
        if (pool.kind.empty()) continue;
        const char* name = element.attribute("name").as_string(element.attribute("port").value());
        pool.label = excerpt(element.attribute("id").as_string(name));
        pool.line = lineAt(text, element.offset_debug());
        pools.push_back(std::move(pool));
    }
    return pools;
}

}  // namespace poolscope::evidence
