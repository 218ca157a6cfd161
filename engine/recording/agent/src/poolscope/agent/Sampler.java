package poolscope.agent;

import java.lang.management.ManagementFactory;
import java.lang.management.OperatingSystemMXBean;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;

/** Looks once a second at what no hook reports: processor time, and the fork-join pools. */
final class Sampler {
    private static final long EVERY_NANOS = 1_000_000_000;
    /** These pools are only listed, so more would add nothing but memory. */
    private static final int MOST_FORK_JOIN_POOLS = 100;
    /** Threads may start between counting and listing them. */
    private static final int SPARE_THREADS = 16;

    private final Set<Integer> forkJoinPools = new HashSet<>();
    private Map<Long, Long> spentBefore = new HashMap<>();
    private long sampledAt = System.nanoTime() - EVERY_NANOS;
    private boolean canMeasure = true;

    void sampleIfDue(Ring ring) {
        if (System.nanoTime() - sampledAt < EVERY_NANOS) return;
        sampledAt = System.nanoTime();
        Thread[] threads = allThreads();
        for (Thread thread : threads) {
            if (thread instanceof ForkJoinWorkerThread) list((ForkJoinWorkerThread) thread, ring);
        }
        try {
            if (canMeasure) measure(threads, ring);
        } catch (LinkageError | ReflectiveOperationException | RuntimeException slimRuntime) {
            canMeasure = false;
        }
    }

    static Thread[] allThreads() {
        ThreadGroup all = Thread.currentThread().getThreadGroup();
        while (all.getParent() != null) all = all.getParent();
        Thread[] threads = new Thread[all.activeCount() + SPARE_THREADS];
        return Arrays.copyOf(threads, all.enumerate(threads));
    }

    private void list(ForkJoinWorkerThread worker, Ring ring) {
        if (forkJoinPools.size() < MOST_FORK_JOIN_POOLS && forkJoinPools.add(System.identityHashCode(worker.getPool())))
            ring.note(Kind.UNPLAYABLE, 0, 0, 0, 0, 0, ThreadNames.forRecord(ThreadNames.stemOf(worker.getName(), true)),
                      "fork-join");
    }

    private void measure(Thread[] threads, Ring ring) throws ReflectiveOperationException {
        ThreadMXBean clocks = ManagementFactory.getThreadMXBean();
        Map<Long, Long> spent = new HashMap<>();
        for (Thread thread : threads) report(thread.getId(), clocks.getThreadCpuTime(thread.getId()), spent, ring);
        OperatingSystemMXBean system = ManagementFactory.getOperatingSystemMXBean();
        Class<?> withProcessTime = Class.forName("com.sun.management.OperatingSystemMXBean");
        report(0, (Long) withProcessTime.getMethod("getProcessCpuTime").invoke(system), spent, ring);
        spentBefore = spent;
    }

    private void report(long thread, long nanos, Map<Long, Long> spent, Ring ring) {
        spent.put(thread, nanos);
        long micros = (nanos - spentBefore.getOrDefault(thread, spentBefore.isEmpty() ? nanos : 0)) / 1000;
        if (micros > 0) ring.put(Kind.PROCESSOR, (int) thread, (int) micros, 0, 0, 0);
    }
}
