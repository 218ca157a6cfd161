import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/** Arrivals at random that do not slow down with the service, each with its work. */
final class OpenLoad {
    interface Arrival {
        void come(long due, long workNanos) throws Exception;
    }

    private OpenLoad() {}

    /** Until the time is up or, with seconds=0, until standard input has a line. */
    static void run(Settings settings, Arrival arrival) throws Exception {
        Random random = new Random(settings.count("seed", 1));
        double gap = 1e9 / settings.number("rate", 200);
        double work = settings.number("work", 20) * 1e6;
        double length = settings.number("seconds", 1) * 1e9;
        System.out.println("ready");
        long start = System.nanoTime();
        for (long due = start; length > 0 ? due - start < length : System.in.available() == 0;) {
            sleepUntil(due);
            arrival.come(due, (long) (work * Math.exp(0.5 * random.nextGaussian() - 0.125)));
            due += (long) (-gap * Math.log(1 - random.nextDouble()));
        }
    }

    static void work(long nanos) { sleepUntil(System.nanoTime() + nanos); }

    private static void sleepUntil(long then) {
        while (then - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted())
            LockSupport.parkNanos(then - System.nanoTime());
    }
}
