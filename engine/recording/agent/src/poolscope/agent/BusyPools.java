package poolscope.agent;

/** Finds pools through their threads. No hook would ever meet a pool whose workers hang and that gets no new task. */
final class BusyPools {
    private static final int MOST_WRAPPERS = 4;

    /** From Java 19 on, a thread keeps its Runnable as the task of its holder. Until then that is its target. */
    private static final Member HOLDER = new Member("holder");
    /** Those two, and the fields in which the thread factories of Tomcat, Netty and others wrap a worker. */
    private static final Member[] RUNNABLES = {
        new Member("target", Runnable.class),          new Member("task", Runnable.class),
        new Member("wrappedRunnable", Runnable.class), new Member("runnable", Runnable.class),
        new Member("delegate", Runnable.class),        new Member("arg$1", Runnable.class)};

    private BusyPools() {}

    static void introduceTo(Probe probe) {
        for (Thread thread : Sampler.allThreads()) {
            Object worker = workerIn(thread);
            if (worker == null || !Watched.isOnTask(worker)) continue;
            Object pool = Watched.POOL_OF_WORKER.of(worker);
            if (pool != null) probe.registry.of(pool, false).introduce(pool);
        }
    }

    /** Returns null if the thread is no worker of a pool that has hooks. */
    private static Object workerIn(Thread thread) {
        Object holder = HOLDER.of(thread);
        Object inner = holder != null ? holder : thread;
        for (int depth = 0; depth < MOST_WRAPPERS && inner != null; ++depth) {
            inner = runnableIn(inner);
            if (inner != null && Hook.classes().contains(inner.getClass().getName().replace('.', '/'))
                && Watched.THREAD_OF_WORKER.of(inner) == thread)
                return inner;
        }
        return null;
    }

    private static Object runnableIn(Object wrapper) {
        for (Member field : RUNNABLES) {
            Object inner = field.of(wrapper);
            if (inner != null) return inner;
        }
        return null;
    }
}
