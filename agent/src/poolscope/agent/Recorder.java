package poolscope.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.concurrent.atomic.AtomicBoolean;

/** One recording from its beginning to its end. Its thread is the only one that touches the disk. */
public final class Recorder implements Runnable {
    private static final int RING_SLOTS = 1 << 18;
    private static final long WRITE_EVERY_MILLIS = 10;
    private static final long TICK_NANOS = 100_000_000;
    private static final long WARM_UP_NANOS = 1_000_000_000;
    private static final AtomicBoolean BUSY = new AtomicBoolean();

    private final Options options;
    private final Lease lease;
    private final Weaver weaver;
    private final boolean attached;
    private final Thread writer = new Thread(this, "poolscope-recorder");
    private final Thread atExit = new Thread(this::finishWithJvm, "poolscope-exit");
    private RecordFile file;
    private Probe probe;
    private long began;
    private volatile boolean jvmEnds;

    private Recorder(Options options, Instrumentation instrumentation, boolean attached) {
        this.options = options;
        this.attached = attached;
        lease = new Lease(options.lease);
        weaver = new Weaver(instrumentation);
    }

    public static void begin(String text, Instrumentation instrumentation, boolean attached) {
        Options options;
        try {
            options = new Options(text);
        } catch (IllegalArgumentException mistake) {
            new Lease(null).tell(Status.FAILED, mistake.getMessage());
            return;
        }
        if (BUSY.compareAndSet(false, true)) {
            new Recorder(options, instrumentation, attached).start();
        } else {
            new Lease(options.lease).tell(Status.BUSY, "");
        }
    }

    private void start() {
        try {
            file = new RecordFile(options.file);
            weaver.weave();
            if (!attached) open();
            writer.setDaemon(true);
            writer.setContextClassLoader(null);
            Runtime.getRuntime().addShutdownHook(atExit);
            writer.start();
        } catch (IOException refused) {
            end(Status.NO_FILE, String.valueOf(refused.getMessage()));
        } catch (Throwable trouble) {
            end(Status.FAILED, trouble.toString());
        }
    }

    private void open() throws IOException {
        probe = new Probe(new Ring(RING_SLOTS));
        began = System.nanoTime();
        file.beginAt(began);
        // The arguments may hold secrets, so only the main class or the jar's own name is kept.
        String program = System.getProperty("sun.java.command", "").split(" ")[0].replaceAll(".*[/\\\\]", "");
        file.add(Kind.OPENING, attached ? 1 : 0, Runtime.getRuntime().availableProcessors(), program,
                 System.getProperty("java.version", ""));
        file.flush();
        Hooks.probe = probe;
    }

    @Override
    public void run() {
        try {
            if (attached) {
                warmUp();
                open();
            }
            lease.tell(Status.RECORDING, "");
            Status why = record();
            Hooks.probe = null;
            write();
            file.add(Kind.CLOSING, 0, 0, why.word());
            file.flush();
            end(why, "");
        } catch (IOException full) {
            end(Status.WRITE_FAILED, String.valueOf(full.getMessage()));
        } catch (Throwable trouble) {
            end(Status.FAILED, trouble.toString());
        }
    }

    /** Attaching pauses the JVM, and the burst that follows is not the service's own load. */
    private void warmUp() throws IOException, InterruptedException {
        Probe trial = new Probe(new Ring(RING_SLOTS / 16));
        Hooks.probe = trial;
        new Sampler(trial).sample();
        for (long since = System.nanoTime(); System.nanoTime() - since < WARM_UP_NANOS && !jvmEnds;) {
            Thread.sleep(WRITE_EVERY_MILLIS);
            trial.ring.drainTo((kind, nanos, thread, a, b, c, d, texts) -> {});
        }
    }

    private Status record() throws IOException, InterruptedException {
        Sampler sampler = new Sampler(probe);
        for (long ticks = 0;;) {
            Thread.sleep(WRITE_EVERY_MILLIS);
            long elapsed = System.nanoTime() - began;
            probe.registry.lookForChanges();
            if (elapsed >= ticks * TICK_NANOS) {
                ticks = elapsed / TICK_NANOS + 1;
                probe.ring.put(Kind.TICK, 0, 0, 0, 0, 0);
                sampler.sampleIfDue();
                if (!lease.holds()) return Status.STOPPED;
            }
            write();
            if (jvmEnds) return Status.JVM_ENDED;
            if (elapsed >= options.nanos) return Status.TIME_UP;
            if (file.size() >= options.mostBytes) return Status.SIZE_LIMIT;
        }
    }

    private void write() throws IOException {
        probe.ring.drainTo(file);
        long dropped = probe.ring.takeDropped();
        if (dropped > 0) file.add(Kind.DROPPED, (int) Math.min(dropped, Integer.MAX_VALUE), 0);
        for (String trouble; (trouble = weaver.takeTrouble()) != null;) file.add(Kind.TROUBLE, 0, 0, trouble);
        file.flush();
    }

    private void end(Status why, String detail) {
        Hooks.probe = null;
        try (RecordFile closing = file) {
            if (closing != null && !jvmEnds) {
                weaver.restore();
                Runtime.getRuntime().removeShutdownHook(atExit);
            }
        } catch (Throwable trouble) {
            detail += " " + trouble;
        }
        BUSY.set(false);
        lease.tell(why, detail);
    }

    private void finishWithJvm() {
        try {
            Thread.sleep(50);  // a worker that has just given its result has yet to say that its task is over
            jvmEnds = true;
            writer.join(2000);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
