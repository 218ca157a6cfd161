package poolscope.agent;

/** Finds pools through their threads. No hook would ever meet a pool whose workers hang and that gets no new task. */
final class BusyPools {
    /** A thread factory wraps a worker once or twice. The limit also ends a ring of wrappers. */
    private static final int MOST_WRAPPERS = 4;

    /** From Java 19 on, a thread keeps its Runnable as the task of its holder. Until then that is its target. */
    private static final FieldReader HOLDER = new FieldReader("holder");
    /** These are those two, and the fields in which the thread factories of Tomcat, Netty and others wrap a worker. */
    private static final FieldReader[] RUNNABLES = {
        new FieldReader("target", Runnable.class),          new FieldReader("task", Runnable.class),
        new FieldReader("wrappedRunnable", Runnable.class), new FieldReader("runnable", Runnable.class),
        new FieldReader("delegate", Runnable.class),        new FieldReader("arg$1", Runnable.class)};

    private BusyPools() {}

    static void announceTo(Probe probe) {
        for (Thread thread : Sampler.allThreads()) {
            for (Adapter adapter : Adapters.ALL) {
                if (adapter instanceof ExecutorAdapter) announcePoolOf(thread, (ExecutorAdapter) adapter, probe);
            }
        }
    }

    private static void announcePoolOf(Thread thread, ExecutorAdapter adapter, Probe probe) {
        Object worker = workerIn(thread, adapter);
        if (worker == null || !adapter.isOnTask(worker)) return;
        Object pool = adapter.poolOf(worker);
        if (pool != null) probe.registry.of(pool, adapter).announce(pool);
    }

    /** Returns null if the thread is no worker of this adapter's library. */
    private static Object workerIn(Thread thread, ExecutorAdapter adapter) {
        Object holder = HOLDER.of(thread);
        Object inner = holder != null ? holder : thread;
        for (int depth = 0; depth < MOST_WRAPPERS && inner != null; ++depth) {
            inner = runnableIn(inner);
            if (inner != null && adapter.isWorker(inner) && adapter.threadOf(inner) == thread) return inner;
        }
        return null;
    }

    private static Object runnableIn(Object wrapper) {
        for (FieldReader field : RUNNABLES) {
            Object inner = field.of(wrapper);
            if (inner != null) return inner;
        }
        return null;
    }
}
