import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.ThreadPoolExecutor;

/**
 * Keeps many workers waiting in deep stacks, to show what sampling costs. It prints the share of a core that it used.
 */
public final class Busy {
    private static final int FRAMES = 60;
    private static final long TASK_MILLIS = 500;

    private Busy() {}

    public static void main(String[] arguments) throws Exception {
        Settings settings = new Settings(arguments);
        int workers = settings.count("workers", 200);
        long millis = 1000L * settings.count("seconds", 30);
        long warmMillis = 1000L * settings.count("warm", 60);
        int tasks = (int) (workers * (warmMillis + millis) / TASK_MILLIS);
        ThreadPoolExecutor pool = Pools.make("busy", workers, workers, tasks, "abort");
        for (int task = 0; task < tasks; ++task) pool.execute(() -> waitBelow(FRAMES));
        Thread.sleep(warmMillis);  // The JIT compiler is busy with the agent's own code at first.

        OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long spent = system.getProcessCpuTime();
        long began = System.nanoTime();
        Thread.sleep(millis);
        Counts counts = new Counts();
        counts.set("cores", (system.getProcessCpuTime() - spent) / (double) (System.nanoTime() - began));
        Pools.drain(pool);
        counts.print();
    }

    private static void waitBelow(int frames) {
        if (frames > 0) {
            waitBelow(frames - 1);
            return;
        }
        try {
            Thread.sleep(TASK_MILLIS);
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }
}
