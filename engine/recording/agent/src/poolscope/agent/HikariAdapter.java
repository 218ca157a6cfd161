package poolscope.agent;

import static poolscope.agent.HookSite.Detail.NOTHING;
import static poolscope.agent.HookSite.Detail.RESULT;
import static poolscope.agent.HookSite.Place.ENTRY;
import static poolscope.agent.HookSite.Place.EXIT;

/** Adapts HikariCP. */
final class HikariAdapter extends ConnectionPoolAdapter {
    private static final String POOL = "com.zaxxer.hikari.pool.HikariPool";
    private static final String CONNECTION = "com.zaxxer.hikari.pool.ProxyConnection";

    private static final FieldReader CONFIG = new FieldReader("config", "com.zaxxer.hikari.HikariConfig");
    private static final FieldReader NAME = new FieldReader("poolName", String.class);
    private static final FieldReader SIZE = new FieldReader("maxPoolSize", int.class);
    private static final FieldReader TIMEOUT = new FieldReader("connectionTimeout", long.class);

    HikariAdapter() {
        hook(Hook.BORROW, ENTRY, NOTHING, POOL, "getConnection(J)");
        hook(Hook.BORROW_END, EXIT, RESULT, POOL, "getConnection(J)");
        hook(Hook.CLOSE, ENTRY, NOTHING, CONNECTION, "close(");
        hook(Hook.RETURN, ENTRY, NOTHING, POOL, "recycle(");
        // A broken connection is never recycled, so it counts as returned once it is closed.
        hook(Hook.RETURN, EXIT, NOTHING, CONNECTION, "close(");
    }

    @Override
    long sizeOf(Object pool) {
        return SIZE.numberOf(CONFIG.of(pool), 0);
    }

    @Override
    long maxWaitMillisOf(Object pool) {
        return TIMEOUT.numberOf(CONFIG.of(pool), 0);
    }

    @Override
    String nameOf(Object pool) {
        return String.valueOf(NAME.of(pool));
    }
}
