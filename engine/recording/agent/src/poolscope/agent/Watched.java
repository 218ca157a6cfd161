package poolscope.agent;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.ReentrantLock;

/** A pool of threads or of connections that a hook has met. It does not keep that pool alive. */
final class Watched extends WeakTable.Entry<Watched> {
    private static final String TOMCATS_POOL = "org.apache.tomcat.util.threads.ThreadPoolExecutor";

    static final Member POOL_OF_WORKER = new Member("this$0", TOMCATS_POOL);
    static final Member THREAD_OF_WORKER = new Member("thread", Thread.class);
    static final Member FIRST_TASK_OF_WORKER = new Member("firstTask", Runnable.class);

    private static final Member CORE = new Member("corePoolSize", int.class);
    private static final Member MAX = new Member("maximumPoolSize", int.class);
    private static final Member KEEP_ALIVE = new Member("keepAliveTime", long.class);
    private static final Member CORE_TIMES_OUT = new Member("allowCoreThreadTimeOut", boolean.class);
    private static final Member CONTROL = new Member("ctl", AtomicInteger.class);
    private static final Member HANDLER = new Member("handler", TOMCATS_POOL + "$RejectedExecutionHandler");
    private static final Member MAIN_LOCK = new Member("mainLock", ReentrantLock.class);
    private static final Member WORKERS = new Member("workers", HashSet.class);
    private static final Member QUEUE = new Member("workQueue", BlockingQueue.class);

    private static final Member QUEUE_ITEMS = new Member("items", Object[].class);
    private static final Member QUEUE_CAPACITY = new Member("capacity", int.class, AtomicInteger.class, long.class);
    private static final Member QUEUE_COUNT = new Member("count", AtomicInteger.class, int.class);
    private static final Member QUEUE_SIZE = new Member("size", AtomicInteger.class, int.class);

    private static final Member HIKARI_CONFIG = new Member("config", "com.zaxxer.hikari.HikariConfig");
    private static final Member HIKARI_NAME = new Member("poolName", String.class);
    private static final Member HIKARI_SIZE = new Member("maxPoolSize", int.class);
    private static final Member HIKARI_TIMEOUT = new Member("connectionTimeout", long.class);

    private static final int UNKNOWN = -1;
    private static final int RUN_STATE_SHIFT = 29;

    final int id;
    final boolean isScheduled;
    private final boolean lendsConnections;
    private final Ring ring;
    private volatile long[] told;
    private volatile boolean introduced;
    private volatile boolean wasUsed;
    /** The stem of its threads' names. It is null until a worker has been seen that was on no task. */
    private volatile String stem;

    Watched(Object pool, int id, boolean lendsConnections, Ring ring) {
        super(pool);
        this.id = id;
        this.lendsConnections = lendsConnections;
        this.ring = ring;
        isScheduled = pool instanceof ScheduledThreadPoolExecutor;
    }

    /** Says what the pool is, and what it was in the middle of. Two threads may both do so, which is harmless. */
    void introduce(Object pool) {
        if (!wasUsed) wasUsed = true;
        if (introduced || isScheduled || !tellChanges()) return;
        introduced = true;
        if (lendsConnections) return;
        tellOfWorkers(pool);
        Object queue = QUEUE.of(pool);
        int queued = (int) QUEUE_COUNT.numberOf(queue, QUEUE_SIZE.numberOf(queue, 0));
        if (queued > 0) ring.put(Kind.BACKLOG, 0, id, queued, 0, 0);
    }

    /** Whether a hook has met the pool since the last call. */
    boolean takeWasUsed() {
        boolean used = wasUsed;
        wasUsed = false;
        return used;
    }

    /** The name to record for a worker that is on no task. */
    String nameFor(Thread worker) {
        if (stem == null) stem = ThreadNames.stemOf(worker.getName(), false);
        return ThreadNames.forRecord(stem);
    }

    void listAsScheduled() {
        if (!introduced)
            introduced = ring.note(Kind.UNPLAYABLE, 0, 0, 0, 0, 0, nameFor(Thread.currentThread()), "scheduled");
    }

