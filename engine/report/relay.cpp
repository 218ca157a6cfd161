#include "poolscope/report/relay.h"

#include <system_error>
#include <thread>
#include <utility>

#include "poolscope/runtime/scope_exit.h"

namespace poolscope {
namespace {

/// Enough to make up for waking the helper, and few enough to stay in the cache that cores share.
constexpr std::size_t eventsInParcel = 32768;

}  // namespace

Relay::Relay(EventSink sink)
    : m_sink(std::move(sink)), m_hasHelper(std::thread::hardware_concurrency() > 1) {}

void Relay::add(const Batch& batch) {
    if (!m_hasHelper || !batch.announced.empty()) {
        finish();
        m_sink(batch);
        return;
    }
    m_filling.events.insert(m_filling.events.end(), batch.events.data(),
                            batch.events.data() + batch.events.size());
    m_filling.batchSizes.push_back(batch.events.size());
    if (m_filling.events.size() >= eventsInParcel) send();
}

void Relay::finish() {
    awaitSent();
    deliver(m_filling);
}

void Relay::send() {
    awaitSent();
    std::swap(m_filling, m_sent);
    try {
        m_delivered = m_helper.submit([this] { deliver(m_sent); });
    } catch (const std::system_error&) {  // the system has no thread for it
        m_hasHelper = false;
        deliver(m_sent);
    }
}

void Relay::awaitSent() {
    if (const auto delivered = std::exchange(m_delivered, std::nullopt)) delivered->get();
}

void Relay::deliver(Parcel& parcel) {
    const ScopeExit empty([&parcel] {
        parcel.events.clear();
        parcel.batchSizes.clear();
    });
    std::span<const Event> rest(parcel.events.data(), parcel.events.size());
    for (const std::size_t size : parcel.batchSizes) {
        m_sink({.events = rest.first(size)});
        rest = rest.subspan(size);
    }
}

}  // namespace poolscope
