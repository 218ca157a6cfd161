#include "poolscope/ui/load/source_editor.h"

#include <QVBoxLayout>

#include "poolscope/scenario/edits.h"
#include "poolscope/ui/controls/field.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

using namespace std::chrono_literals;

std::optional<double> when(bool applies, double value) {
    return applies ? std::optional(value) : std::nullopt;
}

bool hasRate(const Load& load) {
    return load.pace == Pace::Rate || load.pace == Pace::Every;
}

}  // namespace

SourceEditor::SourceEditor(Scenario& scenario) : m_scenario(scenario), m_column(new QVBoxLayout(this)) {
    setProperty("role", "clear");
    m_column->setContentsMargins(0, 0, 8, 0);
    m_column->setSpacing(7);
    addPace();
    addWork();
    addPattern();
    m_column->addStretch();
}

void SourceEditor::add(Field* field, std::function<std::optional<double>(const Load&)> value,
                       const std::function<void(SourceEntry&, double)>& set) {
    m_column->addWidget(field);
    m_lines.push_back({field, std::move(value)});
    connect(field, &Field::edited, this, [this, set](double chosen) {
        set(m_scenario.sources[m_source], chosen);
        emit edited();
    });
}

void SourceEditor::addPace() {
    add(
        makeChoiceField("load_pace", Words::tr("Tasks arrive"),
                        {Words::tr("At a fixed gap"), Words::tr("At random"), Words::tr("In a closed loop")}),
        [](const Load& load) { return when(!load.trace, static_cast<int>(load.pace)); },
        [this](SourceEntry& /*source*/, double pace) {
            setPace(m_scenario, m_source, static_cast<Pace>(countFrom(pace)));
        });
    add(
        makeSliderField("load_rate", Words::tr("Arrivals"), rateScale()),
        [](const Load& load) { return when(hasRate(load), load.rate); },
        [this](SourceEntry& /*source*/, double rate) {
            beginWith(m_scenario,
                      {.source = initialSetup(m_scenario).sources[m_source].name, .load = {.rate = rate}});
        });
    add(
        makeSliderField("load_think", Words::tr("Think time"), spanScale({10ms, 1min})),
        [](const Load& load) { return when(load.pace == Pace::Think, valueOf(load.think.mean())); },
        [](SourceEntry& source, double think) {
            source.load.think = Distribution{Shape::Exponential, spanFrom(think)};
        });
    add(
        makeSliderField("load_speed", Words::tr("Replay speed"), factorScale(1 / limit::factor)),
        [](const Load& load) { return load.trace ? std::optional(load.trace->speed) : std::nullopt; },
        [](SourceEntry& source, double speed) {
            if (source.trace) source.trace->speed = speed;
        });
    add(
        makeSliderField("load_callers", Words::tr("Callers"), countScale({1, 200})),
        [](const Load& load) { return load.callers; },
        [](SourceEntry& source, double callers) { source.load.callers = countFrom(callers); });
}

/// p99 follows p50 up, and p50 follows p99 down.
void SourceEditor::addWork() {
    const auto present = [](const SourceEntry& source) {
        return source.load.task.work.value_or(Distribution{});
    };
    add(
        makeSliderField("load_p50", Words::tr("Work, p50"), spanScale({1ms, 1min})),
        [](const Load& load) { return when(!load.workIsTraced, valueOf(load.traits.work.p50())); },
        [present](SourceEntry& source, double p50) {
            source.load.task.work =
                Distribution::withPercentiles(spanFrom(p50), std::min(present(source).p99(), limit::span));
        });
    add(
        makeSliderField("load_p99", Words::tr("Work, p99"), spanScale({1ms, 1min})),
        [](const Load& load) { return when(!load.workIsTraced, valueOf(load.traits.work.p99())); },
        [present](SourceEntry& source, double p99) {
            source.load.task.work =
                Distribution::withPercentiles(std::min(present(source).p50(), spanFrom(p99)), spanFrom(p99));
        });
}

void SourceEditor::addPattern() {
    add(
        makeChoiceField(
            "load_pattern", Words::tr("Over time"),
            {Words::tr("Steady"), Words::tr("A spike"), Words::tr("A ramp"), Words::tr("A wave")}),
        [](const Load& load) {
            return when(hasRate(load), load.pattern ? static_cast<int>(load.pattern->kind) + 1 : 0);
        },
        [](SourceEntry& source, double choice) {
            Pattern pattern = source.pattern.value_or(Pattern{.at = 10s, .length = 20s});
            pattern.kind = static_cast<PatternKind>(std::max(countFrom(choice) - 1, 0));
            source.pattern = choice > 0 ? std::optional(pattern) : std::nullopt;
        });
    const auto addPart = [this](Field* field, auto Pattern::* part, auto toValue, auto fromValue) {
        add(
            field,
            [=](const Load& load) {
                return load.pattern ? std::optional<double>(toValue(*load.pattern.*part)) : std::nullopt;
            },
            [=](SourceEntry& source, double value) {
                if (source.pattern) *source.pattern.*part = fromValue(value);
            });
    };
    const auto spanValue = [](Span span) { return valueOf(span); };
    addPart(makeSliderField("load_peak", Words::tr("Peak"), factorScale(0)), &Pattern::peak, std::identity{},
            std::identity{});
    addPart(makeSliderField("load_at", Words::tr("Begins at"), spanScale({1s, 10min, true})), &Pattern::at,
            spanValue, spanFrom);
    addPart(makeSliderField("load_length", Words::tr("Takes"), spanScale({1s, 10min})), &Pattern::length,
            spanValue, [](double value) { return std::max<Span>(spanFrom(value), 1s); });
}

void SourceEditor::display(std::size_t source) {
    m_source = source;
    const Load load = initialSetup(m_scenario).sources.at(source);
    for (const Line& line : m_lines) {
        const std::optional<double> value = line.value(load);
        line.field->setVisible(value.has_value());
        if (value) line.field->display(*value);
    }
}

}  // namespace poolscope::ui
