package poolscope.agent;

import static java.lang.System.identityHashCode;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import org.junit.Rule;
import org.junit.Test;

/** Samples real workers, which stay where they are until the test is over. */
public class SamplerTest {
    @Rule public final Recorded recorded = new Recorded(false);

    private final ExecutorService pool = recorded.own(Executors.newCachedThreadPool());
    private final CountDownLatch holding = new CountDownLatch(1);

    private synchronized void post() {
        holding.countDown();
        recorded.hold();
    }

    private void holdAtDepth(int depth, CountDownLatch arrived) {
        if (depth > 0) {
            holdAtDepth(depth - 1, arrived);
        } else {
            arrived.countDown();
            recorded.hold();
        }
    }

    @Test
    public void aMonitorIsNamedWithItsWaiterAndItsHolder() throws Exception {
        recorded.attach();
        Thread holder = new Thread(this::post);
        holder.start();
        Recorded.await(holding);
        pool.execute(this::post);

        Predicate<Recorded.Entry> isBlockedHere =
            each -> each.numbers[0] == Sample.BLOCKED && each.numbers[2] == identityHashCode(this);
        Recorded.Entry sample = recorded.sampleUntil(Kind.SAMPLE, isBlockedHere);
        assertEquals(getClass().getName(), recorded.textsOf(Kind.CLASS, sample.numbers[1]).get(0));
        assertEquals(holder.getId(), sample.numbers[3]);
        assertTrue(recorded.isIn(recorded.sampleUntil(Kind.STACK, isBlockedHere), getClass(), "post"));
        Recorded.Entry held =
            recorded.sampleUntil(Kind.HOLDER_STACK, each -> each.numbers[2] == identityHashCode(this));
        assertEquals(holder.getId(), held.thread);
        assertTrue(recorded.isIn(held, getClass(), "post"));
    }

    @Test
    public void aBlockingReadHasItsPortOnASocketAndOnAChannel() throws Exception {
        recorded.attach();
        InetAddress local = InetAddress.getLoopbackAddress();
        try (ServerSocket one = new ServerSocket(0, 1, local); ServerSocket other = new ServerSocket(0, 1, local);
             Socket socket = new Socket(local, one.getLocalPort());
             SocketChannel channel = SocketChannel.open(other.getLocalSocketAddress())) {
            pool.submit(() -> socket.getInputStream().read());
            pool.submit(() -> channel.read(ByteBuffer.allocate(1)));
            for (int port : new int[] {one.getLocalPort(), other.getLocalPort()}) {
                Recorded.Entry stack = recorded.sampleUntil(
                    Kind.STACK, each -> each.numbers[0] == Sample.SOCKET && each.numbers[1] == port);
                assertTrue(recorded.isIn(stack, FutureTask.class, "run"));
            }
        }
    }

    @Test
    public void everyWorkerThatHungBeforeTheAttachGetsAStackOfBoundedDepth() throws Exception {
        int workers = 50;
        CountDownLatch arrived = new CountDownLatch(workers);
        for (int task = 0; task < workers; ++task) pool.execute(() -> holdAtDepth(200, arrived));
        Recorded.await(arrived);
        recorded.attach();

        assertEquals(workers, recorded.all(Kind.WORKER).size());
        for (Recorded.Entry worker : recorded.all(Kind.WORKER))
            assertTrue(recorded.isIn(recorded.sampleUntil(Kind.STACK, each -> each.thread == worker.thread), getClass(),
                                     "holdAtDepth"));
        Set<List<String>> distinct = new HashSet<>();
        for (Recorded.Entry frames : recorded.all(Kind.FRAMES)) {
            assertTrue(frames.texts.length <= ThreadViewer.MOST_FRAMES);
            assertTrue(distinct.add(Arrays.asList(frames.texts)));
            for (String frame : frames.texts) assertTrue(frame, frame.matches("[\\w.$<>]+"));
        }
    }

    @Test
    public void aLoopThatPollsHasItsSleepsCountedAndOneLongSleepIsNotCountedAgain() throws Exception {
        recorded.attach();
        Future<?> polling = pool.submit(() -> {
            while (true) Thread.sleep(1);
        });
        CompletableFuture<Thread> sleeper = new CompletableFuture<>();
        Future<?> sleeping = pool.submit(() -> {
            sleeper.complete(Thread.currentThread());
            Thread.sleep(Long.MAX_VALUE);
            return null;
        });
        long sleeperId = sleeper.get().getId();
        Predicate<Recorded.Entry> isAsleep = each -> each.numbers[0] == Sample.TIMED_WAITING;
        recorded.sampleUntil(Kind.SAMPLE, isAsleep.and(each -> each.thread == sleeperId));
        recorded.sample();
        recorded.sampleUntil(Kind.SAMPLE, isAsleep.and(each -> each.thread != sleeperId && each.numbers[3] > 0));
        int sleepersSleeps = 0;
        for (Recorded.Entry each : recorded.all(Kind.SAMPLE))
            if (each.thread == sleeperId && isAsleep.test(each)) sleepersSleeps += each.numbers[3];
        // The JVM counts a sleep a moment after it has changed the thread's state.
        assertTrue(sleepersSleeps <= 1);
        polling.cancel(true);
        sleeping.cancel(true);
    }

    @Test
    public void anIdleWorkerIsNotSampled() throws Exception {
        recorded.attach();
        pool.execute(() -> {});
        recorded.only(Kind.END);
        recorded.sample();
        recorded.only(Kind.ROUND);
        assertEquals(0, recorded.all(Kind.SAMPLE).size());
    }

    @Test
    public void aBusyThreadInNoPoolIsNamedWithoutItsRequest() throws Exception {
        recorded.attach();
        Thread busy = new Thread(() -> {
            while (recorded.released.getCount() > 0) continue;
        }, "session-7 - GET /?token=SECRET");
        busy.start();
        ProcessorMeter meter = new ProcessorMeter();
        Predicate<Recorded.Entry> isOfBusy = each -> each.thread == busy.getId();
        Recorded.until(() -> {
            meter.measureIfDue(recorded.probe);
            return recorded.all(Kind.OUTSIDER).stream().anyMatch(isOfBusy);
        });
        assertEquals("session-0", recorded.all(Kind.OUTSIDER).stream().filter(isOfBusy).findFirst().get().texts[0]);
    }
}
