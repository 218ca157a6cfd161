#pragma once

#include <vector>

#include "poolscope/scenario/system.h"

// A system, as each of its pools meets it.

namespace poolscope {

/// A load for each source, followed by one for each of its calls, at any depth.
std::vector<Load> visitsOf(const Setup& setup);

/// How long these calls keep their caller on average, if nothing has to queue.
Span timeIn(const Calls& calls);

/// How many of a set's connections the sources would keep lent at their set rates, if nothing had to queue.
double connectionsNeeded(const Setup& setup, SetId set);

/// The setup with this pool and this set in the place of the first. `noSet` leaves it none.
Setup focusedOn(const Setup& setup, PoolId pool, SetId set);

/// The first set of connections that the tasks of this pool borrow from, or `noSet`.
SetId mainSetOf(const Setup& setup, PoolId pool);

/// The same, by the scenario's `[[task]]` entries too.
SetId mainSetOf(const Scenario& scenario, PoolId pool);

/// Visits each of these calls at any depth, with the pool whose thread makes it.
void forEachCallFrom(PoolId pool, const Calls& calls, auto&& visit) {
    for (const Call& call : calls) {
        visit(pool, call);
        forEachCallFrom(call.isStep() ? pool : call.pool, call.calls, visit);
    }
}

}  // namespace poolscope
