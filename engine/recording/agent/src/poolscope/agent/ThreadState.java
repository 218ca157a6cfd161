package poolscope.agent;

/** What a thread carries from one hook to the next. A ThreadLocal would keep this after the recording has ended. */
final class ThreadState extends WeakTable.Entry<ThreadState> {
    final int id;
    Watched lastPool;
    /** The pool that the thread is a worker of, or null. */
    Watched home;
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
