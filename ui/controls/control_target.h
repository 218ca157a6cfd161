#pragma once

#include <vector>

#include "poolscope/play/playback.h"
#include "poolscope/ui/controls/settings.h"

// A setting knows one pool, one set of connections and one source. These bring it to any part of a system.

namespace poolscope::ui {

/// The part of a setup that some controls are for.
class ControlTarget {
public:
    /// `visit` is among the sources and their calls. With `noSet`, it takes the connections that go with the
    /// rest.
    ControlTarget(const Setup& whole, PoolId pool, std::size_t visit, SetId set = noSet);

    Subject subject() const { return {m_seen, m_visit}; }
    SetId set() const { return m_set; }

    /// Has a change that was made for the subject name its pool, its connections and its call.
    Change addressed(Change change, bool forAllSources = false) const;

private:
    Load m_visit;
    SetId m_set;
    Setup m_seen;
    bool m_namesPool;
};

/// Of the pool in focus, and the first load that comes to it.
ControlTarget controlTargetOf(const Playback& playback);

/// The first of the sources and calls that comes to this pool.
std::size_t firstVisitTo(const Setup& setup, PoolId pool);

/// "checkout", or "checkout › orders".
QString visitName(const Setup& setup, const Load& visit);

/// A setting that two setups of one system have different values for.
struct Alteration {
    const char* name = "";  // as the setting's, or "policy"
    QString where;          // empty where there is only one of its kind
    QString label;
    QString markLabel;
    QString from;
    QString to;
};

std::vector<Alteration> alterationsBetween(const Setup& before, const Setup& after);

}  // namespace poolscope::ui
