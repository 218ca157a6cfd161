package poolscope.agent;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

public class RingTest {
    private final Ring ring = new Ring(4, 2);

    private boolean put(int number) { return ring.put(Kind.TICK, 0, number, 0, 0, 0); }

    private List<Integer> drain() throws IOException {
        List<Integer> numbers = new ArrayList<>();
        ring.drainTo((kind, nanos, thread, a, b, c, d, texts) -> numbers.add(a));
        return numbers;
    }

    @Test
    public void aFullRingDropsAndCountsEventsAndThenGoesOn() throws IOException {
        for (int number = 1; number <= 7; ++number) assertEquals(number <= 4, put(number));
        assertEquals(Arrays.asList(1, 2, 3, 4), drain());
        assertEquals(3, ring.takeDropped());
        assertTrue(put(8));
        assertEquals(Arrays.asList(8), drain());
    }

    @Test
    public void aRingWhoseMemoryIsTakenBackDropsEventsAndSaysSo() throws IOException {
        put(1);
        assertFalse(ring.isReclaimed());
        ring.pages[0].clear();
        assertTrue(ring.isReclaimed());
        assertFalse(put(2));
        assertEquals(Arrays.asList(), drain());
    }

    @Test
    public void textsHaveALimitOfTheirOwn() throws IOException {
        for (int number = 1; number <= 2; ++number) assertTrue(ring.note(Kind.CLASS, 0, number, 0, 0, 0, "text"));
        assertFalse(ring.note(Kind.CLASS, 0, 3, 0, 0, 0, "text"));
        assertTrue(put(4));
        assertEquals(Arrays.asList(1, 2, 4), drain());
        assertTrue(ring.note(Kind.CLASS, 0, 5, 0, 0, 0, "text"));
    }

    @Test
    public void aSlotThatIsNeverFilledCostsOneEvent() throws IOException {
        Ring.Slot abandoned = ring.claim();
        put(1);
        List<Integer> drained = new ArrayList<>();
        for (int drain = 0; drain < Ring.MOST_DRAINS_TO_WAIT; ++drain) drained.addAll(drain());
        assertEquals(Arrays.asList(1), drained);
        assertEquals(1, ring.takeDropped());

        for (int number = 2; number <= 5; ++number) put(number);
        abandoned.a = -1;
        abandoned.published = abandoned.claimedAs + 1;
        assertEquals(Arrays.asList(2, 3, 4, 5), drain());
    }

    private void putUntilTheStackOverflows(Ring roomy) {
        roomy.put(Kind.TICK, 0, 0, 0, 0, 0);
        putUntilTheStackOverflows(roomy);
    }

    @Test
    public void aStackOverflowLeavesNoSlotEmpty() throws Exception {
        Ring roomy = new Ring(1 << 16, 1);
        for (int round = 0; round < 20; ++round) {
            Thread deep = new Thread(null, () -> putUntilTheStackOverflows(roomy), "deep", 160 << 10);
            deep.setUncaughtExceptionHandler((thread, overflow) -> roomy.put(Kind.PURGE, 0, 0, 0, 0, 0));
            deep.start();
            deep.join();
            int[] last = {-1};
            roomy.drainTo((kind, nanos, thread, a, b, c, d, texts) -> last[0] = kind);
            assertEquals(Kind.PURGE.number, last[0]);
        }
    }

    @Test
    public void everyEventOfManyThreadsArrivesInItsOrderOrIsCounted() throws Exception {
        final int each = 50_000;
        Ring shared = new Ring(256, 1);
        Thread[] threads = new Thread[4];
        for (int index = 0; index < threads.length; ++index) {
            int own = index;
            threads[index] = new Thread(() -> {
                for (int number = 1; number <= each; ++number) shared.put(Kind.TICK, own, number, -number, 0, 0);
            });
            threads[index].start();
        }
        int[] latest = new int[threads.length];
        long[] arrived = {0};
        Ring.Sink check = (kind, nanos, thread, a, b, c, d, texts) -> {
            assertTrue(a > latest[thread] && b == -a);
            latest[thread] = a;
            ++arrived[0];
        };
        for (Thread thread : threads) {
            while (thread.isAlive()) shared.drainTo(check);
        }
        shared.drainTo(check);
        assertEquals(each * threads.length, arrived[0] + shared.takeDropped());
    }
}
