package poolscope.agent;

/** A thread carries this from one hook to the next. A ThreadLocal would keep it after the recording has ended. */
final class ThreadState extends WeakTable.Entry<ThreadState> {
    final int id;
    WatchedPool lastPool;
    /** The thread is a worker of this pool, unless it is null. */
    WatchedPool home;
    boolean hasSubmitted;

    // Each of these is the identity hash of a task or a connection, which one hook leaves for the next.
    int taken;
    int removing;
    int closing;

    ThreadState(Thread thread) {
        super(thread);
        id = (int) thread.getId();
    }

    boolean isAlive() {
        Thread thread = (Thread) get();
        return thread != null && thread.isAlive();
    }
}
