#include <regex>

#include "commands.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/report/report.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/span_text.h"
#include "poolscope/ui/export/exporter.h"
#include "poolscope/ui/window/window_film.h"

namespace poolscope::app {
namespace {

using namespace std::chrono_literals;
using ui::Format;
using ui::View;

std::optional<Instant> momentIn(const std::optional<std::string>& text, const std::string& option) {
    if (!text) return std::nullopt;
    const Span span = *text == "0" ? Span{} : parseSpan(*text).value_or(endless);
    if (span > limit::span) throw BadInput(option + " must be a span with its unit, such as 12.5s");
    return span;
}

QSize sizeIn(const std::string& text) {
    std::smatch parts;
    if (text.size() > 20 ||
        !std::regex_match(text, parts, std::regex(R"((\d{1,6}) ?(?:[xX*]|×) ?(\d{1,6}))")))
        throw BadInput("--size must be a width and a height, as in 1280x720");
    return {std::stoi(parts[1]), std::stoi(parts[2])};
}

View viewFor(const RenderArguments& arguments, const std::vector<Axis>& axes, Format format) {
    const std::size_t pools = combinationsOf(axes).size();
    const bool fewOfOneKey = pools > 1 && pools <= ui::mostContenders && axes.size() != 2;
    const std::optional<View> view = foldedName(arguments.view) == "compare"
                                         ? std::optional(fewOfOneKey ? View::SideBySide : View::Sweep)
                                         : named<View>(arguments.view);
    if (!view)
        throw BadInput(
            "--view must be overview, map, stage, charts, timeline, figures, decision, compare, "
            "side-by-side, sweep or "
            "window");
    const bool compares = ui::compares(*view);
    if (compares && axes.empty()) throw BadInput("--view " + arguments.view + " needs --vary");
    if (!axes.empty() && format != Format::Html && (!compares || !ui::isDrawn(format)))
        throw BadInput("--vary needs a picture with --view compare, or an .html file");
    if (format == Format::Html) return View::Overview;
    if (view == View::Sweep && axes.size() > 2) throw BadInput("a picture can show one varied key or two");
    return *view;
}

NodeId poolNamed(const std::optional<std::string>& name, const Scenario& scenario) {
    if (!name) return noNode;
    const std::optional<NodeId> pool = findPool(initialSetup(scenario), *name);
    if (!pool) throw BadInput("--pool is " + printable(*name) + ", but no pool has that name");
    return *pool;
}

/// Sets the order's times. By default it shows the moment that the scenario names, or else its end.
void chooseTimes(ui::ExportOrder& order, const RenderArguments& arguments) {
    constexpr Span usualAnimation = 10s;
    const std::optional<Instant> from = momentIn(arguments.from, "--from");
    const std::optional<Instant> to = momentIn(arguments.to, "--to");
    std::optional<Instant> at = to ? to : momentIn(arguments.at, "--at");
    if ((from || to) && order.format != Format::Gif)
        throw BadInput("--from and --to are for a .gif file. Use --at");
    if (!at && !from) at = order.scenario.moment;
    if (isAsRecorded(order.scenario)) order.scenario.duration = recordingIn(order.scenario)->length;
    if (const Instant begins = from.value_or(0s); !at && order.format == Format::Gif)
        at = std::min(begins + usualAnimation, begins < order.scenario.duration
                                                   ? std::max<Instant>(order.scenario.duration, begins + 1s)
                                                   : endless);
    if (!at && order.scenario.duration != endless) at = order.scenario.duration;
    if (!at) requireEnd(order.scenario);
    order.at = at ? *at : runScenario(order.scenario).ended;
    order.from = from.value_or(std::max(order.at - usualAnimation, Instant{}));
    order.scenario.moment.reset();
}

void addComparison(ui::ExportOrder& order, const RenderArguments& arguments, const std::vector<Axis>& axes,
                   ProgressBar& bar) {
    const std::size_t pools = combinationsOf(axes).size();
    const bool inReview = order.format == Format::Html && !axes.empty();
    if (order.view == View::SideBySide ||
        (inReview && axes.size() == 1 && pools > 1 && pools <= ui::mostContenders))
        order.contenders = ui::contendersFor(order.scenario, axes);
    const std::optional<std::size_t> metric = findName(shortMetricNames, arguments.metric.value_or("lost"));
    if (!metric)
        throw BadInput("--metric must be lost, throughput, goodput, p50, p95, p99, caller-ran or timed-out");
    if (order.view != View::Sweep && !inReview) return;
    Scenario scenario = order.scenario;
    if (scenario.duration == endless && arguments.at) scenario.duration = order.at;
    const Comparison comparison = compare(scenario, axes, arguments.study.effort(bar));
    order.sweep = {.scenario = scenario,
                   .axes = axes,
                   .runs = comparison.runs,
                   .notes = comparison.notes,
                   .metric = arguments.metric ? std::optional(static_cast<Metric>(*metric)) : std::nullopt};
    for (const Row& row : comparison.rows) order.sweep.rows[row.set] = row;
}

/// The change under review is what `--set` does to the pools and the resources. A slide counts every key but
/// the seed and the duration.
ui::Proposal proposalOf(const StudyArguments& arguments, const ui::ExportOrder& order) {
    ScenarioArgument unchanged = arguments.scenario;
    std::erase_if(unchanged.overrides, [&order](const std::string& assignment) {
        const std::string table = foldedName(assignment.substr(0, assignment.find_first_of(".=")));
        if (order.view == View::Decision) return table != "seed" && table != "duration";
        return table == "pool" || named<ResourceKind>(table);
    });
    ui::Proposal proposal{order.scenario, order.scenario, arguments.aimsFor(order.scenario), arguments.runs};
    try {
        proposal.before = unchanged.load(false);
        proposal.before.moment.reset();
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch)
        // The file is not a valid scenario without those overrides, so there is no earlier one to compare.
    }
    if (lengthOfLoad(order.scenario) == endless)
        proposal.before.duration = proposal.proposed.duration = order.at;
    return proposal;
}

}  // namespace

