#include "poolscope/recording/outline.h"

#include "poolscope/text/limits.h"

namespace poolscope {

int Outline::sourceFor(int pool, const std::string& label) {
    std::vector<int>& known = m_sourcesOfPool[pool];
    for (const int source : known) {
        if (sources[source].label == label) return source;
    }
    sources.push_back({label, {{.name = m_names.take(label, "tasks"), .target = pool}}});
    return known.emplace_back(static_cast<int>(sources.size()) - 1);
}

std::optional<CallId> Outline::callFor(int source, CallId parent, bool isLoan, int target,
                                       const std::string& name) {
    constexpr std::size_t mostInTree = 100;  // A larger tree is of no use as a scenario.
    std::deque<CallFacts>& tree = sources[source].calls;
    for (const CallId child : tree[parent].children) {
        if (tree[child].isLoan == isLoan && tree[child].target == target) return child;
    }
    if (tree[parent].depth >= limit::callDepth || tree.size() > mostInTree) return std::nullopt;
    ++calls;
    tree.push_back(
        {sources[source].callNames.take(name, "call"), parent, tree[parent].depth + 1, isLoan, target});
    return tree[parent].children.emplace_back(static_cast<CallId>(tree.size() - 1));
}

}  // namespace poolscope
