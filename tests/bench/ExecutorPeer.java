import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** The measurements of executor_bench.cpp, on a warmed-up ThreadPoolExecutor. Its argument is the producers. */
public class ExecutorPeer {
    static final int TASKS_IN_ROUND = 1_000_000;
    static final int PROBES = 2000;
    static final ExecutorService POOL = Executors.newFixedThreadPool(2);

    static void onEachOf(int producers, IntConsumer work) throws InterruptedException {
        Thread[] threads = new Thread[producers];
        Arrays.setAll(threads, producer -> new Thread(() -> work.accept(producer)));
        for (Thread thread : threads) thread.start();
        for (Thread thread : threads) thread.join();
    }

    static double tasksPerSecond(int producers) throws InterruptedException {
        AtomicInteger left = new AtomicInteger(TASKS_IN_ROUND);
        CountDownLatch done = new CountDownLatch(1);
        long began = System.nanoTime();
        onEachOf(producers, producer -> {
            for (int task = 0; task < TASKS_IN_ROUND / producers; task++) {
                POOL.execute(() -> {
                    if (left.decrementAndGet() == 0) done.countDown();
                });
            }
        });
        done.await();
        return TASKS_IN_ROUND * 1e9 / (System.nanoTime() - began);
    }

    static double medianMicrosecondsToStart(int producers) throws InterruptedException {
        double[] delays = new double[PROBES];
        CountDownLatch done = new CountDownLatch(PROBES);
        onEachOf(producers, producer -> {
            for (int probe = producer; probe < PROBES; probe += producers) {
                LockSupport.parkNanos(300_000);
                int index = probe;
                long sent = System.nanoTime();
                POOL.execute(() -> {
                    delays[index] = (System.nanoTime() - sent) / 1e3;
                    done.countDown();
                });
            }
        });
        done.await();
        Arrays.sort(delays);
        return delays[PROBES / 2];
    }

    public static void main(String[] arguments) throws InterruptedException {
        int producers = Integer.parseInt(arguments[0]);
        for (int round = 0; round < 5; round++) tasksPerSecond(producers);
        double rate = tasksPerSecond(producers);
        for (int round = 0; round < 2; round++) medianMicrosecondsToStart(producers);
        System.out.printf(Locale.ROOT, "{\"tasks_per_s\": %f, \"start_us\": %f}", rate,
                medianMicrosecondsToStart(producers));
        POOL.shutdown();
    }
}
