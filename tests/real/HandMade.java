import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/**
 * Every request borrows from a pool that no adapter knows. That is a queue, which it may "poll" between short sleeps,
 * or with "notify" a count under a monitor.
 */
public final class HandMade {
    private final BlockingQueue<Object> parsers = new ArrayBlockingQueue<>(Service.SIZE);
    private int free = Service.SIZE;

    private HandMade() {
        while (parsers.offer(new Object())) continue;
    }

    private void fromQueue() throws InterruptedException {
        Object parser = Boolean.getBoolean("poll") ? pollForParser() : takeParser();
        try {
            Service.hold();
        } finally {
            parsers.add(parser);
        }
    }

    private Object takeParser() throws InterruptedException {
        Truth.UNKNOWN.begin();
        return parsers.take();
    }

    private Object pollForParser() throws InterruptedException {
        Truth.SLEEP.begin();
        Object parser;
        while ((parser = parsers.poll()) == null) Thread.sleep(10);
        return parser;
    }

    private void fromCount() throws InterruptedException {
        Truth.UNKNOWN.begin();
        borrow();
        try {
            Service.hold();
        } finally {
            giveBack();
        }
    }

    private synchronized void borrow() throws InterruptedException {
        while (free == 0) wait();
        free--;
    }

    private synchronized void giveBack() {
        free++;
        notify();
    }

    public static void main(String[] arguments) throws Exception {
        HandMade pool = new HandMade();
        TomcatServer.serve(Boolean.getBoolean("notify") ? pool::fromCount : pool::fromQueue);
    }
}
