import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;

/** This service has one of the faults that real ones have. The setting "fault" says which. */
public final class Jam {
    private static final Counts COUNTS = new Counts();
    private static final List<ExecutorService> LEAKED = new ArrayList<>();
    private static final Ledger LEDGER = new Ledger();

    private Jam() {}

    public static void main(String[] arguments) throws Exception {
        Settings settings = new Settings(arguments);
        ThreadPoolExecutor orders = Pools.make("orders", 4, 4, 50, "abort");
        String fault = settings.text("fault", "");
        for (int pool = settings.count("leaked", 0); pool > 0; --pool) leakPool();
        OpenLoad.run(settings, (due, work) -> {
            COUNTS.count("submitted");
            try {
                orders.submit(() -> serve(fault, orders, work));
            } catch (RejectedExecutionException full) {
                COUNTS.count("rejected");
            }
        });
        COUNTS.print();
        System.exit(0);
    }

    private static Object serve(String fault, ExecutorService own, long work) throws Exception {
        Thread self = Thread.currentThread();
        String name = self.getName();
        if (fault.equals("renames")) self.setName(name + " - GET /reset?email=a@example.com&token=SECRET");
        OpenLoad.work(work);
        if (fault.equals("lock")) LEDGER.post(4 * work);
        if (fault.equals("deadlock")) own.submit(() -> OpenLoad.work(work)).get();
        if (fault.equals("pool-per-request")) {
            ExecutorService brief = Executors.newFixedThreadPool(2);
            brief.submit(new Report()).get();
            brief.shutdown();
        }
        self.setName(name);
        return null;
    }

    private static void leakPool() throws Exception {
        ExecutorService leaked = Executors.newSingleThreadExecutor();
        leaked.submit(new Report()).get();
        LEAKED.add(leaked);
    }

    private static final class Report implements Runnable {
        @Override
        public void run() {}
    }
}
