#include "poolscope/study/measure.h"

#include <algorithm>
#include <future>
#include <mutex>
#include <shared_mutex>
#include <thread>
#include <utility>

#include <fmt/ranges.h>

#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/study/trial.h"
#include "poolscope/text/phrase.h"

namespace poolscope {
namespace {

class Trials {
public:
    Trials(const std::vector<Combination>& combinations, const ScenarioMaker& make, const Effort& effort,
           IsEnough isEnough = {})
        : m_combinations(combinations),
          m_make(make),
          m_effort(effort),
          m_isEnough(std::move(isEnough)),
          m_total(std::ssize(combinations) * effort.runs),
          m_cells(combinations.size()),
          m_rows(combinations.size()) {}

    std::vector<Row> run() {
        const int wanted =
            m_effort.jobs > 0 ? m_effort.jobs : static_cast<int>(std::thread::hardware_concurrency());
        const int jobs = std::max(static_cast<int>(std::min<std::int64_t>(wanted, m_total)), 1);
        const std::stop_callback passOn(m_effort.stop, [this] { m_stop.request_stop(); });
        std::vector<std::future<void>> workers;
        while (std::ssize(workers) < jobs - 1)
            workers.push_back(std::async(std::launch::async, &Trials::work, this, jobs));
        work(jobs);
        for (std::future<void>& worker : workers) worker.get();
        if (m_effort.stop.stop_requested()) throw StudyStopped();
        return std::move(m_rows);
    }

private:
    struct Cell {
        // These are held only until the last is in. One that is still to come has no pools.
        std::vector<TrialResult> outcomes;
        std::size_t inOrder = 0;  // The first this many outcomes are in.
    };

    void work(int jobs) {
        for (std::int64_t trial = m_next++; trial < m_total && !m_stop.stop_requested(); trial = m_next++) {
            const std::int64_t cell = trial / m_effort.runs;
            const std::int64_t run = trial % m_effort.runs;
            Scenario scenario = m_make(m_combinations[cell]);
            const bool repeats = !isRandom(scenario);
            if (repeats && run > 0) continue;  // The first run stands for them all.
            scenario.seed = static_cast<std::int64_t>(static_cast<std::uint64_t>(scenario.seed) + run);
            if (std::optional<TrialResult> outcome = play(scenario, jobs))
                record(cell, run, std::move(*outcome), repeats);
        }
    }

    /// A process may have only so many stacks. A run that needs more than its share is run again alone.
    std::optional<TrialResult> play(const Scenario& scenario, int jobs) {
        {
            const std::shared_lock together(m_stacks);
            if (auto outcome =
                    runTrial(scenario, limit::virtualThreads / jobs, m_stop.get_token(), m_effort.bySource))
                return outcome;
        }
        if (m_stop.stop_requested()) return std::nullopt;
        const std::scoped_lock alone(m_stacks);
        return runTrial(scenario, limit::virtualThreads, m_stop.get_token(), m_effort.bySource);
    }

    void record(std::size_t index, std::size_t run, TrialResult outcome, bool repeats) {
        const std::scoped_lock lock(m_results);
        if (m_stop.stop_requested()) return;
        Cell& cell = m_cells[index];
        cell.outcomes.resize(repeats ? 1 : m_effort.runs);
        cell.outcomes[run] = std::move(outcome);
        // Runs count in the order of their seeds, whichever ended first, so the cores change nothing.
        while (cell.inOrder < cell.outcomes.size() && !cell.outcomes[cell.inOrder].pools.empty()) {
            const auto first = std::span(cell.outcomes).first(++cell.inOrder);
            const bool isLast = first.size() == cell.outcomes.size();
            const bool suffices = isLast || (m_isEnough && first.size() > 1 && m_isEnough(first));
            if (!suffices) continue;
            m_rows[index] = rowFrom(m_combinations[index], first);
            if (repeats) m_rows[index].runs = m_effort.runs;
            cell = {};
            if (m_effort.finished) m_effort.finished(m_rows[index]);
            if (!isLast) m_stop.request_stop();
        }
        m_done += repeats ? m_effort.runs : 1;
        if (m_effort.progress) m_effort.progress(static_cast<double>(m_done) / static_cast<double>(m_total));
    }

    const std::vector<Combination>& m_combinations;
    const ScenarioMaker& m_make;
    const Effort& m_effort;
    IsEnough m_isEnough;  // This is set only where there is one combination.
    std::stop_source m_stop;
    std::int64_t m_total;
    std::atomic<std::int64_t> m_next = 0;
    std::shared_mutex m_stacks;
    std::mutex m_results;  // This guards the members below.
    std::vector<Cell> m_cells;
    std::vector<Row> m_rows;
    std::int64_t m_done = 0;
};

}  // namespace

Effort effortFor(const Aims& aims, const Scenario& scenario, Effort effort) {
    const Setup setup = initialSetup(scenario);
    std::vector<std::string_view> names(setup.sources.size());
    std::ranges::transform(setup.sources, names.begin(), &Load::name);
    for (const Goal& goal : aims.goals) {
        if (goal.source.empty()) continue;
        effort.bySource = true;
        if (std::ranges::count(names, goal.source) == 0)
            throw InputError({POOLSCOPE_WORDING("Phrase", "the goal %1 names no source. The sources are: %2"),
                              {formatGoal(goal), fmt::format("{}", fmt::join(names, ", "))}});
    }
    return effort;
}

std::vector<Row> measure(const std::vector<Combination>& combinations, const ScenarioMaker& make,
                         const Effort& effort) {
    return Trials(combinations, make, effort).run();
}

Row measure(const Scenario& scenario, const Effort& effort) {
    return measureUntil({}, scenario, effort);
}

Row measureUntil(const IsEnough& isEnough, const Scenario& scenario, const Effort& effort) {
    const auto same = [&scenario](const Combination& /*none*/) { return scenario; };
    return Trials({Combination{}}, same, effort.unwatched(), isEnough).run().front();
}

Row measure(const Scenario& scenario, const Aims& aims, const Effort& effort) {
    Row row = measure(scenario, effort);
    if (const double headroom = aims.headroom.value_or(0); headroom > 0)
        row.underMoreLoad = {measure(withLoadScaled(scenario, 1 + headroom), effort)};
    return row;
}

}  // namespace poolscope
