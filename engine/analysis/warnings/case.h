#pragma once

#include <algorithm>

#include "poolscope/analysis/examiner.h"
#include "poolscope/analysis/warning.h"

namespace poolscope::rule {

enum class Scope : std::uint8_t { WholeRun, Stretch, Live };

/// The part of a run that a rule judges: from `earlier` until `now`.
struct Case {
    const Examiner& examiner;
    const Setup& setup;
    const Evidence& now;
    const Evidence& earlier;
    PoolCondition condition;
    Scope scope = Scope::WholeRun;
    bool fallsBehind = false;

    template <class Number>
    Number grew(Number Evidence::* total) const {
        return now.*total - earlier.*total;
    }
    std::int64_t grew(std::int64_t Tally::* total) const { return now.tally.*total - earlier.tally.*total; }
    std::int64_t grew(Fate fate) const { return now.tally.total(fate) - earlier.tally.total(fate); }

    double seconds() const { return std::max(toSeconds(now.at - earlier.at), 1e-9); }
    double mean(double Evidence::* sum) const { return grew(sum) / seconds(); }
    /// A worker on its way back to the queue cannot take a task either.
    double busyShare() const {
        const double lagging = static_cast<double>(grew(Fate::Completed)) * toSeconds(setup.pool.workerLag);
        return std::min(
            (grew(&Evidence::workersBusy) + lagging) / std::max(grew(&Evidence::workersUsable), 1e-9), 1.0);
    }

    /// Over 1 % was lost, and this many are a good part of that.
    bool losesBy(std::int64_t count) const {
        const std::int64_t lost = grew(&Tally::lost);
        return count > 0 && lost * 100 > grew(&Tally::submitted) && count * 5 >= lost;
    }

    /// Workers hung, and nothing was set to end that.
    bool hung() const;

    /// The load fits the connections, but a stall or a hang kept them from coming back.
    bool connectionsWereHeldUp() const;

    /// Tasks that need several connections each gave up waiting for the next one.
    bool lockedEachOther() const;
    /// The latest mix of tasks, as heavy as it was on average.
    Demand meanDemand() const { return now.demand.scaledTo(mean(&Evidence::workersNeeded)); }
};

/// What a rule has to say. Its row of the table adds the code and the title.
struct Finding {
    Phrase text;
    std::optional<Remedy> remedy;
};

using Found = std::optional<Finding>;

// Figures as messages have them.
std::string text(std::integral auto count) {
    return std::to_string(count);
}
std::string text(double number);
std::string text(Span span);

}  // namespace poolscope::rule
