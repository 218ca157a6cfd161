#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "poolscope/runtime/mutex.h"

namespace poolscope::detail {

/// Keeps the memory of finished tasks for the next ones. The system's allocator is slow at taking back on
/// one thread what it gave out on another. Thread-safe.
class TaskStorage {
public:
    /// A task may outlive its pool, so the storage is freed only once its owner and its last task are gone.
    struct Disown {
        void operator()(TaskStorage* storage) const { storage->giveBack(nullptr); }
    };
    using Owned = std::unique_ptr<TaskStorage, Disown>;
    static Owned make(Threading threading) { return Owned(new TaskStorage(threading)); }

    /// An allocator for `std::allocate_shared`. What does not fit a block comes from the system.
    template <class Value>
    struct Allocator {
        using value_type = Value;

        explicit Allocator(TaskStorage& from) : storage(&from) {}
        template <class Other>
        explicit Allocator(const Allocator<Other>& other) : storage(other.storage) {}
        bool operator==(const Allocator&) const = default;

        Value* allocate(std::size_t count) const {
            return fits(count) ? static_cast<Value*>(storage->take())
                               : std::allocator<Value>().allocate(count);
        }
        void deallocate(Value* memory, std::size_t count) const {
            fits(count) ? storage->giveBack(memory) : std::allocator<Value>().deallocate(memory, count);
        }
        static bool fits(std::size_t count) {
            return count * sizeof(Value) <= blockBytes && alignof(Value) <= alignof(std::max_align_t);
        }

        TaskStorage* storage;
    };

private:
    static constexpr std::size_t blockBytes = 256;

    struct Spare {
        Spare* next;
    };

    explicit TaskStorage(Threading threading) : m_mutex(threading) {}
    ~TaskStorage();

    void* take();
    /// A null block means that the owner gives up its share.
    void giveBack(void* block);
    void keep(void* block) POOLSCOPE_REQUIRES(m_mutex);

    Mutex m_mutex;
    Spare* m_spare POOLSCOPE_GUARDED_BY(m_mutex) = nullptr;
    int m_spares POOLSCOPE_GUARDED_BY(m_mutex) = 0;
    std::size_t m_users POOLSCOPE_GUARDED_BY(m_mutex) = 1;  // This counts the owner and each block in use.
};

}  // namespace poolscope::detail
