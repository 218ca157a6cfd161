import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/** This service has one pool: the JDK's or, with pool=spring, Spring's. */
public final class Orders {
    private static final Counts COUNTS = new Counts();

    private static final class Order implements Runnable {
        private final Thread caller = Thread.currentThread();
        private final long submitted = System.nanoTime();
        private final long due;
        private final long work;

        Order(long due, long work) {
            this.due = due;
            this.work = work;
        }

        @Override
        public void run() {
            COUNTS.time("wait", System.nanoTime() - submitted);
            if (Thread.currentThread() == caller) COUNTS.count("caller_ran");
            OpenLoad.work(work);
            COUNTS.time("response", System.nanoTime() - due);
            COUNTS.count("completed");
        }
    }

    private Orders() {}

    public static void main(String[] arguments) throws Exception {
        Settings settings = new Settings(arguments);
        int core = settings.count("core", 2);
        int max = settings.count("max", core);
        int queue = settings.count("queue", 10);
        String name = settings.text("name", "orders");
        ThreadPoolExecutor pool;
        if (settings.text("pool", "").equals("spring")) {
            ThreadPoolTaskExecutor spring = new ThreadPoolTaskExecutor();
            spring.setThreadNamePrefix(name + '-');
            spring.setCorePoolSize(core);
            spring.setMaxPoolSize(max);
            spring.setQueueCapacity(queue);
            spring.initialize();
            pool = spring.getThreadPoolExecutor();
            serve(settings, spring::submit, pool);
        } else {
            pool = Pools.make(name, core, max, queue, settings.text("policy", "abort"));
            serve(settings, pool, pool);
        }
        Pools.drain(pool);
        COUNTS.set("largest", pool.getLargestPoolSize());
        COUNTS.print();
        System.exit(settings.count("status", 0));
    }

    private static void serve(Settings settings, Executor entry, ThreadPoolExecutor pool) throws Exception {
        ScheduledExecutorService timer = Executors.newScheduledThreadPool(1, Pools.named("timer"));
        int later = settings.count("later_max", pool.getMaximumPoolSize());
        timer.scheduleAtFixedRate(() -> pool.setMaximumPoolSize(later), 300, 300, TimeUnit.MILLISECONDS);
        OpenLoad.run(settings, (due, work) -> {
            COUNTS.count("submitted");
            try {
                entry.execute(new Order(due, work));
            } catch (RejectedExecutionException full) {
                COUNTS.count("rejected");
            }
        });
    }
}
