#include "poolscope/pool/policy.h"

namespace poolscope::policy {
namespace {

template <class Handler>
class NamedPolicy final : public Policy {
public:
    NamedPolicy(std::string_view name, Handler handler) : m_name(name), m_handler(std::move(handler)) {}
    std::string_view name() const override { return m_name; }
    void handle(Refusal& refusal) override { m_handler(refusal); }

private:
    std::string_view m_name;
    Handler m_handler;
};

template <class Handler>
PolicyPtr named(std::string_view name, Handler handler) {
    return std::make_shared<NamedPolicy<Handler>>(name, std::move(handler));
}

}  // namespace

PolicyPtr abort() {
    return named("abort", [](Refusal& refusal) { refusal.reject(); });
}

PolicyPtr discard() {
    return named("discard", [](Refusal& refusal) { refusal.discard(); });
}

PolicyPtr discardOldest() {
    return named("discard-oldest", [](Refusal& refusal) {
        if (refusal.poolIsShutDown()) {
            refusal.discard();
            return;
        }
        while (refusal.evictHead()) {
            if (refusal.tryAdmit()) return;
        }
        refusal.tryAdmit();  // On real threads, the workers may have emptied the queue meanwhile.
    });
}

PolicyPtr callerRuns() {
    return named("caller-runs", [](Refusal& refusal) {
        if (refusal.poolIsShutDown()) {
            refusal.discard();
        } else {
            refusal.runHere();
        }
    });
}

PolicyPtr compensate(int capacity, Span redeliverEvery) {
    if (redeliverEvery <= Span{}) throw std::invalid_argument("redeliverEvery must be above 0");
    return named("compensate", [=](Refusal& refusal) { refusal.defer(capacity, redeliverEvery); });
}

PolicyPtr block(Span timeout) {
    return named("block", [=](Refusal& refusal) { refusal.waitForRoom(timeout); });
}

PolicyPtr retry(int attempts, Span backoff) {
    return named("retry", [=](Refusal& refusal) {
        Span pause = backoff;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            if (!refusal.backOff(pause) || refusal.tryAdmit()) return;
            pause = after(pause, pause);
        }
    });
}

PolicyPtr newThread(int limit) {
    return named("new-thread", [=](Refusal& refusal) { refusal.runOnNewThread(limit); });
}

}  // namespace poolscope::policy
