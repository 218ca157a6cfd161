package poolscope.agent;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/** Carries records from any thread to the one that writes. When it is full it drops them, and never waits. */
final class Ring {
    interface Sink {
        void take(int kind, long nanos, int thread, int a, int b, int c, int d, String[] texts) throws IOException;
    }

    private static final int WORDS = 5;
    private static final int MOST_WAITING_TEXTS = 4096;

    private final int slots;
    /** For each slot: the number of its record plus one, which is set last, and then the record. */
    private final AtomicLongArray words;
    private final String[][] texts;
    private final AtomicLong claimed = new AtomicLong();
    private final AtomicLong dropped = new AtomicLong();
    private final AtomicInteger waitingTexts = new AtomicInteger();
    private volatile long taken;

    /** The slots must be a power of two. */
    Ring(int slots) {
        this.slots = slots;
        words = new AtomicLongArray(slots * WORDS);
        texts = new String[slots][];
    }

    boolean put(Kind kind, int thread, int a, int b, int c, int d) { return put(kind, thread, a, b, c, d, null); }

    boolean note(Kind kind, int thread, int a, int b, int c, int d, String... notes) {
        if (waitingTexts.incrementAndGet() > MOST_WAITING_TEXTS) {
            drop();
        } else if (put(kind, thread, a, b, c, d, notes)) {
            return true;
        }
        waitingTexts.decrementAndGet();
        return false;
    }

    void drop() { dropped.incrementAndGet(); }

    long takeDropped() { return dropped.getAndSet(0); }

    private boolean put(Kind kind, int thread, int a, int b, int c, int d, String[] notes) {
        long nanos = System.nanoTime();
        long number;
        do {
            number = claimed.get();
            if (number - taken >= slots) {
                drop();
                return false;
            }
        } while (!claimed.compareAndSet(number, number + 1));
        int slot = (int) number & (slots - 1);
        int first = slot * WORDS;
        if (notes != null) texts[slot] = notes;
        words.lazySet(first + 1, nanos);
        words.lazySet(first + 2, pair(kind.ordinal(), thread));
        words.lazySet(first + 3, pair(a, b));
        words.lazySet(first + 4, pair(c, d));
        words.lazySet(first, number + 1);
        return true;
    }

    private static long pair(int high, int low) { return (long) high << 32 | low & 0xffff_ffffL; }

    /** Hands over what is complete, at most one ring's worth. Only one thread may call it. */
    void drainTo(Sink sink) throws IOException {
        long next = taken;
        for (long end = next + slots; next < end; ++next) {
            int slot = (int) next & (slots - 1);
            int first = slot * WORDS;
            if (words.get(first) != next + 1) break;
            String[] notes = texts[slot];
            if (notes != null) {
                texts[slot] = null;
                waitingTexts.decrementAndGet();
            }
            long who = words.get(first + 2);
            long ab = words.get(first + 3);
            long cd = words.get(first + 4);
            sink.take((int) (who >> 32), words.get(first + 1), (int) who, (int) (ab >> 32), (int) ab, (int) (cd >> 32),
                      (int) cd, notes);
            if (next % 4096 == 0) taken = next;
        }
        taken = next;
    }
}
