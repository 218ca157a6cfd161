package poolscope.agent;

import java.util.Objects;

/** Says what one thread was doing at one moment. */
final class Sample {
    // These are the states of docs/recording-format.md.
    static final int RUNNING = 0;
    static final int NATIVE = 1;
    static final int BLOCKED = 2;
    static final int WAITING = 3;
    static final int TIMED_WAITING = 4;
    static final int SOCKET = 5;

    final Thread thread;
    /** This is null for a thread that only holds what workers wait for, and that no hook has met. */
    final ThreadState worker;
    private final int turn;
    int state;
    int port;
    /** This is null, and the next two are 0, if nothing is awaited. */
    String awaitedClass;
    int awaited;
    long ownerId;
    /** The thread has waited or slept so often in its life. It is 0 for a virtual thread. */
    long waits;
    /** It began so many more sleeps since the last sample, if both found it asleep in the same task. */
    int sleepsSince;
    /** This is null unless it is known without a search. */
    Thread owner;
    /** This is null unless a stack was asked for. */
    StackTraceElement[] stack;

    Sample(Thread thread, ThreadState worker) {
        this.thread = thread;
        this.worker = worker;
        turn = worker == null ? 0 : worker.turn;
    }

    /** If the worker's task has ended meanwhile, it may have been seen waiting for its next one. */
    boolean isOfTask() { return worker != null && worker.isBusy() && (worker.turn == turn || state == RUNNING); }

    boolean isAsleep() { return state == TIMED_WAITING && awaitedClass == null; }

    /** A loop that polls shows as many short sleeps, where no single sample could tell it from a long one. */
    void countSleeps() {
        if (isAsleep() && worker.asleepInTurn == turn) sleepsSince = (int) (waits - worker.waitsSeen);
        worker.asleepInTurn = isAsleep() ? turn : -1;
        worker.waitsSeen = waits;
    }

    /** Samples of the same pool, state, and class or port have the same group. */
    long group() {
        WatchedPool pool = worker.pool();
        int what = state == SOCKET ? port : Objects.hashCode(awaitedClass);
        return (long) (31 * (pool == null ? 0 : pool.id) + state) << Integer.SIZE ^ what;
    }
}
