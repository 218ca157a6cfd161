import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** This service's tasks call a second pool, and wait for it in the way that how= names. */
public final class Calls {
    private static final Counts COUNTS = new Counts();

    private Calls() {}

    public static void main(String[] arguments) throws Exception {
        Settings settings = new Settings(arguments);
        int size = settings.count("back", 2);
        ThreadPoolExecutor front = Pools.make("front", 8, 8, 8, "abort");
        ThreadPoolExecutor back = Pools.make("back", size, size, 100, "abort");
        String how = settings.text("how", "future");
        OpenLoad.run(settings, (due, work) -> {
            COUNTS.count("submitted");
            try {
                front.submit(() -> call(back, how, () -> OpenLoad.work(work)));
            } catch (RejectedExecutionException full) {
                COUNTS.count("rejected");
            }
        });
        Pools.drain(front);
        Pools.drain(back);
        COUNTS.print();
    }

    private static Void call(ThreadPoolExecutor back, String how, Runnable work) throws Exception {
        COUNTS.count("calls");
        if (how.equals("future")) back.submit(work).get();
        if (how.equals("completable")) CompletableFuture.runAsync(work, back).thenRun(() -> {}).join();
        if (how.equals("latch")) {
            CountDownLatch done = new CountDownLatch(1);
            back.execute(() -> {
                work.run();
                done.countDown();
            });
            done.await();
        }
        if (how.equals("timeout")) {
            Future<?> result = back.submit(work);
            try {
                result.get(60, TimeUnit.MILLISECONDS);
            } catch (TimeoutException late) {
                result.cancel(true);
                throw late;
            }
        }
        return null;
    }
}