int renderCommand(const RenderArguments& arguments) {
    const std::string extension = fromPath(toPath(arguments.out).extension());
    const std::optional<Format> format = named<Format>(extension.substr(extension.empty() ? 0 : 1));
    if (!format) throw BadInput("the name after -o must end in .png, .svg, .pdf, .gif, .html, .json or .csv");
    if (!arguments.study.goals.empty() && format != Format::Html)
        throw BadInput("--goal is for an .html file");
    const std::vector<Axis> axes = arguments.study.axes();
    ui::ExportOrder order{.scenario = arguments.study.scenario.load(false),
                          .openedFrom = arguments.study.scenario.file,
                          .view = viewFor(arguments, axes, *format),
                          .format = *format,
                          .scale = arguments.scale,
                          .look = {isSecond(arguments.theme, "light", "dark", "--theme"),
                                   isSecond(arguments.language, "en", "zh_CN", "--lang")},
                          .title = QString::fromStdString(arguments.title),
                          .filmWindow = ui::filmWindow};
    order.pool = poolNamed(arguments.pool, order.scenario);
    if (order.format == Format::Gif) order.size = ui::smallSize;
    if (order.view == View::Figures) order.size = {ui::documentSize.width(), 190};
    if (order.view == View::Window) order.size = {1440, 900};
    if (arguments.size) order.size = sizeIn(*arguments.size);

    ProgressBar bar;
    try {
        chooseTimes(order, arguments);
        ui::requirePossible(order);
        ui::requireExportable(arguments.out, order);
        addComparison(order, arguments, axes, bar);
        if (order.format == Format::Html || order.view == View::Decision) {
            ui::Proposal& proposal = order.proposal.emplace(proposalOf(arguments.study, order));
            proposal.showsWorstMoment =
                order.format == Format::Html || !(arguments.at || arguments.from || arguments.to);
        }
    } catch (const ScenarioError& error) {
        throw arguments.study.scenario.blame(error);
    }
    ui::exportWithoutDisplay(arguments.out, std::move(order), [&bar](double share) { bar.show(share); });
    return 0;
}

}  // namespace poolscope::app
