package poolscope.agent;

/** Says how much a recording may keep on the service's heap. */
final class Budget {
    /** With less free than this, even weaving the hooks in might use up the heap. */
    static final long LEAST_FREE_BYTES = 4 << 20;

    /** The agent takes at most this part of the heap that is free. */
    private static final int SHARE_OF_FREE = 16;
    /** This holds three seconds of 10,000 tasks a second, which outlasts a usual pause of the disk. */
    private static final int MOST_EVENTS = 1 << 17;
    /** A service with more pools makes them for single requests, and those can be forgotten. */
    private static final int MOST_POOLS = 2048;
    /** This covers an event's slot, and its part of the threads, pools and names that are allowed beside it. */
    private static final int BYTES_FOR_EVENT = 128;

    /** So many events may wait for the disk. It is a power of two. */
    final int events;

    private Budget(int events) { this.events = events; }

    /** Returns null if there is too little room to record at all. */
    static Budget within(long freeBytes) {
        if (freeBytes < LEAST_FREE_BYTES) return null;
        long affordable = freeBytes / SHARE_OF_FREE / BYTES_FOR_EVENT;
        return new Budget(Integer.highestOneBit((int) Math.min(affordable, MOST_EVENTS)));
    }

    /** Garbage counts as used, since asking for a collection would pause the service. */
    static long freeBytes() {
        Runtime jvm = Runtime.getRuntime();
        return jvm.maxMemory() - (jvm.totalMemory() - jvm.freeMemory());
    }

    int threads() { return events / 4; }

    int pools() { return Math.min(events / 16, MOST_POOLS); }

    /** Fewer events may carry text, since those take more room than the others. */
    int notes() { return events / 8; }
}
