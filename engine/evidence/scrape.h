#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace poolscope::evidence {

/// Metrics in Prometheus's text format. If they are of several instances, only the first is kept.
class Scrape {
public:
    /// Picks the series that have this label with this value. An empty one picks all.
    struct Label {
        std::string_view name;
        std::string value;
    };

    explicit Scrape(std::string_view text);

    /// Returns the values that a label has in the series of a metric, each with its first line.
    std::vector<std::pair<std::string, int>> valuesOf(std::string_view label, std::string_view metric) const;

    /// Returns the sum of the latest values of the series.
    std::optional<double> gauge(std::string_view metric, const Label& label = {}) const;

    /// Returns how much that sum grew since the JVM started or, with several scrapes, since the first.
    std::optional<double> growth(std::string_view metric, const Label& label = {}) const;

    bool hasSeveralScrapes() const;
    bool hasSeveralInstances() const { return m_hasOtherInstances; }

private:
    using Labels = std::map<std::string, std::string, std::less<>>;
    struct Series {
        double first = 0;
        double last = 0;
        int line = 0;
        int scrapes = 0;
    };

    void add(std::string_view line, int number);
    std::optional<double> sum(std::string_view metric, const Label& label, bool sinceFirst) const;

    std::map<std::string, std::map<Labels, Series>, std::less<>> m_metrics;
    std::optional<std::string> m_instance;
    bool m_hasOtherInstances = false;
};

}  // namespace poolscope::evidence
