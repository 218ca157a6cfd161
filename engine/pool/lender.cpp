#include "poolscope/pool/lender.h"

#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

Lender::Lender(Runtime& runtime, const ObjectPoolSettings& settings, PoolListener* listener)
    : m_runtime(runtime), m_listener(listener), m_mutex(runtime.threading()) {
    change(settings);
}

Lender::Loan Lender::borrow(Interrupts interrupts) {
    Thread& self = m_runtime.current();
    const Lock lock(m_mutex);
    if (canLend()) return lendTo(self);
    Loan loan = m_settings.whenExhausted == WhenExhausted::Block ? waitInLine(self, interrupts) : Loan{};
    if (loan.end != BorrowEnd::Lent) report(event::BorrowFailed{self.id});
    return loan;
}

void Lender::giveBack(int slot, std::shared_ptr<void> object) {
    const Lock lock(m_mutex);
    if (slot < m_settings.size) m_slots[slot] = std::move(object);  // Objects beyond `size` are not kept.
    m_freeSlots.push(slot);
    report(event::Returned{slot});
    serveWaiters();
}

void Lender::noteLeaked(int slot) {
    const Lock lock(m_mutex);
    report(event::Leaked{slot});
}

void Lender::change(const ObjectPoolSettings& settings) {
    if (settings.size < 1) throw std::invalid_argument("size must be at least 1");
    const Lock lock(m_mutex);
    m_settings = settings;
    serveWaiters();
}

bool Lender::canLend() const {
    return std::ssize(m_slots) - std::ssize(m_freeSlots) < m_settings.size ||
           m_settings.whenExhausted == WhenExhausted::Grow;
}

Lender::Loan Lender::lendTo(const Thread& thread) {
    if (m_freeSlots.empty()) {
        m_freeSlots.push(static_cast<int>(m_slots.size()));
        m_slots.emplace_back();
    }
    const int slot = m_freeSlots.top();
    m_freeSlots.pop();
    report(event::Lent{slot, thread.id});
    return {BorrowEnd::Lent, slot, std::move(m_slots[slot])};
}

Lender::Loan Lender::waitInLine(Thread& self, Interrupts interrupts) {
    Waiter waiter{&self, interrupts};
    const auto place = m_waiters.insert(m_waiters.end(), &waiter);
    const ScopeExit leave([&] {
        m_mutex.assertHeld();
        if (!waiter.served) m_waiters.erase(place);
    });
    report(event::BorrowerWaits{self.id});
    const Instant deadline = after(m_runtime.now(), m_settings.maxWait);
    if (m_runtime.waitFor(waiter.served, m_mutex, deadline, interrupts) == WaitEnd::Interrupted) {
        return {BorrowEnd::Interrupted};
    }
    return std::move(waiter.loan);
}

void Lender::serveWaiters() {
    for (auto next = m_waiters.begin(); next != m_waiters.end() && canLend();) {
        Waiter& first = **next;
        if (first.interrupts == Interrupts::Heeded && first.thread->interrupted) {  // It is about to leave.
            ++next;
            continue;
        }
        next = m_waiters.erase(next);
        first.loan = lendTo(*first.thread);
        first.served = true;
        m_runtime.unpark(*first.thread);
    }
}

void Lender::report(const PoolEvent& event) const {
    if (m_listener != nullptr) m_listener->onEvent(m_runtime.now(), event);
}

}  // namespace poolscope
