#pragma once

namespace poolscope {

/// A check of a recording sets these, so that its replay is counted just as the recording is.
struct ReplayOptions {
    bool entriesAreEarlier = false;  // The `[[task]]` entries are all the tasks that the pools had at first.
    bool dueAtSubmission = false;    // No JVM knows when a task was due, so time counts from its submission.
};

}  // namespace poolscope
