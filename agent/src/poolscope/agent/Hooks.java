package poolscope.agent;

import java.util.concurrent.TimeUnit;

/** All that woven code calls. Whatever goes wrong behind it costs an event, and never reaches the service. */
public final class Hooks {
    private static final Hook[] ALL = Hook.values();

    /** Null while nothing is recorded. */
    static volatile Probe probe;

    private Hooks() {}

    public static void call(Object detail, Object subject, int hook) {
        Probe listening = probe;
        if (listening == null) return;
        try {
            listening.hear(ALL[hook], subject, detail);
        } catch (Throwable trouble) {
            listening.ring.drop();
        }
    }

    public static Object nanos(long timeout, TimeUnit unit) { return unit == null ? null : unit.toNanos(timeout); }
}
