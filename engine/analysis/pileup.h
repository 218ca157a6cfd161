#pragma once

#include <array>
#include <span>
#include <vector>

#include "poolscope/analysis/evidence.h"

namespace poolscope {

/// How the tasks that wait piled up, in the time during which tasks kept arriving. All zero for a mere burst.
struct Pileup {
    std::array<double, 8> waiting{};  // the mean in each eighth of the arrivals
    double arrivals = 0;
    bool overloaded = false;  // at the end, whether or not it sheds some
    double unshedLoad = 0;    // at the end: the work offered over what the pool can do, unless it sheds some
};

/// In these runs of one pool, the waiting tasks grow at the end by more than chance would let them, or they
/// must, since more work is offered than can be done.
bool fallsBehind(std::span<const Pileup> runs);

/// Looks at a run at evenly spaced arrivals: ever fewer of them, as there come to be more.
class PileupWatch {
public:
    void noteArrival(const Evidence& before) {
        if ((++m_arrivals & (m_stride - 1)) == 0) look(before);
    }

    Pileup pileup(const Evidence& atEnd, Span duration) const;

private:
    struct Look {
        Instant at{};
        double waiting = 0;
        std::int64_t shed = 0;
        double needed = 0;
        double usable = 0;
        double overloadedFor = 0;
    };

    [[gnu::noinline]] void look(const Evidence& seen);
    bool isBurst(const Evidence& atEnd, Span duration) const;

    std::vector<Look> m_looks;
    std::int64_t m_arrivals = 0;
    std::int64_t m_stride = 1;
};

}  // namespace poolscope
