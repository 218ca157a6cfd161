#include "parsers.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <random>

#include "poolscope/exchange/import.h"
#include "poolscope/exchange/import_report.h"
#include "poolscope/lesson/lesson_file.h"
#include "poolscope/picture/png_text.h"
#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/reader.h"
#include "poolscope/scenario/traces.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/study/axis.h"
#include "poolscope/study/goal.h"
#include "poolscope/text/problem.h"
#include "poolscope/text/span_text.h"

namespace poolscope::test {
namespace {

void require(bool holds, const char* claim) {
    if (!holds) throw std::logic_error(std::string("it is not so that ") + claim);
}

std::optional<Scenario> readBack(const std::string& written) {
    try {
        return readScenario(written, {.withTraces = false});
    } catch (const ScenarioError&) {
        return std::nullopt;
    }
}

void requireSavable(const Scenario& scenario) {
    const std::string written = writeScenario(scenario);
    const std::optional<Scenario> again = readBack(written);
    require(again && writeScenario(*again) == written, "a saved scenario opens as it was");
}

void feedSpan(std::string_view text) {
    if (const auto span = parseSpan(text); span && *span != endless)
        require(parseSpan(formatSpan(*span)) == span, "a span is read as it was written");
}

void feedOverride(std::string_view text) {
    requireSavable(
        readScenario(scenarioText("stuck-workers"), {.overrides = {std::string(text)}, .withTraces = false}));
}

void feedImport(std::string_view text) {
    const exchange::FoundPools pools = exchange::findPools(text);
    for (std::size_t chosen = 0; chosen < std::min<std::size_t>(pools.size(), 4); ++chosen) {
        require(readBack(exchange::annotatedScenario({pools}, chosen)).has_value(), "an imported pool opens");
        exchange::importJson({pools}, chosen);
    }
}

/// All but the running, which a lesson may rightly ask to be long.
void feedLesson(std::string_view text) {
    isLesson(text);
    const std::vector<Parameter> parameters = readParameters(text);
    filledIn(std::string(text), variantFor(parameters, text));
}

void feedTrace(std::string_view text) {
    static const std::filesystem::path file = std::filesystem::temp_directory_path() /
                                              ("poolscope-trace-" + std::to_string(std::random_device()()));
    std::ofstream(file, std::ios::binary) << text;
    const std::shared_ptr<void> removal(nullptr, [](void* /*nothing*/) { std::filesystem::remove(file); });
    const auto trace = readTrace(file, static_cast<Server>(text.size() % 4));
    require(std::ranges::is_sorted(trace->requests, {}, &Request::at), "requests are in order");
}

}  // namespace

void feedParser(std::string_view name, std::string_view bytes) {
    static const std::map<std::string_view, void (*)(std::string_view)> parsers{
        {"goal", [](std::string_view text) { formatGoal(parseGoal(text)); }},
        {"import", feedImport},
        {"lesson", feedLesson},
        {"override", feedOverride},
        {"png",
         [](std::string_view png) {
             if (isPng(png)) scenarioInPng(png);
         }},
        {"range", [](std::string_view text) { parseAxis(text); }},
        {"scenario",
         [](std::string_view text) { requireSavable(readScenario(text, {.withTraces = false})); }},
        {"span", feedSpan},
        {"trace", feedTrace},
    };
    try {
        parsers.at(name)(bytes);
    } catch (const ScenarioError&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer.
    } catch (const InputError&) {     // NOLINT(bugprone-empty-catch)
    }
}

}  // namespace poolscope::test
