package poolscope.agent;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Finds the {@link Watched} of a pool. A service that makes a pool for each request has more than any table holds. So
 * only the first pools are numbered, and the others go by their identity hashes. Those can be forgotten, and met again
 * under the same id.
 */
final class Registry {
    private static final int MOST_POLLED_AT_ONCE = 64;

    private final Ring ring;
    private final WeakTable<Watched> pools;
    private final int mostNumbered;
    private final AtomicInteger numbered = new AtomicInteger();

    Registry(Ring ring, int mostPools) {
        this.ring = ring;
        pools = new WeakTable<>(mostPools);
        mostNumbered = mostPools / 4;
    }

    Watched of(Object pool, boolean lendsConnections) {
        Watched known = pools.find(pool);
        if (known != null) return known;
        int id = numbered.get() < mostNumbered ? numbered.incrementAndGet()
                                               : System.identityHashCode(pool) | Integer.MIN_VALUE;
        Watched fresh = new Watched(pool, id, lendsConnections, ring);
        known = pools.add(pool, fresh);
        return known != null ? known : fresh;
    }

    /** Looking catches what hooks on the setters would miss, such as a queue that can be resized. */
    void lookForChanges() {
        if (pools.size() > 3 * mostNumbered) pools.sweep(Integer.MAX_VALUE, pool -> pool.id > 0 || pool.takeWasUsed());
        pools.sweep(MOST_POLLED_AT_ONCE, pool -> {
            try {
                pool.tellChanges();
            } catch (RuntimeException trouble) {
                ring.drop();
            }
            return true;
        });
    }
}
