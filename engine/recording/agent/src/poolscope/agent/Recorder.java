package poolscope.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs one recording from its beginning to its end. Its thread is the only one that touches the disk. */
public final class Recorder implements Runnable {
    /** Draining this often keeps even the smallest ring from filling under a usual load. */
    private static final long DRAIN_EVERY_MILLIS = 10;
    /**
     * Empty tasks on two cores make about this many events. A ring that lasts longer at that rate is drained less
     * often.
     */
    private static final int FLOOD_EVENTS_PER_MILLI = 5000;
    /** A drain of this many events or more shows a heavy load, which is worth waking for. */
    private static final int MANY_EVENTS = 4096;
    /** A tick moves a live view on while the service is quiet. All that came before it is then in the file. */
    private static final long TICK_NANOS = 100_000_000;
    private static final long WARM_UP_NANOS = 1_000_000_000;
    /** A worker that has just given its result has yet to say that its task is over. */
    private static final long LAST_EVENTS_MILLIS = 50;
    /** A slow disk may delay the JVM's exit by no more than this. */
    private static final long MOST_EXIT_MILLIS = 2000;
    private static final AtomicBoolean BUSY = new AtomicBoolean();

    private final Options options;
    private final Lease lease;
    private final Budget budget;
    private final Weaver weaver;
    private final boolean attached;
    private final Thread writer = new Thread(this, "poolscope-recorder");
    private final Thread atExit = new Thread(this::finishWithJvm, "poolscope-exit");
    private final ProcessorMeter meter = new ProcessorMeter();
    private RecordFile file;
    private Probe probe;
    private Sampler sampler;
    private long began;
    private long ticks;
    private int failuresRecorded;
    /** A JVM that starts may flood its pools at once. */
    private boolean isLoadHeavy = true;
    private volatile boolean jvmEnds;

    private Recorder(Options options, Lease lease, Budget budget, Instrumentation instrumentation, boolean attached) {
        this.options = options;
        this.lease = lease;
        this.budget = budget;
        this.attached = attached;
        weaver = new Weaver(instrumentation);
    }

    public static void begin(String text, Instrumentation instrumentation, boolean attached) {
        Budget budget = Budget.within(Budget.freeBytes());
        Options options;
        try {
            options = new Options(text);
        } catch (IllegalArgumentException mistake) {
            new Lease(null).tell(Status.FAILED, mistake.getMessage());
            return;
        }
        Lease lease = new Lease(options.lease);
        if (!lease.holds()) return;  // A script has started this JVM after Poolscope had ended.
        if (budget == null) {
            lease.tell(Status.NO_ROOM, "");
        } else if (BUSY.compareAndSet(false, true)) {
            new Recorder(options, lease, budget, instrumentation, attached).start();
        } else {
            lease.tell(Status.BUSY, "");
        }
    }

    private void start() {
        try {
            Path path = options.file != null ? options.file : lease.recording();
            file = new RecordFile(Destination.open(path));
            weaver.weave();
            if (!attached) open(null);
            if (!attached && options.hasConsole) Console.takeOver(began);
            writer.setDaemon(true);
            writer.setContextClassLoader(null);
            Runtime.getRuntime().addShutdownHook(atExit);
            writer.start();
        } catch (IOException refused) {
            end(Status.NO_FILE, reasonOf(refused));
        } catch (Throwable trouble) {
            end(Status.FAILED, trouble.toString());
        }
    }

    private static String reasonOf(IOException refused) {
        if (refused instanceof NoSuchFileException) return "its folder does not exist";
        if (refused instanceof AccessDeniedException) return "permission was denied";
        return refused instanceof FileSystemException ? String.valueOf(((FileSystemException) refused).getReason())
                                                      : String.valueOf(refused.getMessage());
    }

    /** An agent that has attached gives what it has learned of the threads in its warm-up. */
    private void open(Threads before) throws IOException {
        probe = new Probe(budget);
        probe.threads.before = before;
        began = System.nanoTime();
        sampler = new Sampler(probe, budget, began);
        failuresRecorded = Hooks.failures;
        file.beginAt(began);
        file.add(Kind.OPENING, attached ? 1 : 0, Runtime.getRuntime().availableProcessors(),
                 programIn(System.getProperty("sun.java.command", ""), System.getProperty("java.class.path", "")),
                 System.getProperty("java.version", ""), lease.name());
        file.flush();
        Hooks.listenWith(probe);
        if (attached) BusyPools.announceTo(probe);
        probe.threads.before = null;
    }

