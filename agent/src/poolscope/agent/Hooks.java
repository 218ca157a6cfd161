package poolscope.agent;

import java.lang.ref.SoftReference;
import java.util.concurrent.TimeUnit;

/** All that woven code calls. Whatever goes wrong behind it costs an event, and never reaches the service. */
public final class Hooks {
    private static final Hook[] ALL = Hook.values();

    /**
     * This is the only lasting reference to a recording's memory, and is null between recordings. It is soft, so the
     * JVM takes that memory back before it would throw an OutOfMemoryError at the service.
     */
    private static volatile SoftReference<Probe> listener;

    /** The hooks that have thrown. Two threads may count as one, since a call to count them exactly could throw. */
    static volatile int failures;

    private Hooks() {}

    public static void call(Object detail, Object subject, int hook) {
        try {
            Probe probe = probe();
            if (probe != null) probe.hear(ALL[hook], subject, detail);
        } catch (Throwable trouble) {
            ++failures;
        }
    }

    public static Object nanos(long timeout, TimeUnit unit) {
        try {
            return unit == null ? null : unit.toNanos(timeout);
        } catch (Throwable trouble) {
            return null;
        }
    }

    /** Returns null if nothing is being recorded, or if the JVM needed the memory. */
    static Probe probe() {
        SoftReference<Probe> now = listener;
        return now == null ? null : now.get();
    }

    static void listenWith(Probe probe) { listener = probe == null ? null : new SoftReference<>(probe); }
}
