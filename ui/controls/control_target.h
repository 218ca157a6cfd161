#pragma once

#include <vector>

#include "poolscope/play/playback.h"
#include "poolscope/ui/controls/settings.h"

namespace poolscope::ui {

/// The part of a setup that some controls are for.
class ControlTarget {
public:
    /// `visit` is among the sources and their calls. With `noNode`, it takes the resource that goes with the
    /// rest.
    ControlTarget(const Setup& whole, NodeId pool, std::size_t visit, NodeId resource = noNode);

    Subject subject() const { return {m_setup, m_visit, m_pool, m_resource}; }

    /// Has a change that was made for the subject name its pool, its connections and its call.
    Change addressed(Change change, bool forAllSources = false) const;

private:
    Setup m_setup;
    Load m_visit;
    NodeId m_pool;
    NodeId m_resource = noNode;
};

/// Of the pool in focus, and the first load that comes to it.
ControlTarget controlTargetOf(const Playback& playback);

/// The first of the sources and calls that comes to this pool.
std::size_t firstVisitTo(const Setup& setup, NodeId pool);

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
