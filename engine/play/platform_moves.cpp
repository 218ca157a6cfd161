#include "poolscope/play/platform_moves.h"

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/platform.h"

namespace poolscope {

namespace {

MachineKeys knownMachine(const Scenario& scenario) {
    const Recording* recording = recordingIn(scenario);
    const MachineKeys real = recording != nullptr ? machineOf(*recording) : MachineKeys{};
    const MachineKeys own = scenario.machine.value_or(real);
    return {own.cores && own.cores != unbounded ? own.cores : real.cores, own.java ? own.java : real.java,
            own.heapTasks};
}

}  // namespace

bool canMove(const Scenario& scenario, NodeId pool, PlatformMove move) {
    if (move == PlatformMove::VirtualThreads)
        return scenario.nodes.pool(pool).ofKind.kind != PoolKind::Virtual;
    const MachineKeys machine = knownMachine(scenario);
    return move == PlatformMove::Java25 ? machine.java != 25 : machine.cores != 1;
}

void makeMove(Scenario& scenario, NodeId pool, PlatformMove move) {
    Change change;
    MachineKeys machine = knownMachine(scenario);
    if (move == PlatformMove::VirtualThreads)
        change.pool = {.name = initialSetup(scenario).nodes.name(pool), .ofKind = {PoolKind::Virtual}};
    if (move == PlatformMove::Java25) machine.java = 25;
    if (move == PlatformMove::FewerCores) machine.cores = std::max(machine.cores.value_or(usualCores) / 2, 1);
    if (machine != MachineKeys{}) scenario.machine = machine;
    beginWith(scenario, change);
}

std::vector<Phrase> unknownsAfter(PlatformMove move, const Setup& setup) {
    if (move == PlatformMove::Java25 && !dependsOnJava(setup))
        return {{POOLSCOPE_WORDING("Phrase",
                                   "Nothing changes: these pools work the same way on JDK 17, 21 and 25.")}};
    if (move == PlatformMove::FewerCores && !computes(setup))
        return {{POOLSCOPE_WORDING(
            "Phrase",
            "How much of the work needs a core is not known, so all of it is taken for waiting. "
            "Fewer cores then change only what the JDK sizes by them. Set the CPU per task to see more.")}};
    return unknownsOfVirtualThreads(setup);
}

}  // namespace poolscope