    /** The arguments and the folders may be private, so only the main class or the jar's own name is kept. */
    static String programIn(String command, String classPath) {
        boolean isJar = classPath.endsWith(".jar") && command.startsWith(classPath);
        // The JDK runs a source file through a main class of its own.
        String main = command.replaceFirst("^\\S*javac\\.launcher\\.\\w+ (.*?\\.java)(?: .*)?$|^(\\S*).*", "$1$2");
        return (isJar ? classPath : main).replaceAll(".*[/\\\\]", "");
    }

    @Override
    public void run() {
        try {
            if (attached) open(warmUp());
            lease.tell(Status.RECORDING, "");
            Status why = Status.RECORDING;
            while (why == Status.RECORDING) {
                Thread.sleep(millisUntilDue());
                why = recordOn();
            }
            close(why);
            end(why, "");
        } catch (IOException full) {
            end(Status.WRITE_FAILED, reasonOf(full));
        } catch (Throwable trouble) {
            end(Status.FAILED, trouble.toString());
        }
    }

    /** Attaching pauses the JVM, and the burst that follows is not the service's own load. */
    private Threads warmUp() throws IOException, InterruptedException {
        Budget least = Budget.within(Budget.LEAST_FREE_BYTES);
        Probe trial = new Probe(least, new Threads(budget.threads()));
        Sampler trialSampler = new Sampler(trial, least, System.nanoTime());
        ProcessorMeter trialMeter = new ProcessorMeter();
        Hooks.listenWith(trial);
        BusyPools.markWorkersIn(trial.threads);
        for (long since = System.nanoTime(); System.nanoTime() - since < WARM_UP_NANOS && !jvmEnds;) {
            Thread.sleep(DRAIN_EVERY_MILLIS);
            trialSampler.sampleIfDue(System.nanoTime());
            trialMeter.measureIfDue(trial);
            trial.sweep();
            trial.ring.drainTo((kind, nanos, thread, a, b, c, d, texts) -> {});
        }
        return trial.threads;
    }

    /** Each time that it wakes costs something, so it rather drains a little late than wakes again just afterwards. */
    private long millisUntilDue() {
        long untilDrain =
            isLoadHeavy ? DRAIN_EVERY_MILLIS : Math.max(budget.events / FLOOD_EVENTS_PER_MILLI, DRAIN_EVERY_MILLIS);
        long untilRound = TimeUnit.NANOSECONDS.toMillis(sampler.nanosUntilDue(System.nanoTime())) + 1;
        return untilRound < untilDrain + DRAIN_EVERY_MILLIS / 2 ? Math.max(untilRound, 1) : untilDrain;
    }

    private Status recordOn() throws IOException {
        long elapsed = System.nanoTime() - began;
        boolean isTick = elapsed >= ticks * TICK_NANOS;
        if ((isTick || jvmEnds) && probe.ring.isReclaimed()) return Status.HEAP_NEEDED;
        sampler.sampleIfDue(System.nanoTime());
        // A sweep visits every bucket of several tables, which would cost more than the samples if it were done each
        // time.
        if (isTick || jvmEnds || probe.threads.areMany()) {
            probe.sweep();
        } else {
            probe.registry.lookForChanges();
        }
        if (isTick) {
            ticks = elapsed / TICK_NANOS + 1;
            probe.ring.put(Kind.TICK, 0, 0, 0, 0, 0);
            meter.measureIfDue(probe);
            if (!lease.holds()) return Status.STOPPED;
        }
        drain(probe.ring);
        if (isTick) file.flush();
        if (jvmEnds) return Status.JVM_ENDED;
        if (elapsed >= options.nanos) return Status.TIME_UP;
        return file.size() >= options.mostBytes ? Status.SIZE_LIMIT : Status.RECORDING;
    }

    private void drain(Ring ring) throws IOException {
        isLoadHeavy = ring.drainTo(file) >= MANY_EVENTS || probe.threads.areMany();
        int failures = Hooks.failures;
        long dropped = ring.takeDropped() + Math.max(failures - failuresRecorded, 0);
        failuresRecorded = failures;
        if (dropped > 0) file.add(Kind.DROPPED, (int) Math.min(dropped, Integer.MAX_VALUE), 0);
        for (String trouble; (trouble = weaver.takeTrouble()) != null;) file.add(Kind.TROUBLE, 0, 0, trouble);
    }

    private void close(Status why) throws IOException {
        Hooks.listenWith(null);
        if (why != Status.HEAP_NEEDED) drain(probe.ring);
        file.add(Kind.CLOSING, 0, 0, why.word());
        file.flush();
    }

    private void end(Status why, String detail) {
        Hooks.listenWith(null);
        probe = null;
        sampler = null;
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
            Thread.sleep(LAST_EVENTS_MILLIS);
            jvmEnds = true;
            writer.join(MOST_EXIT_MILLIS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}
