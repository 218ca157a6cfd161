package poolscope.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Records samples and stacks, and numbers the classes and the frames in them. */
final class SampleWriter {
    /** Beyond this many, a table starts afresh. What was in it is then recorded again, under a new number. */
    private static final int MOST_REMEMBERED = 2048;
    /** A whole stack of frames this long still fits one block of the file. */
    private static final int MOST_LETTERS_IN_FRAME = 160;
    /** This is the prime of the FNV hash of 64 bits. */
    private static final long HASH_PRIME = 0x100000001b3L;

    private final Ring ring;
    private final Map<String, Integer> classes = new HashMap<>();
    /** Only a hash of each stack is kept, since its frames would take kilobytes. */
    private final Map<Long, Integer> stacks = new HashMap<>();
    private int lastStack;

    SampleWriter(Ring ring) { this.ring = ring; }

    void writeRound(long nanos, List<Sample> samples) {
        if (!ring.put(Kind.ROUND, 0, (int) Math.min(nanos / 1000, Integer.MAX_VALUE), 0, 0, 0)) return;
        for (Sample sample : samples)
            ring.put(Kind.SAMPLE, sample.worker.id, sample.state, classOrPortOf(sample), sample.awaited,
                     sample.isAsleep() ? sample.sleepsSince : (int) sample.ownerId);
    }

    void writeStack(Sample sample, boolean isAtRandom) {
        int frames = numberOf(sample.stack);
        if (frames == 0) return;
        if (isAtRandom) {
            ring.put(Kind.STACK, sample.worker.id, sample.state, classOrPortOf(sample), sample.awaited, frames);
        } else {
            ring.note(Kind.STACK, sample.worker.id, sample.state, classOrPortOf(sample), sample.awaited, frames, "1");
        }
    }

    void writeHolder(Sample holder, Sample waiter) {
        int frames = numberOf(holder.stack);
        if (frames != 0)
            ring.put(Kind.HOLDER_STACK, (int) waiter.ownerId, holder.state, classOrPortOf(waiter), waiter.awaited,
                     frames);
    }

    private int classOrPortOf(Sample sample) {
        if (sample.state == Sample.SOCKET) return sample.port;
        if (sample.awaitedClass == null) return 0;
        Integer known = classes.get(sample.awaitedClass);
        if (known != null) return known;
        int id = TaskClass.nextId();
        if (!ring.note(Kind.CLASS, 0, id, 0, 0, 0, sample.awaitedClass)) return 0;
        if (classes.size() >= MOST_REMEMBERED) classes.clear();
        classes.put(sample.awaitedClass, id);
        return id;
    }

    /** Returns 0 if the frames could not be recorded. */
    private int numberOf(StackTraceElement[] stack) {
        List<StackTraceElement> frames = framesIn(stack);
        if (frames.isEmpty()) return 0;
        long hash = 0;
        for (StackTraceElement frame : frames)
            hash =
                ((hash ^ frame.getClassName().hashCode()) * HASH_PRIME ^ frame.getMethodName().hashCode()) * HASH_PRIME;
        Integer known = stacks.get(hash);
        if (known != null) return known;

        String[] texts = new String[frames.size()];
        for (int index = 0; index < texts.length; ++index) {
            String text = frames.get(index).getClassName() + '.' + frames.get(index).getMethodName();
            texts[index] = text.substring(0, Math.min(text.length(), MOST_LETTERS_IN_FRAME));
        }
        if (!ring.note(Kind.FRAMES, 0, lastStack + 1, 0, 0, 0, texts)) return 0;
        if (stacks.size() >= MOST_REMEMBERED) stacks.clear();
        stacks.put(hash, ++lastStack);
        return lastStack;
    }

    /**
     * Leaves out the hooks, and the classes that the JVM makes for lambdas, whose names have a slash and an address.
     */
    private static List<StackTraceElement> framesIn(StackTraceElement[] stack) {
        List<StackTraceElement> frames = new ArrayList<>();
        for (int depth = 0; depth < stack.length && frames.size() < ThreadViewer.MOST_FRAMES; ++depth) {
            String owner = stack[depth].getClassName();
            if (owner.equals(Hooks.class.getName())) {
                frames.clear();
            } else if (owner.indexOf('/') < 0) {
                frames.add(stack[depth]);
            }
        }
        return frames;
    }
}
