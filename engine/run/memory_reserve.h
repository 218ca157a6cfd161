#pragma once

#include <atomic>

namespace poolscope {

// An allocation that fails in the middle of a run would leave it in no state to report on. So the program
// keeps some memory back, gives that up when the system has no more, and its runs stop at the next task.

/// Has `new` fall back on the reserve. It is for `main`, since it concerns the whole process.
void useMemoryReserve();

/// Sets the reserve aside again, if it is in use and was spent.
void renewMemoryReserve();

/// Goes up each time that memory runs short.
inline std::atomic<int> memoryShortages = 0;

}  // namespace poolscope
