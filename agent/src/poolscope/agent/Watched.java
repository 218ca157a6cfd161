package poolscope.agent;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Collection;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.ReentrantLock;

/** A pool of threads or of connections that a hook has met. It does not keep that pool alive. */
final class Watched extends WeakReference<Object> {
    private static final int UNKNOWN = -1;
    private static final int RUN_STATE_SHIFT = 29;

    final int id;
    final boolean isScheduled;
    private final boolean lendsConnections;
    private final Ring ring;
    private volatile long[] told;
    private volatile boolean introduced;

    Watched(Object pool, int id, Ring ring) throws IllegalAccessException {
        super(pool);
        this.id = id;
        this.ring = ring;
        isScheduled = pool instanceof ScheduledThreadPoolExecutor;
        lendsConnections = Fields.read(pool, "workQueue") == null;
    }

    /** Says what the pool is, and what it was in the middle of. Two threads may both do so, which is harmless. */
    void introduce(Object pool) throws IllegalAccessException {
        if (introduced || isScheduled || !tellChanges()) return;
        introduced = true;
        if (lendsConnections) return;
        countWorkers(pool);
        Object queue = Fields.read(pool, "workQueue");
        int queued = (int) Fields.number(queue, "count", Fields.number(queue, "size", 0));
        if (queued > 0) ring.put(Kind.BACKLOG, 0, id, queued, 0, 0);
    }

    void listAsScheduled() {
        if (!introduced)
            introduced = ring.note(Kind.UNPLAYABLE, 0, 0, 0, 0, 0, Thread.currentThread().getName(), "scheduled");
    }

    /** If the lock is taken, each worker is met when it next does something. */
    private void countWorkers(Object pool) throws IllegalAccessException {
        ReentrantLock lock = (ReentrantLock) Fields.read(pool, "mainLock");
        if (!lock.tryLock()) return;
        Object[] workers;
        try {
            workers = ((Collection<?>) Fields.read(pool, "workers")).toArray();
        } finally {
            lock.unlock();
        }
        for (Object worker : workers) {
            Thread thread = (Thread) Fields.read(worker, "thread");
            ring.note(Kind.WORKER, (int) thread.getId(), id, isOnTask(worker) ? 1 : 0, 0, 0, thread.getName());
        }
    }

    /** A worker holds its own lock while it runs a task. Only this text shows that from outside. */
    private static boolean isOnTask(Object worker) {
        return ((AbstractQueuedSynchronizer) worker).toString().contains("State = 1");
    }

    /** False if the news was dropped. */
    boolean tellChanges() throws IllegalAccessException {
        Object pool = get();
        if (pool == null || isScheduled) return true;
        long[] now = lendsConnections ? connectionSettings(pool) : executorSettings(pool);
        if (Arrays.equals(now, told)) return true;
        boolean heard = lendsConnections ? tellOfConnections(pool, now) : tellOfExecutor(pool, now);
        if (heard) told = now;
        return heard;
    }

    private static long[] connectionSettings(Object pool) throws IllegalAccessException {
        Object config = Fields.read(pool, "config");
        return new long[] {Fields.number(config, "maxPoolSize", 0), Fields.number(config, "connectionTimeout", 0)};
    }

    private boolean tellOfConnections(Object pool, long[] settings) throws IllegalAccessException {
        return ring.note(Kind.CONNECTIONS, 0, id, (int) settings[0], (int) Math.min(settings[1], Integer.MAX_VALUE), 0,
                         String.valueOf(Fields.read(pool, "poolName")));
    }

    private static long[] executorSettings(Object pool) throws IllegalAccessException {
        Object queue = Fields.read(pool, "workQueue");
        Object items = Fields.read(queue, "items");
        return new long[] {
            Fields.number(pool, "corePoolSize", 0),
            Fields.number(pool, "maximumPoolSize", 0),
            items instanceof Object[] ? ((Object[]) items).length : Fields.number(queue, "capacity", UNKNOWN),
            Fields.number(pool, "keepAliveTime", 0),
            Boolean.TRUE.equals(Fields.read(pool, "allowCoreThreadTimeOut")) ? 1 : 0,
            (Fields.number(pool, "ctl", -1) >> RUN_STATE_SHIFT) + 1,
            System.identityHashCode(Fields.read(pool, "handler"))};
    }

    private boolean tellOfExecutor(Object pool, long[] settings) throws IllegalAccessException {
        return ring.note(Kind.POOL, 0, id, (int) settings[0], (int) settings[1], (int) settings[2],
                         lineage(Fields.read(pool, "workQueue")), lineage(Fields.read(pool, "handler")),
                         Long.toString(settings[3]), Long.toString(settings[4]), Long.toString(settings[5]));
    }

    /** Its class, and those that this extends. */
    private static String lineage(Object object) {
        StringBuilder names = new StringBuilder();
        for (Class<?> type = object.getClass(); type != Object.class; type = type.getSuperclass())
            names.append(type.getName()).append(' ');
        return names.toString().trim();
    }
}
