#pragma once

#include <array>
#include <span>
#include <vector>

#include "poolscope/analysis/pool_totals.h"

namespace poolscope {

/// How waiting tasks piled up while tasks kept arriving. Every field is zero for a mere burst.
struct Pileup {
    std::array<double, 8> waiting{};  // This is the mean number waiting in each eighth of the arrivals.
    double arrivals = 0;
    bool overloaded = false;  // The pool is overloaded at the end, whether or not it sheds tasks.
    /// This is the work offered at the end over what the pool can do, or 0 if it sheds tasks.
    double unshedLoad = 0;
};

/// Tells whether, in these runs of one pool, the waiting tasks grow at the end by more than chance would let
/// them, or must grow, since more work is offered than can be done.
bool fallsBehind(std::span<const Pileup> runs);

/// Samples a run at evenly spaced arrivals. The spacing doubles as the run goes on, to bound the memory.
class PileupWatch {
public:
    void noteArrival(const PoolTotals& before) {
        if ((++m_arrivals & (m_stride - 1)) == 0) look(before);
    }

    Pileup pileup(const PoolTotals& atEnd, Span duration) const;

private:
    struct Look {
        Instant at{};
        double waiting = 0;
        std::int64_t shed = 0;
        double needed = 0;
        double usable = 0;
        double overloadedFor = 0;
    };

    [[gnu::noinline]] void look(const PoolTotals& seen);
    bool isBurst(const PoolTotals& atEnd, Span duration) const;
    bool caughtUpBeforeLastBatch(const PoolTotals& atEnd) const;

    std::vector<Look> m_looks;
    std::int64_t m_arrivals = 0;
    std::int64_t m_stride = 1;
};

}  // namespace poolscope