    /** A worker holds its own lock while it runs a task. Only this text shows that from outside. */
    static boolean isOnTask(Object worker) {
        return ((AbstractQueuedSynchronizer) worker).toString().contains("State = 1");
    }

    private void tellOfWorkers(Object pool) {
        Object[] workers = workersOf(pool);
        String ofIdle = null;
        String ofBusy = null;
        for (Object worker : workers) {
            // A worker may begin or end a task while its name is read, so it is asked before and after.
            boolean wasOnTask = isOnTask(worker);
            String name = ((Thread) THREAD_OF_WORKER.of(worker)).getName();
            if (wasOnTask || isOnTask(worker)) {
                ofBusy = ThreadNames.common(ofBusy, ThreadNames.stemOf(name, true));
            } else {
                ofIdle = ThreadNames.common(ofIdle, ThreadNames.stemOf(name, false));
            }
        }
        if (ofIdle != null) stem = ofIdle;
        String name = ThreadNames.forRecord(ofIdle != null ? ofIdle : ofBusy);
        for (Object worker : workers) {
            Thread thread = (Thread) THREAD_OF_WORKER.of(worker);
            ring.note(Kind.WORKER, (int) thread.getId(), id, isOnTask(worker) ? 1 : 0, 0, 0, name);
        }
    }

    /** If the lock is taken, each worker is met when it next does something. */
    private static Object[] workersOf(Object pool) {
        ReentrantLock lock = (ReentrantLock) MAIN_LOCK.of(pool);
        Collection<?> workers = (Collection<?>) WORKERS.of(pool);
        if (!lock.tryLock()) return new Object[0];
        try {
            return workers.toArray();
        } finally {
            lock.unlock();
        }
    }

    /** Returns false if the news was dropped. */
    boolean tellChanges() {
        Object pool = get();
        if (pool == null || isScheduled) return true;
        long[] now = lendsConnections ? connectionSettings(pool) : executorSettings(pool);
        if (Arrays.equals(now, told)) return true;
        boolean heard = lendsConnections ? tellOfConnections(pool, now) : tellOfExecutor(pool, now);
        if (heard) told = now;
        return heard;
    }

    private static long[] connectionSettings(Object pool) {
        Object config = HIKARI_CONFIG.of(pool);
        return new long[] {HIKARI_SIZE.numberOf(config, 0), HIKARI_TIMEOUT.numberOf(config, 0)};
    }

    private boolean tellOfConnections(Object pool, long[] settings) {
        return ring.note(Kind.CONNECTIONS, 0, id, (int) settings[0], (int) Math.min(settings[1], Integer.MAX_VALUE), 0,
                         String.valueOf(HIKARI_NAME.of(pool)));
    }

    private static long[] executorSettings(Object pool) {
        Object queue = QUEUE.of(pool);
        Object items = QUEUE_ITEMS.of(queue);
        return new long[] {
            CORE.numberOf(pool, 0),
            MAX.numberOf(pool, 0),
            items instanceof Object[] ? ((Object[]) items).length : QUEUE_CAPACITY.numberOf(queue, UNKNOWN),
            KEEP_ALIVE.numberOf(pool, 0),
            Boolean.TRUE.equals(CORE_TIMES_OUT.of(pool)) ? 1 : 0,
            (CONTROL.numberOf(pool, -1) >> RUN_STATE_SHIFT) + 1,
            System.identityHashCode(HANDLER.of(pool))};
    }

    private boolean tellOfExecutor(Object pool, long[] settings) {
        return ring.note(Kind.POOL, 0, id, (int) settings[0], (int) settings[1], (int) settings[2],
                         lineage(QUEUE.of(pool)), lineage(HANDLER.of(pool)), Long.toString(settings[3]),
                         Long.toString(settings[4]), Long.toString(settings[5]));
    }

    /** Names the object's class, and those that this extends. */
    private static String lineage(Object object) {
        StringBuilder names = new StringBuilder();
        for (Class<?> type = object.getClass(); type != Object.class; type = type.getSuperclass())
            names.append(type.getName()).append(' ');
        return names.toString().trim();
    }
}
