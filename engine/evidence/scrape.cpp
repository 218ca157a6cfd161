#include "poolscope/evidence/scrape.h"

#include <algorithm>
#include <array>

#include "poolscope/evidence/given.h"
#include "poolscope/text/number_text.h"

namespace poolscope::evidence {

Scrape::Scrape(std::string_view text) {
    constexpr std::array families{"executor_",      "tomcat_", "jetty_", "hikaricp_", "http_server_requests_",
                                  "process_uptime_"};
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (std::ranges::any_of(families, [line](const char* family) { return line.starts_with(family); }))
            add(line, number);
    }
}

void Scrape::add(std::string_view line, int number) {
    const std::string_view metric = line.substr(0, line.find_first_of("{ \t"));
    if (metric.ends_with("_bucket")) return;
    line = trimmed(line.substr(metric.size()));
    Labels labels;
    while (line.starts_with('{') || line.starts_with(',')) {
        line = trimmed(line.substr(1));
        const std::size_t open = line.find("=\"");
        if (line.starts_with('}') || open == std::string_view::npos) break;
        std::size_t close = open + 2;
        while (close < line.size() && line[close] != '"') close += line[close] == '\\' ? 2 : 1;
        labels.emplace(line.substr(0, open), line.substr(open + 2, close - open - 2));
        line = trimmed(line.substr(std::min(close + 1, line.size())));
    }
    if (line.starts_with('}')) line = trimmed(line.substr(1));
    const std::optional<double> value = takeNumber(line);
    if (!value) return;

    if (const auto instance = labels.find("instance"); instance != labels.end()) {
        if (!m_instance) m_instance = instance->second;
        m_hasOtherInstances |= m_instance != instance->second;
        if (m_instance != instance->second) return;
    }
    if (const auto uri = labels.find("uri"); uri != labels.end() && uri->second.starts_with("/actuator"))
        return;
    Series& series = m_metrics[std::string(metric)]
                         .try_emplace(std::move(labels), Series{*value, *value, number})
                         .first->second;
    series.last = *value;
    ++series.scrapes;
}

std::vector<std::pair<std::string, int>> Scrape::valuesOf(std::string_view label,
                                                          std::string_view metric) const {
    std::vector<std::pair<std::string, int>> values;
    const auto found = m_metrics.find(metric);
    if (found == m_metrics.end()) return values;
    for (const auto& [labels, series] : found->second) {
        const auto value = labels.find(label);
        values.emplace_back(value != labels.end() ? value->second : "", series.line);
    }
    return values;
}

std::optional<double> Scrape::sum(std::string_view metric, const Label& label, bool sinceFirst) const {
    std::optional<double> total;
    const auto found = m_metrics.find(metric);
    if (found == m_metrics.end()) return total;
    for (const auto& [labels, series] : found->second) {
        const auto value = labels.find(label.name);
        if (label.value.empty() || (value != labels.end() && value->second == label.value))
            total = total.value_or(0) + series.last - (sinceFirst && series.scrapes > 1 ? series.first : 0);
    }
    return total;
}

std::optional<double> Scrape::gauge(std::string_view metric, const Label& label) const {
    return sum(metric, label, false);
}

std::optional<double> Scrape::growth(std::string_view metric, const Label& label) const {
    return sum(metric, label, hasSeveralScrapes());
}

bool Scrape::hasSeveralScrapes() const {
    return sum("process_uptime_seconds", {}, true) != sum("process_uptime_seconds", {}, false) &&
           sum("process_uptime_seconds", {}, true) > 0;
}

}  // namespace poolscope::evidence
