package poolscope.agent;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Carries records from any thread to the one that writes. When it is full it drops them, and never waits. */
final class Ring {
    interface Sink {
        void take(int kind, long nanos, int thread, int a, int b, int c, int d, String[] texts) throws IOException;
    }

    /** A slot is filled by plain stores, which neither a full stack nor a full heap can interrupt. */
    static final class Slot {
        long claimedAs;
        long nanos;
        int kind;
        int thread;
        int a;
        int b;
        int c;
        int d;
        String[] texts;
        /** This is the number of its record plus one, and is set last. */
        volatile long published;
    }

    /**
     * The JVM takes softly held memory back before it would throw an OutOfMemoryError at the service. A thread that is
     * in the middle of a record keeps only its own page from that.
     */
    static final class Page extends SoftReference<Slot[]> {
        Page(Slot[] slots) { super(slots); }
    }

    /** A page is small, so that little stays when the JVM takes the others back. */
    private static final int MOST_SLOTS_IN_PAGE = 512;
    /** Freeing each slot by itself would make the service's threads contend for the count. */
    private static final int SLOTS_FREED_AT_ONCE = 1024;

    /** A slot that is claimed, and still empty after this many drains, is given up. */
    static final int MOST_DRAINS_TO_WAIT = 100;

    final Page[] pages;
    private final int size;
    private final int pageShift;
    private final int mostNotes;
    private final AtomicLong claimed = new AtomicLong();
    private final AtomicLong dropped = new AtomicLong();
    private final AtomicInteger waitingNotes = new AtomicInteger();
    private volatile long taken;
    private int drainsWaited;

    /** The size must be a power of two. */
    Ring(int size, int mostNotes) {
        this.mostNotes = mostNotes;
        this.size = size;
        pageShift = Integer.numberOfTrailingZeros(Math.min(size, MOST_SLOTS_IN_PAGE));
        pages = new Page[size >> pageShift];
        for (int page = 0; page < pages.length; ++page) {
            Slot[] slots = new Slot[1 << pageShift];
            for (int index = 0; index < slots.length; ++index) slots[index] = new Slot();
            pages[page] = new Page(slots);
        }
    }

    /** Says whether the JVM has taken memory back. Asking also tells the JVM that the pages are still in use. */
    boolean isReclaimed() {
        for (Page page : pages) {
            if (page.get() == null) return true;
        }
        return false;
    }

    boolean put(Kind kind, int thread, int a, int b, int c, int d) {
        return put(kind.number, thread, a, b, c, d, null);
    }

    boolean note(Kind kind, int thread, int a, int b, int c, int d, String... texts) {
        if (waitingNotes.get() >= mostNotes) {
            drop();
            return false;
        }
        boolean isPut = put(kind.number, thread, a, b, c, d, texts);
        if (isPut) waitingNotes.incrementAndGet();
        return isPut;
    }

    void drop() { dropped.incrementAndGet(); }

    long takeDropped() { return dropped.getAndSet(0); }

    private boolean put(int kind, int thread, int a, int b, int c, int d, String[] texts) {
        long nanos = System.nanoTime();
        Slot slot = claim();
        if (slot == null) return false;
        slot.nanos = nanos;
        slot.kind = kind;
        slot.thread = thread;
        slot.a = a;
        slot.b = b;
        slot.c = c;
        slot.d = d;
        slot.texts = texts;
        slot.published = slot.claimedAs + 1;
        return true;
    }

    /** Returns null if the ring is full, or reclaimed. */
    Slot claim() {
        while (true) {
            long number = claimed.get();
            Slot[] slots = slotsAround(number);
            if (slots == null || number - taken >= size) {
                drop();
                return null;
            }
            Slot slot = slots[indexOf(number)];
            if (claimed.compareAndSet(number, number + 1)) {
                slot.claimedAs = number;
                return slot;
            }
        }
    }

    private Slot[] slotsAround(long number) { return pages[((int) number & (size - 1)) >> pageShift].get(); }

    private int indexOf(long number) { return (int) number & ((1 << pageShift) - 1); }

    /** Hands over what is complete, at most one ring's worth, and says how many. Only one thread may call it. */
    long drainTo(Sink sink) throws IOException {
        long first = taken;
        long next = first;
        for (long end = claimed.get(); next < end; ++next) {
            Slot[] slots = slotsAround(next);
            if (slots == null) break;
            Slot slot = slots[indexOf(next)];
            if (slot.published == next + 1) {
                handOver(slot, sink);
            } else if (++drainsWaited < MOST_DRAINS_TO_WAIT) {
                break;
            } else {
                // Its thread was killed or suspended. If that ever goes on, it writes to a slot that nobody reads.
                slots[indexOf(next)] = new Slot();
                drop();
            }
            drainsWaited = 0;
            if (next % SLOTS_FREED_AT_ONCE == 0) taken = next;
        }
        taken = next;
        return next - first;
    }

    private void handOver(Slot slot, Sink sink) throws IOException {
        String[] texts = slot.texts;
        if (texts != null) {
            slot.texts = null;
            waitingNotes.decrementAndGet();
        }
        sink.take(slot.kind, slot.nanos, slot.thread, slot.a, slot.b, slot.c, slot.d, texts);
    }
}
