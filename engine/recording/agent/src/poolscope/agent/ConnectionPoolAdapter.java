package poolscope.agent;

/** Adapts a library that lends connections. */
abstract class ConnectionPoolAdapter extends PoolAdapter {
    abstract long sizeOf(Object pool);

    abstract long maxWaitMillisOf(Object pool);

    abstract String nameOf(Object pool);

    @Override
    final long[] settingsOf(Object pool) {
        return new long[] {sizeOf(pool), Math.min(maxWaitMillisOf(pool), Integer.MAX_VALUE)};
    }

    @Override
    final boolean recordSettings(Ring ring, int id, Object pool, long[] settings) {
        return ring.note(Kind.CONNECTIONS, 0, id, (int) settings[0], (int) settings[1], 0, nameOf(pool));
    }
}
