package poolscope.agent;

import static poolscope.agent.HookSite.Detail.FIRST_ARGUMENT;
import static poolscope.agent.HookSite.Detail.NOTHING;
import static poolscope.agent.HookSite.Detail.RESULT;
import static poolscope.agent.HookSite.Detail.SECOND_ARGUMENT;
import static poolscope.agent.HookSite.Place.ENTRY;
import static poolscope.agent.HookSite.Place.EXIT;
import static poolscope.agent.HookSite.Place.RETURN;

import java.util.Collection;
import java.util.HashSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.ReentrantLock;

/** Adapts the JDK's ThreadPoolExecutor, and so all that extends or wraps it, such as Spring's executor. */
class JdkExecutorAdapter extends ExecutorAdapter {
    static final String JDK_POOL = "java.util.concurrent.ThreadPoolExecutor";

    /** The top three bits of the field "ctl" are the run state, which counts from -1. */
    private static final int RUN_STATE_SHIFT = 29;

    private static final FieldReader CORE = new FieldReader("corePoolSize", int.class);
    private static final FieldReader MAX = new FieldReader("maximumPoolSize", int.class);
    private static final FieldReader KEEP_ALIVE = new FieldReader("keepAliveTime", long.class);
    private static final FieldReader CORE_TIMES_OUT = new FieldReader("allowCoreThreadTimeOut", boolean.class);
    private static final FieldReader CONTROL = new FieldReader("ctl", AtomicInteger.class);
    private static final FieldReader MAIN_LOCK = new FieldReader("mainLock", ReentrantLock.class);
    private static final FieldReader WORKERS = new FieldReader("workers", HashSet.class);
    private static final FieldReader QUEUE = new FieldReader("workQueue", BlockingQueue.class);
    private static final FieldReader THREAD = new FieldReader("thread", Thread.class);
    private static final FieldReader FIRST_TASK = new FieldReader("firstTask", Runnable.class);

    // The JDK's queues have these fields, and so do most copies of them.
    private static final FieldReader ITEMS = new FieldReader("items", Object[].class);
    private static final FieldReader CAPACITY = new FieldReader("capacity", int.class, AtomicInteger.class, long.class);
    private static final FieldReader COUNT = new FieldReader("count", AtomicInteger.class, int.class);
    private static final FieldReader SIZE = new FieldReader("size", AtomicInteger.class, int.class);

    private final String workerClass;
    private final FieldReader handler;
    private final FieldReader outerPool;

    JdkExecutorAdapter() { this(JDK_POOL, "java.util.concurrent.RejectedExecutionHandler"); }

    /**
     * A library that has its own copy of the JDK's class gives the names in that. No hook is inside runWorker, since
     * the JVM leaves a method as it is for the threads that are in it already.
     */
    JdkExecutorAdapter(String pool, String handlerType) {
        workerClass = pool + "$Worker";
        handler = new FieldReader("handler", handlerType);
        outerPool = new FieldReader("this$0", pool);
        hook(Hook.SUBMIT, ENTRY, FIRST_ARGUMENT, pool, "execute(Ljava/lang/Runnable;)");
        hook(Hook.SUBMIT_END, EXIT, NOTHING, pool, "execute(Ljava/lang/Runnable;)");
        hook(Hook.REFUSE, ENTRY, NOTHING, pool, "reject(");
        hook(Hook.WORKER_MADE, RETURN, FIRST_ARGUMENT, workerClass, "<init>(");
        hook(Hook.WORKER_FAILED, ENTRY, FIRST_ARGUMENT, pool, "addWorkerFailed(");
        hook(Hook.TASK_TAKEN, RETURN, RESULT, pool, "getTask(");
        hook(Hook.TASK_START, ENTRY, NOTHING, workerClass, "lock(");
        hook(Hook.TASK_END, ENTRY, NOTHING, pool, "getTask(");
        hook(Hook.WORKER_EXIT, ENTRY, SECOND_ARGUMENT, pool, "processWorkerExit(");
        hook(Hook.REMOVE, ENTRY, FIRST_ARGUMENT, pool, "remove(");
        hook(Hook.REMOVE_END, RETURN, RESULT, pool, "remove(");
        hook(Hook.PURGE, RETURN, NOTHING, pool, "purge(");
    }

    @Override
    String unplayableKindOf(Object pool) {
        return pool instanceof ScheduledThreadPoolExecutor ? "scheduled" : null;
    }

    @Override
    long coreOf(Object pool) {
        return CORE.numberOf(pool, 0);
    }

    @Override
    long maxOf(Object pool) {
        return MAX.numberOf(pool, 0);
    }

    @Override
    long capacityOf(Object pool) {
        Object items = ITEMS.of(queueOf(pool));
        return items instanceof Object[] ? ((Object[]) items).length
                                         : CAPACITY.numberOf(queueOf(pool), UNKNOWN_CAPACITY);
    }

    @Override
    long keepAliveNanosOf(Object pool) {
        return KEEP_ALIVE.numberOf(pool, 0);
    }

    @Override
    boolean coreTimesOut(Object pool) {
        return Boolean.TRUE.equals(CORE_TIMES_OUT.of(pool));
    }

    @Override
    long runStateOf(Object pool) {
        return (CONTROL.numberOf(pool, -1) >> RUN_STATE_SHIFT) + 1;
    }

    @Override
    Object queueOf(Object pool) {
        return QUEUE.of(pool);
    }

    @Override
    Object handlerOf(Object pool) {
        return handler.of(pool);
    }

    @Override
    long queuedIn(Object pool) {
        return COUNT.numberOf(queueOf(pool), SIZE.numberOf(queueOf(pool), 0));
    }

    @Override
    Object[] workersOf(Object pool) {
        ReentrantLock lock = (ReentrantLock) MAIN_LOCK.of(pool);
        Collection<?> workers = (Collection<?>) WORKERS.of(pool);
        if (!lock.tryLock()) return new Object[0];
        try {
            return workers.toArray();
        } finally {
            lock.unlock();
        }
    }

    @Override
    boolean isWorker(Object candidate) {
        return candidate.getClass().getName().equals(workerClass);
    }

    /** A worker holds its own lock while it runs a task. Only this text shows that from outside. */
    @Override
    boolean isOnTask(Object worker) {
        return ((AbstractQueuedSynchronizer) worker).toString().contains("State = 1");
    }

    @Override
    Object poolOf(Object worker) {
        return outerPool.of(worker);
    }

    @Override
    Thread threadOf(Object worker) {
        return (Thread) THREAD.of(worker);
    }

    @Override
    Object firstTaskOf(Object worker) {
        return FIRST_TASK.of(worker);
    }
}
