import java.util.concurrent.ThreadPoolExecutor;

/** Runs empty tasks in bursts, to show what the agent costs. It prints the processor's nanoseconds for each. */
public final class Flood {
    private static final int BURST = 2000;

    private static final class Empty implements Runnable {
        @Override
        public void run() {}
    }

    private Flood() {}

    public static void main(String[] arguments) throws Exception {
        Settings settings = new Settings(arguments);
        int tasks = settings.count("tasks", 2_000_000);
        ThreadPoolExecutor pool = Pools.make("flood", 2, 2, 2 * BURST, "abort");
        com.sun.management.OperatingSystemMXBean system =
            (com.sun.management.OperatingSystemMXBean)
                java.lang.management.ManagementFactory.getOperatingSystemMXBean();
        flood(pool, settings.count("warm", 1_000_000));
        long before = system.getProcessCpuTime();
        flood(pool, tasks);
        Counts counts = new Counts();
        counts.set("nanos", (system.getProcessCpuTime() - before) / (double) tasks);
        System.gc();
        counts.set("heap", Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        Pools.drain(pool);
        counts.print();
    }

    private static void flood(ThreadPoolExecutor pool, int tasks) throws InterruptedException {
        for (int sent = 0; sent < tasks; sent += BURST) {
            for (int task = 0; task < BURST; ++task) pool.execute(new Empty());
            do {
                Thread.sleep(2);
            } while (!pool.getQueue().isEmpty());
        }
    }
}
