#pragma once

#include <atomic>

namespace poolscope {

// An allocation that fails in the middle of a run would leave it in no state to report on. So the program
// keeps some memory back, gives that up when the system has no more, and its runs stop at the next task.

/// Makes `new` fall back on the reserve. Call it from `main`, since it affects the whole process.
void useMemoryReserve();

/// Sets the reserve aside again, if it is in use and was spent.
void renewMemoryReserve();

/// This count goes up each time that memory runs short.
inline std::atomic<int> memoryShortages = 0;

}  // namespace poolscope
