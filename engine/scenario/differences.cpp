#include "poolscope/scenario/differences.h"

#include <sstream>

#include "poolscope/scenario/document.h"
#include "poolscope/scenario/platform.h"
#include "poolscope/scenario/reader.h"
#include "poolscope/scenario/setup.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/text/paths.h"

namespace poolscope {
namespace {

std::string inlineText(const toml::node& node) {
    std::string parts;
    const auto add = [&parts](const std::string& part) {
        parts.append(parts.empty() ? "" : ", ").append(part);
    };
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, value] : *table) add(std::string(key.str()) + " = " + inlineText(value));
        return "{ " + parts + " }";
    }
    if (const toml::array* array = node.as_array()) {
        for (const toml::node& each : *array) add(inlineText(each));
        return '[' + parts + ']';
    }
    std::ostringstream out;
    out << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return out.str();
}

void restoreFolder(std::vector<SourceEntry>& sources, const TraceKeys& known) {
    for (SourceEntry& source : sources) {
        std::optional<TraceKeys>& trace = source.trace;
        if (trace && trace->file == fileNameOf(known.file)) trace->file = known.file;
    }
}

/// Keeps only what a user can set in the window. The single tasks stay out, since there may be a million.
std::string settingsText(const Scenario& whole) {
    Scenario settings{.nodes = whole.nodes,
                      .machine = whole.machine,
                      .sources = whole.sources,
                      .jobs = whole.jobs,
                      .changes = whole.changes};
    for (SourceEntry& source : settings.sources) {
        if (source.trace) source.trace->file = fileNameOf(source.trace->file);
    }
    return writeScenario(settings);
}

/// Adds the assignments for the parts of a table or a list. It adds none, and returns false, where only a new
/// value for the whole will do, because `--set` cannot remove a key or an entry.
bool addParts(const std::string& path, const toml::node& from, const toml::node& to,
              std::vector<std::string>& found) {
    std::vector<std::string> own;
    if (const toml::table *old = from.as_table(), *now = to.as_table(); old != nullptr && now != nullptr) {
        for (const auto& [key, value] : *old) {
            if (!now->contains(key)) return false;
        }
        for (const auto& [key, value] : *now) {
            const toml::node* earlier = old->get(key);
            const std::string within = path + '.' + std::string(key.str());
            if (earlier != nullptr && inlineText(*earlier) == inlineText(value)) continue;
            if (key == "name") return false;  // The keys after it would then name another entry.
            if (earlier == nullptr || !addParts(within, *earlier, value, own))
                own.push_back(within + '=' + inlineText(value));
        }
    } else if (from.is_array_of_tables() && to.is_array_of_tables() &&
               from.as_array()->size() == to.as_array()->size()) {
        for (std::size_t index = 0; index < to.as_array()->size(); ++index) {
            if (!addParts(path + '.' + std::to_string(index), (*from.as_array())[index],
                          (*to.as_array())[index], own))
                return false;
        }
    } else {
        return false;
    }
    found.insert(found.end(), own.begin(), own.end());
    return true;
}

}  // namespace

std::optional<std::string> valueOfKey(const Scenario& scenario, std::string_view key) {
    Scenario explicitly = scenarioWithNodes(initialSetup(scenario).nodes);
    explicitly.duration = scenario.duration;
    explicitly.machine = scenario.machine;
    explicitly.sources = scenario.sources;
    explicitly.jobs = scenario.jobs;
    toml::table document = parseToml(writeScenario(explicitly));
    const toml::node* value = findValue(document, key);
    if (value == nullptr) return std::nullopt;
    return value->value_or(inlineText(*value));
}

std::vector<std::string> assignmentsBetween(const Scenario& from, const Scenario& to) {
    const toml::table old = parseToml(settingsText(from));
    const toml::table now = parseToml(settingsText(to));
    std::vector<std::string> found;
    for (const auto& [key, value] : old) {
        if (!now.contains(key)) found.push_back(std::string(key.str()) + (key == "machine" ? "={}" : "=[]"));
    }
    for (const auto& [key, value] : now) {
        const toml::node* earlier = old.get(key);
        const std::string path(key.str());
        if (earlier != nullptr && inlineText(*earlier) == inlineText(value)) continue;
        if (earlier == nullptr || !addParts(path, *earlier, value, found))
            found.push_back(path + '=' + inlineText(value));
    }
    return found;
}

Scenario withAssignments(const Scenario& scenario, const std::vector<std::string>& assignments) {
    Scenario settings = parseScenario(settingsText(scenario), assignments, false);
    for (const SourceEntry& own : scenario.sources) {
        if (own.trace) restoreFolder(settings.sources, *own.trace);
    }
    Scenario changed = scenario;
    changed.nodes = std::move(settings.nodes);
    changed.machine = settings.machine;
    changed.sources = std::move(settings.sources);
    changed.jobs = std::move(settings.jobs);
    changed.changes = std::move(settings.changes);
    reconcileKinds(changed);
    return changed;
}

}  // namespace poolscope
