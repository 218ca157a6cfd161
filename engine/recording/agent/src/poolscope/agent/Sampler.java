package poolscope.agent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Asks at random intervals what each busy worker is doing. Fixed intervals could fall in step with the service. */
final class Sampler {
    private static final long USUAL_INTERVAL_NANOS = 20_000_000;
    /** Rounds may take one part in this many of a core. The interval grows until they do. */
    private static final int SHARE_OF_CORE = 200;
    /** Even a round that was very slow is followed by another this soon. */
    private static final long LONGEST_INTERVAL_NANOS = 1_000_000_000;
    /** The cost of a round is a moving mean over about this many. */
    private static final int ROUNDS_IN_MEAN = 8;
    /** A round that loads classes is no guide to the next, so none counts as more than this many usual ones. */
    private static final int MOST_TIMES_USUAL = 4;
    /** Of more busy workers than this, a round has a random choice. It is counted apart for virtual threads. */
    private static final int MOST_SAMPLES = 512;
    /** One round may take at most one part in this many of the ring for each of the two. */
    private static final int SHARE_OF_RING = 16;

    private final Threads threads;
    private final SampleWriter writer;
    private final int mostSamples;
    private final Random random = new Random();
    /** These are null in a runtime that has no java.management. */
    private ThreadViewer viewer;
    private StackTaker stacks;
    private long lastRoundAt;
    private long nextRoundAt;
    private long usualCostNanos = USUAL_INTERVAL_NANOS / SHARE_OF_CORE;

    Sampler(Probe probe, Budget budget, long now) {
        threads = probe.threads;
        writer = new SampleWriter(probe.ring);
        mostSamples = Math.min(MOST_SAMPLES, budget.events / SHARE_OF_RING);
        lastRoundAt = now;
        nextRoundAt = now + USUAL_INTERVAL_NANOS;
    }

    long nanosUntilDue(long now) { return nextRoundAt - now; }

    /** The first round loads the JVM's classes for this, so that a JVM that is starting need not wait for them. */
    void sampleIfDue(long now) {
        if (nanosUntilDue(now) > 0) return;
        try {
            if (viewer == null) {
                viewer = new ThreadViewer();
                stacks = new StackTaker(viewer, writer, threads, random, now);
            }
            sample(now);
        } catch (LinkageError | SecurityException slimRuntime) {
            nextRoundAt = now + Long.MAX_VALUE / 2;
        } catch (OutOfMemoryError shortOfHeap) {
            // The JVM has taken the ring back by now, and the recorder will say so.
        }
    }

    private void sample(long now) {
        long began = viewer.spentNanos();
        long elapsed = now - lastRoundAt;
        lastRoundAt = now;
        List<ThreadState> ofPlatform = new ArrayList<>();
        List<ThreadState> ofVirtual = new ArrayList<>();
        threads.forEach(worker -> {
            Thread thread = worker.isBusy() && worker.pool() != null ? (Thread) worker.get() : null;
            if (thread != null) (Threads.isVirtual(thread) ? ofVirtual : ofPlatform).add(worker);
        });

        List<Sample> round;
        if (ofPlatform.size() <= mostSamples && ofVirtual.size() <= mostSamples) {
            ofPlatform.addAll(ofVirtual);
            round = record(ofPlatform, elapsed);
        } else {
            round = recordSome(ofPlatform, elapsed);
            round.addAll(recordSome(ofVirtual, elapsed));
        }
        long cost = Math.min(viewer.spentNanos() - began, MOST_TIMES_USUAL * usualCostNanos);
        usualCostNanos += (cost - usualCostNanos) / ROUNDS_IN_MEAN;
        long interval =
            Math.min(Math.max(usualCostNanos * SHARE_OF_CORE, USUAL_INTERVAL_NANOS), LONGEST_INTERVAL_NANOS);
        nextRoundAt = now + (long) (interval * (0.5 + random.nextDouble()));
        stacks.follow(round, now, elapsed);
    }

    /** Each that is chosen also stands for those that are not. */
    private List<Sample> recordSome(List<ThreadState> busy, long elapsed) {
        if (busy.isEmpty()) return new ArrayList<>();
        int chosen = Math.min(busy.size(), mostSamples);
        for (int index = 0; index < chosen; ++index)
            Collections.swap(busy, index, index + random.nextInt(busy.size() - index));
        return record(busy.subList(0, chosen), elapsed * busy.size() / chosen);
    }

    private List<Sample> record(List<ThreadState> busy, long nanos) {
        List<Sample> samples = new ArrayList<>(busy.size());
        for (ThreadState worker : busy) {
            Thread thread = (Thread) worker.get();
            if (thread != null) samples.add(new Sample(thread, worker));
        }
        List<Sample> seen = viewer.look(samples, false);
        seen.removeIf(sample -> !sample.isOfTask());
        for (Sample sample : seen) sample.countSleeps();
        writer.writeRound(nanos, seen);
        return seen;
    }
}
