#include "poolscope/evidence/java_parts.h"

#include "poolscope/scenario/names.h"

namespace poolscope::evidence {
namespace {

/// Returns the body of a class in the text, or else an empty range.
Range classBody(const SourceCode& code, std::string_view name) {
    for (const int token : code.all("class")) {
        if (code[token + 1] != name) continue;
        if (const auto brace = code.find({token, code.size()}, "{")) return {token, code.partnerOf(*brace)};
    }
    return {};
}

/// Guesses the policy from a custom handler's code. Most such handlers wait for a slot.
std::optional<PolicySpec> policyDoneBy(const JavaValues& java, Range code) {
    for (int token = code.begin; token < code.end; ++token) {
        const std::optional<Call> call = java.code[token - 1] == "." ? java.code.callAt(token) : std::nullopt;
        if (!call) continue;
        if (call->name == "put" && call->arguments.size() == 1) return PolicySpec{PolicyKind::Block};
        if (call->name == "run" && call->arguments.empty()) return PolicySpec{PolicyKind::CallerRuns};
        if (call->name == "start" && java.code.find(code, "Thread")) return PolicySpec{PolicyKind::NewThread};
        if (call->name == "offer" && call->arguments.size() == 3) {
            const Span timeout = java.spanOf(call->arguments[1], call->arguments[2]).span.value_or(endless);
            return PolicySpec{.kind = PolicyKind::Block,
                              .timeout = timeout > limit::span ? endless : timeout};
        }
    }
    if (java.code.find(code, "throw")) return PolicySpec{};
    const bool isInSight = java.code.find(code, "->") || java.code.find(code, "rejectedExecution");
    const bool passesOn =
        java.code.find(code, "super") || java.code.find(code, "execute") || java.code.find(code, "submit");
    if (isInSight && !passesOn) return PolicySpec{PolicyKind::Discard};  // It only logs or counts.
    return std::nullopt;
}

}  // namespace

void takeQueue(FoundPool& pool, const JavaValues& java, Range queue) {
    const std::optional<Call> made = java.creation(queue);
    const std::string text = java.code.textOf(java.origin(queue));
    const std::string_view type = made ? made->name.substr(made->name.starts_with("new") ? 3 : 0) : "";
    const bool isKnown =
        isAnyOf(type, {"ArrayBlockingQueue", "LinkedBlockingQueue", "LinkedBlockingDeque", "TaskQueue"});
    Given capacity = made && !made->arguments.empty() ? java.valueOf(made->arguments.front()) : Given{};
    if (capacity.text.empty() || !capacity.unknown()) capacity.text = text;

    if (type == "SynchronousQueue") {
        pool.take(Key::Queue, {.number = 0, .text = text});
    } else if (type == "PriorityBlockingQueue") {
        pool.set(Key::Queue, unbounded,
                 {Provenance::Read,
                  {POOLSCOPE_WORDING("Phrase",
                                     "a PriorityBlockingQueue is unbounded, whatever size it starts with")}});
        pool.take(Key::Order, {.number = static_cast<int>(Order::Priority), .text = text});
    } else if (made && type == "BlockingArrayQueue") {
        // Jetty's grows without limit, unless it is given only a capacity, or a third number.
        Given most = made->arguments.size() % 2 == 1 ? java.valueOf(made->arguments.back())
                                                     : Given{.number = unbounded};
        most.text = text;
        pool.take(Key::Queue, most);
    } else if (made && (type == "LinkedTransferQueue" || (isKnown && made->arguments.empty()))) {
        pool.take(Key::Queue, {.number = unbounded, .text = text});
    } else if (isKnown && capacity.number && *capacity.number <= 0) {
        pool.take(Key::Queue, meaning(capacity, -1));  // Only a SynchronousQueue may have no slots.
    } else {
        if (!isKnown) capacity.doubt = {POOLSCOPE_WORDING("Phrase", "inferred from %1"), {text}};
        pool.take(Key::Queue, capacity);
    }
    if (type == "TaskQueue")
        pool.take(Key::Growth, {.number = static_cast<int>(Growth::ThreadsFirst), .text = text});
    if (!made || made->body.size() == 0) return;
    if (java.code.find(made->body, "offerFirst")) {
        pool.take(Key::Order, {.number = static_cast<int>(Order::Lifo), .text = "offerFirst"});
    } else if (java.code.find(made->body, "offer")) {
        pool.bases[Key::Growth] = guessBecause(
            POOLSCOPE_WORDING("Phrase", "the queue overrides offer, which may change when threads start"));
    }
}

void takeHandler(FoundPool& pool, const JavaValues& java, Range handler) {
    const std::optional<Call> made = java.creation(handler);
    const Range origin = java.origin(handler);
    const std::string text = java.code.textOf(origin);
    const std::optional<PolicyKind> kind =
        made && made->name.ends_with("Policy") ? named<PolicyKind>(made->name) : std::nullopt;
    pool.policies = {PolicySpec{kind.value_or(PolicyKind::Abort)}};
    if (kind && made->body.size() == 0) {
        pool.bases[Key::Policy] = basisOf({.text = text});
        return;
    }
    const Range own = made && made->body.size() == 0 && !java.code.find(origin, "->")
                          ? classBody(java.code, made->name)
                          : origin;
    if (const std::optional<PolicySpec> done = policyDoneBy(java, own); done && !kind)
        pool.policies = {*done};
    pool.bases[Key::Policy] = guessBecause(POOLSCOPE_WORDING("Phrase", "a handler of your own: %1"), {text});
}

bool isThreadFactory(const JavaValues& java, Range argument) {
    const SourceCode& code = java.code;
    const Range origin = java.origin(argument);
    const std::optional<Call> made = java.creation(argument);
    if (const auto arrow = code.find(origin, "->"); arrow && !made)
        return !code.find({origin.begin, *arrow}, ",");
    const Variable* variable =
        code.isWord(argument.end - 1) ? java.names.variableAt(argument.end - 1) : nullptr;
    const std::string names =
        bareName(std::string(variable != nullptr ? code[variable->declaredAt - 1] : "") +
                 code.textOf(argument) + code.textOf(origin));
    return contains(names, "factory") || (code.find(origin, "Thread") && !contains(names, "reject"));
}

}  // namespace poolscope::evidence
