package poolscope.agent;

import static java.lang.System.identityHashCode;

import java.lang.management.LockInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.concurrent.locks.LockSupport;

/** Asks the JVM what threads are doing. Making one fails in a runtime that has no java.management. */
final class ThreadViewer {
    /** This reaches the service's own method under the frames of a client library or a driver. */
    static final int MOST_FRAMES = 64;

    private static final FieldReader OWNER = new FieldReader("exclusiveOwnerThread");

    private final ThreadMXBean jvm = ManagementFactory.getThreadMXBean();

    /** Returns the current thread's processor time, or else the time of the clock, which is no less. */
    long spentNanos() {
        long spent = jvm.isCurrentThreadCpuTimeSupported() ? jvm.getCurrentThreadCpuTime() : -1;
        return spent >= 0 ? spent : System.nanoTime();
    }

    /** Fills the samples in, and returns those whose threads still live. Only stacks make the JVM pause. */
    List<Sample> look(List<Sample> samples, boolean withStacks) {
        List<Sample> seen = new ArrayList<>();
        List<Sample> ofPlatform = new ArrayList<>();
        for (Sample sample : samples) {
            if (!Threads.isVirtual(sample.thread)) {
                ofPlatform.add(sample);
            } else if (lookAtVirtual(sample, withStacks)) {
                seen.add(sample);
            }
        }
        if (ofPlatform.isEmpty()) return seen;

        long[] ids = new long[ofPlatform.size()];
        int[] ports = new int[ids.length];
        for (int index = 0; index < ids.length; ++index) {
            ids[index] = ofPlatform.get(index).thread.getId();
            ports[index] = portOf(ofPlatform.get(index));
        }
        ThreadInfo[] infos = jvm.getThreadInfo(ids, withStacks ? MOST_FRAMES : 0);
        for (int index = 0; index < ids.length; ++index) {
            if (infos[index] != null && read(infos[index], ports[index], ofPlatform.get(index)))
                seen.add(ofPlatform.get(index));
        }
        return seen;
    }

    private static int portOf(Sample sample) {
        return sample.worker == null ? ThreadState.NO_SOCKET : sample.worker.port;
    }

    /** The port is read before and after, since the thread may enter or leave its call while the JVM is asked. */
    private static boolean read(ThreadInfo info, int portBefore, Sample sample) {
        if (!setState(sample, info.getThreadState())) return false;
        sample.stack = info.getStackTrace();
        sample.waits = info.getWaitedCount();
        LockInfo lock = info.getLockInfo();
        if (sample.state == Sample.RUNNING && info.isInNative()) {
            sample.port = portBefore != ThreadState.NO_SOCKET ? portBefore : portOf(sample);
            sample.state = sample.port != ThreadState.NO_SOCKET ? Sample.SOCKET : Sample.NATIVE;
        } else if (sample.state != Sample.RUNNING && lock != null) {
            sample.awaitedClass = lock.getClassName();
            sample.awaited = lock.getIdentityHashCode();
            sample.ownerId = Math.max(info.getLockOwnerId(), 0);
        }
        return true;
    }

    /** A virtual thread parks while its socket is not ready. Nothing shows which monitor it is blocked on. */
    private static boolean lookAtVirtual(Sample sample, boolean withStack) {
        sample.port = portOf(sample);
        if (!setState(sample, sample.thread.getState())) return false;
        Object blocker = LockSupport.getBlocker(sample.thread);
        if (sample.state >= Sample.WAITING && blocker != null) {
            sample.awaitedClass = blocker.getClass().getName();
            sample.awaited = identityHashCode(blocker);
            sample.owner = blocker instanceof AbstractOwnableSynchronizer ? (Thread) OWNER.of(blocker) : null;
            sample.ownerId = sample.owner == null ? 0 : sample.owner.getId();
        } else if (sample.state >= Sample.WAITING && sample.port != ThreadState.NO_SOCKET) {
            sample.state = Sample.SOCKET;
        }
        if (!withStack) return true;
        // The stack is of a later moment than the state, so it is kept only if that has not changed.
        sample.stack = sample.thread.getStackTrace();
        Sample after = new Sample(sample.thread, sample.worker);
        return lookAtVirtual(after, false) && after.state == sample.state && after.awaited == sample.awaited;
    }

    /** Returns false if the thread does not live. */
    private static boolean setState(Sample sample, Thread.State state) {
        switch (state) {
            case RUNNABLE: sample.state = Sample.RUNNING; return true;
            case BLOCKED: sample.state = Sample.BLOCKED; return true;
            case WAITING: sample.state = Sample.WAITING; return true;
            case TIMED_WAITING: sample.state = Sample.TIMED_WAITING; return true;
            default: return false;
        }
    }
}
