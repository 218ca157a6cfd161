#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "poolscope/analysis/diagnosis.h"
#include "poolscope/analysis/history.h"
#include "poolscope/analysis/lanes.h"
#include "poolscope/analysis/statistics.h"
#include "poolscope/analysis/task_log.h"

namespace poolscope {

/// What a chronicle keeps. Each fold has its cost, so a view asks only for those that it shows.
struct Folds {
    bool statistics = false;
    Span sampleEvery = endless;
    bool tasks = false;

    bool moments = false;  // The fields below need this one too.
    std::size_t eventsToRewind = 0;
    bool lanes = false;
    bool findings = false;
    Span chartsCover = Span{};  // Set this if the charts must reach further back than a moment's do.
};

struct AppliedChange {
    Instant at{};
    const Change* change = nullptr;
};

/// The one owner of every fold over a stream, of rewinding, and of which moment is shown. All that it gives
/// out is of that one moment.
class Chronicle {
public:
    Chronicle(const Scenario& scenario, const Folds& folds);
    Chronicle(const Chronicle&) = delete;
    Chronicle& operator=(const Chronicle&) = delete;

    void add(const Batch& batch);
    EventSink sink() { return std::bind_front(&Chronicle::add, this); }

    /// Notes that the stream has no more events up to `now`.
    void advanceTo(Instant now);

    /// The observer sees each event just before the shown moment does, once for each pool that sees it.
    void observeWith(Observer observer) { m_observer = std::move(observer); }

    /// Shows an earlier moment. Given the live moment or a later one, it follows the live run again.
    void rewindTo(Instant instant);
    /// Shows the moment at this position. The observer sees the events that lead there from `from`.
    void stepTo(Position position, Position from);
    bool rewound() const { return m_rewound.has_value(); }

    const Moment& shown() const { return m_rewound ? *m_rewound : m_history.live(); }
    std::vector<Warning> findings() const;

    const History& history() const { return m_history; }
    /// Puts one pool of a system on the stage. With `whole`, the figures and the charts are from end to end.
    void focusOn(NodeId pool, bool whole);
    NodeId focus() const { return m_focus; }
    bool showsWhole() const { return m_whole; }

    /// These return the shown moment's frame for the pool on the stage, and the one that gives the figures.
    const PoolFrame& staged() const { return shown().of(m_focus); }
    const PoolFrame& figured() const { return shown().of(m_whole ? noNode : m_focus); }

    const Lanes& lanes() const { return m_lanes[m_focus]; }

    /// Returns the earliest moment that the lanes still have.
    Instant lanesReach() const { return m_lanesReach; }
    const Trend& charted() const { return m_folds.chartsCover > Span{} ? m_charted : figured().trend; }
    const std::vector<AppliedChange>& changes() const { return m_changes; }

    // These two are of the whole run, and need `Folds::statistics`.
    Statistics& statistics() { return m_diagnoses->statistics; }
    std::vector<Warning> warnings(bool cutShort = false) const {
        return m_diagnoses->ofRun.conclude(m_diagnoses->statistics, cutShort);
    }
    TaskLog& tasks() { return m_tasks; }

    /// What has changed since `takeNews` was last called.
    struct News {
        bool setup = false;
        bool findings = false;
        bool followedTask = false;
        bool refusal = false;
    };
    News takeNews() { return std::exchange(m_news, {}); }
    void follow(TaskId task) { m_followed = task; }

private:
    struct Findings {
        Instant since{};
        std::vector<Warning> warnings;
    };

    struct Diagnoses {
        Diagnoses(const Scenario& scenario, const Folds& folds)
            : statistics(scenario, folds.sampleEvery, folds.findings) {}

        Statistics statistics;
        RunDiagnosis ofRun{statistics};
        LiveDiagnosis live{statistics};
    };

    void addSeen(const Event& seen);
    void addToMoments(const Event& event);
    void lookForFindings();
    void forgetOldLanes(Instant now);

    Folds m_folds;
    Catalogue m_catalogue;
    std::unique_ptr<Diagnoses> m_diagnoses;
    TaskLog m_tasks;

    History m_history;
    std::optional<Moment> m_rewound;
    std::vector<AppliedChange> m_changes;
    Trend m_charted;
    NodeId m_focus = 0;
    bool m_whole;
    std::vector<Lanes> m_lanes;  // Each pool has its own.
    Instant m_lanesReach{};
    /// This has the tasks submitted by each moment that is still in the lanes.
    std::deque<std::pair<Instant, std::int64_t>> m_submitted;
    std::deque<Findings> m_findings{Findings{}};

    Observer m_observer;
    TaskId m_followed = noTask;
    News m_news;
};

}  // namespace poolscope
