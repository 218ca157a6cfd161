import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import org.apache.catalina.LifecycleState;
import org.apache.catalina.core.StandardThreadExecutor;
import org.apache.catalina.startup.Catalina;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/**
 * Starts an exported pool, fills it, lets its tasks finish, and shuts it down. A worker that is left would hang it.
 */
public final class Fill {
    private static final int MOST = 40;

    private Fill() {}

    /** Prints the workers at the start, the tasks that were taken, and the workers by then. */
    private static void fill(Executor pool, IntSupplier workers) throws InterruptedException {
        int atFirst = workers.getAsInt();
        Semaphore started = new Semaphore(0);
        Semaphore gate = new Semaphore(0);
        CountDownLatch finished = new CountDownLatch(MOST);
        int taken = 0;
        try {
            while (taken < MOST) {
                pool.execute(() -> {
                    started.release();
                    gate.acquireUninterruptibly();
                    finished.countDown();
                });
                // A task that has a worker must leave the queue before the next one comes.
                if (++taken <= workers.getAsInt()) started.acquire();
            }
        } catch (RejectedExecutionException full) {
            for (int refused = taken; refused < MOST; ++refused) finished.countDown();
        }
        System.out.println(atFirst + " " + taken + " " + workers.getAsInt());
        gate.release(MOST);
        finished.await();
    }

    private static void onJdk(String exported) throws Exception {
        ThreadPoolExecutor pool = (ThreadPoolExecutor) Class.forName(exported).getMethod("create").invoke(null);
        fill(pool, pool::getPoolSize);
        pool.shutdown();
        if (!pool.awaitTermination(1, TimeUnit.MINUTES)) throw new IllegalStateException("it does not end");
    }

    private static void inSpring(String beans) throws Exception {
        try (AnnotationConfigApplicationContext context =
                 new AnnotationConfigApplicationContext(Class.forName(beans))) {
            ThreadPoolTaskExecutor pool = context.getBean(ThreadPoolTaskExecutor.class);
            fill(pool, pool::getPoolSize);
        }
    }

    private static void inTomcat(String serverXml) throws Exception {
        Catalina tomcat = new Catalina();
        tomcat.setConfigFile(serverXml);
        tomcat.setUseNaming(false);
        tomcat.setUseShutdownHook(false);
        tomcat.start();
        if (tomcat.getServer().getState() != LifecycleState.STARTED)
            throw new IllegalStateException("it does not start");
        StandardThreadExecutor pool = (StandardThreadExecutor) tomcat.getServer().findServices()[0].getExecutor("pool");
        fill(pool, pool::getPoolSize);
        tomcat.stop();
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("java")) onJdk(arguments[1]);
        if (arguments[0].equals("spring")) inSpring(arguments[1]);
        if (arguments[0].equals("tomcat")) inTomcat(arguments[1]);
    }
}
