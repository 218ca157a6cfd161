import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadPoolExecutor;

/**
 * A busy service with little heap to spare. A line of standard input with a number fills its heap until that many
 * kilobytes are free. It answers each line with the kilobytes that are then in use, and ends at an empty line.
 */
public final class Crowded {
    private static final int PIECE = 16 << 10;
    private static final List<byte[]> BALLAST = new ArrayList<>(1 << 15);

    private Crowded() {}

    public static void main(String[] arguments) throws Exception {
        ThreadPoolExecutor pool = Pools.make("orders", 200, 200, 1000, "discard");
        pool.prestartAllCoreThreads();
        Thread load = new Thread(() -> {
            while (true) {
                pool.execute(() -> {});
                OpenLoad.work(1_000_000);
            }
        });
        load.start();
        System.out.println("ready");
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null && !line.isEmpty(); line = input.readLine()) {
            if (!line.equals("used")) {
                long excess = Runtime.getRuntime().maxMemory() - used() - (Long.parseLong(line) << 10);
                for (; excess > 0; excess -= PIECE) BALLAST.add(new byte[PIECE]);
            }
            System.out.println(used() >> 10);
        }
        new Counts().print();
        System.exit(0);
    }

    private static long used() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
