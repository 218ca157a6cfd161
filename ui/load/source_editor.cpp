#include "poolscope/ui/load/source_editor.h"

#include <QVBoxLayout>

#include "poolscope/files/traces.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/ui/controls/field.h"
#include "poolscope/ui/jobs/background_job.h"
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

/// A recording has the work itself, with no queueing to take out.
bool isOfLoadTest(const Load& load) {
    return load.workIsTraced && load.trace && load.trace->data->recording == nullptr;
}

void confirmWhatDiffers(Guesses& guessed, const SourceEntry& before, const SourceEntry& now) {
    if (before.load.rate != now.load.rate) confirm(guessed, guess::rate);
    if (before.load.task.work != now.load.task.work) confirm(guessed, guess::work);
    if (!before.trace || !now.trace) return;
    if (before.trace->reading.servedBy != now.trace->reading.servedBy) confirm(guessed, guess::servedBy);
    if (before.trace->reading.beforeConnection != now.trace->reading.beforeConnection)
        confirm(guessed, guess::beforeConnection);
}

/// Returns a scale on which zero means that `served_by` is not set.
Scale servedByScale() {
    Scale scale = countScale({0, 256});
    scale.show = [plain = scale.show](double count) {
        return count == 0 ? Words::tr("unknown") : plain(count);
    };
    scale.read = [plain = scale.read](const QString& text, double present) {
        return text.trimmed().isEmpty() || text == Words::tr("unknown") ? 0 : plain(text, present);
    };
    return scale;
}

}  // namespace

SourceEditor::SourceEditor(Scenario& scenario) : m_scenario(scenario), m_column(new QVBoxLayout(this)) {
    setProperty("role", "clear");
    m_column->setContentsMargins(0, 0, 8, 0);
    m_column->setSpacing(7);
    addPace();
    addTrace();
    addWork();
    addPattern();
    m_column->addStretch();
}

void SourceEditor::add(Field* field, std::function<std::optional<double>(const Load&)> value,
                       const std::function<void(SourceEntry&, double)>& set) {
    m_column->addWidget(field);
    m_lines.push_back({field, std::move(value)});
    connect(field, &Field::edited, this, [this, set](double chosen) {
        SourceEntry& source = m_scenario.sources[m_source];
        const SourceEntry before = source;
        set(source, chosen);
        try {
            if (source.trace != before.trace || !source.load.task.work) readTraceOf(source);
        } catch (const std::exception&) {
            source = before;
            emit failed(currentFailure());
            return;
        }
        confirmWhatDiffers(m_scenario.guessed, before, source);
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

void SourceEditor::addTrace() {
    Field* servedBy = makeSliderField("load_served_by", Words::tr("Served at once"), servedByScale());
    servedBy->setToolTip(plainTip(
        Words::tr("How many requests the old service could serve at once: its workers, or its connections if "
                  "those ran out. With that, its queueing is taken out of the durations.")));
    add(
        servedBy,
        [](const Load& load) {
            return when(isOfLoadTest(load), load.trace ? load.trace->reading.servedBy.value_or(0) : 0);
        },
        [](SourceEntry& source, double count) {
            if (source.trace)
                source.trace->reading.servedBy = count > 0 ? std::optional(countFrom(count)) : std::nullopt;
        });
    add(
        makeSliderField("load_lead", Words::tr("Before the connection"), spanScale({1ms, 10s, true})),
        [](const Load& load) {
            return when(isOfLoadTest(load) && load.traits.connections > 0, valueOf(load.lead()));
        },
        [](SourceEntry& source, double lead) {
            if (source.trace) source.trace->reading.beforeConnection = spanFrom(lead);
        });
    add(
        makeToggleField("load_own_work", Words::tr("Replace the trace's work")),
        [](const Load& load) { return when(load.trace.has_value(), load.workIsTraced ? 0 : 1); },
        [](SourceEntry& source, double own) {
            source.load.task.work =
                own != 0 && source.trace ? std::optional(likeTrace(*source.trace->data)) : std::nullopt;
        });
}

/// Adds the fields for the work. Raising p50 pushes p99 up, and lowering p99 pushes p50 down.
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
