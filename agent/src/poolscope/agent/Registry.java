package poolscope.agent;

import java.util.Iterator;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Finds the {@link Watched} of a pool by its identity, since a subclass may have its own equals. */
final class Registry {
    private static final int MOST_POOLS = 2048;

    private final Ring ring;
    private final ConcurrentHashMap<Integer, Watched> byHash = new ConcurrentHashMap<>();
    private final AtomicInteger count = new AtomicInteger();

    Registry(Ring ring) { this.ring = ring; }

    Watched of(Object pool) throws IllegalAccessException {
        for (int key = System.identityHashCode(pool);; ++key) {
            Watched known = byHash.get(key);
            if (known == null) {
                if (byHash.size() >= MOST_POOLS) throw new IllegalStateException("too many pools");
                Watched fresh = new Watched(pool, count.incrementAndGet(), ring);
                known = byHash.putIfAbsent(key, fresh);
                if (known == null) return fresh;
            }
            if (known.get() == pool) return known;
        }
    }

    /** Looking catches what hooks on the setters would miss, such as a queue that can be resized. */
    void lookForChanges() {
        for (Iterator<Watched> all = byHash.values().iterator(); all.hasNext();) {
            Watched pool = all.next();
            if (pool.get() == null) all.remove();
            try {
                pool.tellChanges();
            } catch (IllegalAccessException | RuntimeException trouble) {
                ring.drop();
            }
        }
    }
}
