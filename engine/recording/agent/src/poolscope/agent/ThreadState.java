package poolscope.agent;

/**
 * A thread carries this from one hook to the next. A ThreadLocal would keep it after the recording has ended. The
 * sampler reads some fields without synchronisation, since a stale value costs only one sample.
 */
final class ThreadState extends WeakTable.Entry<ThreadState> {
    static final int NO_SOCKET = -1;

    final int id;
    final LoanState loans = new LoanState();
    WatchedPool lastPool;
    /** The thread is a worker of this pool, unless it is null. Only its own hooks and its hiring set this. */
    WatchedPool home;
    /** Another thread has found it among the workers of this pool. */
    volatile WatchedPool listedIn;
    /** It was hired for one task, and has yet to begin that. */
    volatile boolean isUnstarted;

    /** This counts each beginning and end of a task or a request. */
    int turn;
    /** In this turn, it was found on a task that began before the recording. */
    volatile int earlierTurn = -1;
    /** It is on a task that may be the service's own work, as opposed to a server's housekeeping. */
    boolean isWorking;
    boolean isServing;
    /** This is the remote port of the socket on which it is in a blocking call. */
    int port = NO_SOCKET;

    /** It has submitted a task since it began its own, and so may be waiting for that. */
    boolean hasSubmitted;
    /** This is null until the thread first submits a task. */
    Submission submission;
    /** This is null until the thread first gives a future a timeout. */
    Deadlines deadlines;

    /** It is inside so many fork-join tasks. */
    int forkDepth;
    /** Each bit is for one depth, and is set if the task there has a Help record. */
    long helps;
    /** It has a Start record for a spell of subtasks, and no End yet. */
    boolean isOnSubtasks;

    // Each of these is the identity hash of a task or a request, which one hook leaves for the next.
    int taken;
    int removing;
    int request;

    // Only the sampler uses these. They say since when it has seen this turn, and how long after that a stack is due.
    int seenTurn = -1;
    long seenSince;
    long stackDueAfter;
    // These are the sampler's too. They say in which turn its last sample found it asleep, and after how many waits.
    int asleepInTurn = -1;
    long waitsSeen;

    ThreadState(Thread thread) {
        super(thread);
        id = (int) thread.getId();
    }

    boolean isAlive() {
        Thread thread = (Thread) get();
        return thread != null && (isUnstarted || thread.isAlive());
    }

    /** Returns null if the thread is no worker of a recorded pool. */
    WatchedPool pool() {
        WatchedPool pool = home;
        if (pool == null) pool = listedIn;
        return pool != null && pool.isPlayable() ? pool : null;
    }

    boolean isOnEarlierTask() { return earlierTurn == turn; }

    boolean isBusy() { return isWorking || isServing || isOnEarlierTask(); }

    void beginTurn(boolean works) {
        isWorking = works;
        ++turn;
    }
}
