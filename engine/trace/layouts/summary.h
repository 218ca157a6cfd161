#pragma once

#include "poolscope/trace/trace_formats.h"

namespace poolscope {

/// What a summary says of one kind of request.
struct Totals {
    std::string label;
    double count = 0;
    double seconds = 0;
    double failed = 0;  // of those that the durations include
    // In seconds, and 0 if it does not say.
    double mean = 0;
    double deviation = 0;
    std::map<int, double> percentiles;
};

/// Requests that fit these totals: they arrive at random, and their work has a long tail. `tool` is for
/// messages. A closed loop sends a request only once it has the last one's reply.
TraceRows madeUpFrom(const std::vector<Totals>& totals, const std::string& tool, bool isClosedLoop,
                     const std::string& file);

/// What is pasted from a web page or a chat has blanks that do not break.
std::string withPlainBlanks(std::string_view line);

/// The rest of what a tool printed, without its colours.
class Printout {
public:
    explicit Printout(TraceLines& lines);

    /// The groups of each line that matches.
    std::vector<std::vector<std::string>> all(const char* pattern) const;

    /// The first group of the first line that matches, as a number or as a duration in seconds; or else 0.
    double number(const char* pattern) const;
    double seconds(const char* pattern) const;

    /// Throws `ScenarioError` if several lines match, as where the tool was run twice.
    void requireOne(const char* pattern) const;

private:
    std::string m_file;
    std::vector<std::string> m_lines;
};

/// As "48ms", "1m2.5s" or, with no unit, in seconds. 0 if it is none.
double secondsIn(std::string_view text);

}  // namespace poolscope
