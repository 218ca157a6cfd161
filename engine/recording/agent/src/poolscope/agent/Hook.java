package poolscope.agent;

/**
 * These are the things that woven code can report. An {@link Adapter} says where each happens in its library. The
 * subject is the object whose method has the hook, and each comment names the detail that the hook needs.
 */
enum Hook {
    // An ExecutorAdapter uses these. The subject is the pool, unless the comment says otherwise.

    /** A thread begins to submit a task, which is the detail. */
    SUBMIT,
    /** The submission returns or throws. */
    SUBMIT_END,
    /** The task that this thread is submitting goes to the rejection handler. */
    REFUSE,
    /** A worker has been made. It is the subject, and its pool is the detail. */
    WORKER_MADE,
    /** The thread of a worker, which is the detail, could not be started. */
    WORKER_FAILED,
    /** A worker has taken a task from the queue, which is the detail. */
    TASK_TAKEN,
    /** A worker, which is the subject, is about to run its task. */
    TASK_START,
    /** A worker looks for its next task. */
    TASK_END,
    /** A worker exits. The detail is true if its task threw. */
    WORKER_EXIT,
    /** A thread begins to remove a task from the queue, which is the detail. */
    REMOVE,
    /** The removal returns. The detail is true if the task was queued. */
    REMOVE_END,
    /** The cancelled tasks have left the queue. */
    PURGE,

    // A FutureAdapter uses these. The subject is the future, or whatever else is awaited.

    /** The future fails, and the detail is what was thrown. */
    FAIL,
    /** The future is about to be cancelled. The detail is true if that may interrupt. */
    CANCEL,
    /** A thread begins to wait, and the detail is its timeout. */
    WAIT,
    /** The wait returns or throws, and the detail is its result. */
    WAIT_END,

    // A ConnectionPoolAdapter uses these.

    /** A thread asks the pool, which is the subject, for a connection. */
    BORROW,
    /** The request returns or throws, and the detail is the connection. */
    BORROW_END,
    /** A thread begins to close a connection, which is the subject. */
    CLOSE,
    /** The connection that this thread is closing is free for others. Only the first report of that counts. */
    RETURN
}
