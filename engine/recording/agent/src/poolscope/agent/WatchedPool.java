package poolscope.agent;

import java.util.Arrays;

/** Holds what has been recorded of one pool of threads or of connections. It does not keep that pool alive. */
final class WatchedPool extends WeakTable.Entry<WatchedPool> {
    final int id;
    /** This is the stem of its threads' names. It is null until a worker has been seen that was on no task. */
    volatile String stem;

    private final PoolAdapter adapter;
    private final String unplayableKind;
    private final Ring ring;
    private volatile long[] recordedSettings;
    private volatile boolean isAnnounced;
    private volatile boolean wasUsed;

    WatchedPool(Object pool, int id, PoolAdapter adapter, Ring ring) {
        super(pool);
        this.id = id;
        this.adapter = adapter;
        this.ring = ring;
        unplayableKind = adapter.unplayableKindOf(pool);
    }

    /** A pool that cannot be replayed is only listed, and its tasks are not recorded. */
    boolean isPlayable() { return unplayableKind == null; }

    /** Records what the pool is, and what it was in the middle of. Two threads may both do so, which is harmless. */
    void announce(Object pool) {
        if (!wasUsed) wasUsed = true;
        if (isAnnounced || !isPlayable() || !recordChanges()) return;
        isAnnounced = true;
        adapter.recordState(ring, this, pool);
    }

    /** Only a worker of the pool may call this, since its thread gives the pool's name. */
    void listAsUnplayable() {
        if (!isAnnounced)
            isAnnounced = ring.note(Kind.UNPLAYABLE, 0, 0, 0, 0, 0, nameFor(Thread.currentThread()), unplayableKind);
    }

    /** Returns false if the record of a change was dropped. */
    boolean recordChanges() {
        Object pool = get();
        if (pool == null || !isPlayable()) return true;
        long[] settings = adapter.settingsOf(pool);
        if (Arrays.equals(settings, recordedSettings)) return true;
        boolean isRecorded = adapter.recordSettings(ring, id, pool, settings);
        if (isRecorded) recordedSettings = settings;
        return isRecorded;
    }

    /** Says whether a hook has met the pool since the last call. */
    boolean takeWasUsed() {
        boolean used = wasUsed;
        wasUsed = false;
        return used;
    }

    /** Returns the name to record for a worker that is on no task. */
    String nameFor(Thread worker) {
        if (stem == null) stem = ThreadNames.stemOf(worker.getName(), false);
        return ThreadNames.forRecord(stem);
    }
}
