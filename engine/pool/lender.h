#pragma once

#include <list>
#include <queue>
#include <vector>

#include "poolscope/pool/events.h"

namespace poolscope {

enum class WhenExhausted : std::uint8_t { Block, Fail, Grow };

struct ObjectPoolSettings {
    int size = 8;
    WhenExhausted whenExhausted = WhenExhausted::Block;
    Span maxWait = endless;

    bool operator==(const ObjectPoolSettings&) const = default;
};

enum class BorrowEnd : std::uint8_t { Lent, Exhausted, Interrupted };

/// The bookkeeping of an `ObjectPool`: lends numbered slots, first come first served. Thread-safe.
/// Invariant: a slot has one borrower at a time, and nobody waits while one could be lent.
class Lender {
public:
    struct Loan {
        BorrowEnd end = BorrowEnd::Exhausted;
        int slot = 0;
        std::shared_ptr<void> object;  // This is what the slot's last borrower left in it, if anything.
    };

    Lender(Runtime& runtime, const ObjectPoolSettings& settings, PoolListener* listener);

    Loan borrow(Interrupts interrupts = Interrupts::Heeded);
    void giveBack(int slot, std::shared_ptr<void> object);
    void noteLeaked(int slot);

    /// Borrowers that are already waiting keep their deadlines.
    void change(const ObjectPoolSettings& settings);

private:
    struct Waiter {
        Thread* thread = nullptr;
        Interrupts interrupts = Interrupts::Heeded;
        Loan loan;
        bool served = false;
    };

    bool canLend() const POOLSCOPE_REQUIRES(m_mutex);
    Loan lendTo(const Thread& thread) POOLSCOPE_REQUIRES(m_mutex);
    Loan waitInLine(Thread& self, Interrupts interrupts) POOLSCOPE_REQUIRES(m_mutex);
    void serveWaiters() POOLSCOPE_REQUIRES(m_mutex);
    void report(const PoolEvent& event) const;

    Runtime& m_runtime;
    PoolListener* m_listener;
    Mutex m_mutex;
    ObjectPoolSettings m_settings POOLSCOPE_GUARDED_BY(m_mutex);
    std::vector<std::shared_ptr<void>> m_slots POOLSCOPE_GUARDED_BY(m_mutex);
    std::priority_queue<int, std::vector<int>, std::greater<>> m_freeSlots POOLSCOPE_GUARDED_BY(m_mutex);
    std::list<Waiter*> m_waiters POOLSCOPE_GUARDED_BY(m_mutex);
};

}  // namespace poolscope
