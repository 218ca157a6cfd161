import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes the pools of the sample services. */
final class Pools {
    /** This subclass would break a recorder which called its methods. */
    private static final class Hostile extends ThreadPoolExecutor {
        Hostile(int core, int max, int capacity, ThreadFactory threads, RejectedExecutionHandler handler) {
            super(core, max, 60, TimeUnit.SECONDS, new OwnQueue(capacity), threads, handler);
        }

        @Override
        public int hashCode() {
            throw new AssertionError();
        }

        @Override
        public boolean equals(Object other) {
            throw new AssertionError();
        }

        @Override
        public int getCorePoolSize() {
            throw new AssertionError();
        }
    }

    private static final class OwnQueue extends LinkedBlockingQueue<Runnable> {
        private static final long serialVersionUID = 1;

        OwnQueue(int capacity) { super(capacity); }

        @Override
        public int remainingCapacity() {
            throw new AssertionError();
        }
    }

    private Pools() {}

    static ThreadFactory named(String name) {
        AtomicInteger count = new AtomicInteger();
        return work -> new Thread(work, name + '-' + count.incrementAndGet());
    }

    static ThreadPoolExecutor make(String name, int core, int max, int queue, String policy) {
        if (policy.startsWith("own-")) return new Hostile(core, max, queue, named(name), handler(policy));
        BlockingQueue<Runnable> waiting = queue == 0 ? new SynchronousQueue<>() : new LinkedBlockingQueue<>(queue);
        return new ThreadPoolExecutor(core, max, 60, TimeUnit.SECONDS, waiting, named(name), handler(policy));
    }

    private static RejectedExecutionHandler handler(String policy) {
        switch (policy) {
            case "caller-runs": return new ThreadPoolExecutor.CallerRunsPolicy();
            case "discard": return new ThreadPoolExecutor.DiscardPolicy();
            case "discard-oldest": return new ThreadPoolExecutor.DiscardOldestPolicy();
            case "own-caller-runs": return (task, pool) -> task.run();
            case "own-discard": return (task, pool) -> {};
            case "own-block": return Pools::waitForRoom;
            case "own-abort": return (task, pool) -> { throw new RejectedExecutionException();
                };
            default: return new ThreadPoolExecutor.AbortPolicy();
        }
    }

    private static void waitForRoom(Runnable task, ThreadPoolExecutor pool) {
        try {
            pool.getQueue().put(task);
        } catch (InterruptedException interrupt) {
            throw new RejectedExecutionException(interrupt);
        }
    }

    static void drain(ThreadPoolExecutor pool) throws InterruptedException {
        pool.shutdown();
        pool.awaitTermination(1, TimeUnit.MINUTES);
    }
}
