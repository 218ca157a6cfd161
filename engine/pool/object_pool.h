#pragma once

#include <functional>
#include <utility>

#include "poolscope/pool/lender.h"

namespace poolscope {

class ExhaustedError : public std::runtime_error {
public:
    ExhaustedError() : std::runtime_error("the object pool is exhausted") {}
};

/// Lends objects that are costly to make, such as connections, as Commons Pool does with fairness on.
/// Thread-safe. It must outlive its leases. Objects are made when first needed, outside its lock.
template <class Object>
class ObjectPool {
public:
    /// The use of one object, which goes back when the lease is destroyed.
    class Lease {
    public:
        Lease(Lease&& other) noexcept
            : m_lender(std::exchange(other.m_lender, nullptr)), m_loan(std::move(other.m_loan)) {}
        Lease& operator=(Lease&& other) noexcept {
            Lease taken(std::move(other));
            std::swap(m_lender, taken.m_lender);
            std::swap(m_loan, taken.m_loan);
            return *this;
        }
        ~Lease() {
            if (m_lender != nullptr) m_lender->giveBack(m_loan.slot, std::move(m_loan.object));
        }

        Object& operator*() const { return *operator->(); }
        Object* operator->() const { return static_cast<Object*>(m_loan.object.get()); }

        /// Never gives the object back, so that the pool has one fewer for good.
        void leak() {
            if (m_lender != nullptr) std::exchange(m_lender, nullptr)->noteLeaked(m_loan.slot);
        }

    private:
        friend class ObjectPool;
        Lease(Lender& lender, Lender::Loan loan) : m_lender(&lender), m_loan(std::move(loan)) {}

        Lender* m_lender;
        Lender::Loan m_loan;
    };

    using Factory = std::function<std::unique_ptr<Object>()>;

    ObjectPool(Runtime& runtime, const ObjectPoolSettings& settings, Factory factory,
               PoolListener* listener = nullptr)
        : m_lender(runtime, settings, listener), m_factory(std::move(factory)) {}

    /// Throws `ExhaustedError`, `Interrupted`, or what the factory throws.
    Lease borrow() {
        Lender::Loan loan = m_lender.borrow();
        if (loan.end == BorrowEnd::Interrupted) throw Interrupted();
        if (loan.end == BorrowEnd::Exhausted) throw ExhaustedError();
        Lease lease(m_lender, std::move(loan));
        if (!lease.m_loan.object) lease.m_loan.object = m_factory();
        return lease;
    }

    void change(const ObjectPoolSettings& settings) { m_lender.change(settings); }

private:
    Lender m_lender;
    Factory m_factory;
};

}  // namespace poolscope
