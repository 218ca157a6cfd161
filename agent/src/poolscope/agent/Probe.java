package poolscope.agent;

import static java.lang.System.identityHashCode;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;

/** Turns what the hooks hear into records, on the service's own threads. A task is known by its identity hash. */
final class Probe {
    private static final int MOST_WRAPPERS = 6;
    private static final int WOKEN = 0;
    private static final int TIMED_OUT = 1;
    private static final int INTERRUPTED = 2;
    private static final int THREW = 3;
    private static final AtomicInteger COUNT = new AtomicInteger();

    /** What a thread carries from one hook to the next. It holds nothing of the service's. */
    private static final class Memory {
        final int thread = (int) Thread.currentThread().getId();
        Watched lastPool;
        Watched home;
        boolean hasSubmitted;
        int taken;
        int removing;
        int closing;
    }

    final Ring ring;
    final Registry registry;
    private final int number = COUNT.incrementAndGet();
    private final ThreadLocal<Memory> memories = ThreadLocal.withInitial(Memory::new);

    Probe(Ring ring) {
        this.ring = ring;
        registry = new Registry(ring);
    }

    void hear(Hook hook, Object subject, Object detail) throws IllegalAccessException {
        Memory self = memories.get();
        switch (hook) {
            case SUBMIT: submit(self, subject, detail); break;
            case SUBMIT_END: put(Kind.SUBMIT_END, self, subject == null ? 1 : 0, 0); break;
            case REFUSE: refuse(self, subject); break;
            case HIRE: hire(self, detail, subject); break;
            case HIRE_FAILED: dismissUnstarted(self, subject, detail); break;
            case TAKEN: self.taken = identityHashCode(detail); break;
            case START: start(self, subject); break;
            case END: end(self, subject); break;
            case LEAVE: leave(self, subject, detail); break;
            case REMOVING: self.removing = identityHashCode(detail); break;
            case REMOVED: remove(self, subject, detail); break;
            case PURGE: put(Kind.PURGE, self, watch(self, subject).id, 0); break;
            case FAIL: fail(self, subject, detail); break;
            case CANCEL: cancel(self, subject, detail); break;
            case WAIT: beginWait(self, subject, (Long) detail); break;
            case WAIT_END: endWait(self, subject, detail); break;
            case BORROW: put(Kind.BORROW, self, watch(self, subject).id, 0); break;
            case BORROW_END: put(Kind.BORROW_END, self, subject == null ? 0 : identityHashCode(detail), 0); break;
            case CLOSING: self.closing = identityHashCode(subject); break;
            case RECYCLE:
            case CLOSED: giveBack(self); break;
        }
    }

    private void put(Kind kind, Memory self, int a, int b) { ring.put(kind, self.thread, a, b, 0, 0); }

    private Watched watch(Memory self, Object pool) throws IllegalAccessException {
        if (self.lastPool == null || self.lastPool.get() != pool) self.lastPool = registry.of(pool);
        self.lastPool.introduce(pool);
        return self.lastPool;
    }

    private void submit(Memory self, Object pool, Object task) throws IllegalAccessException {
        if (task == null) {  // so it is about to throw, and is for no pool
            put(Kind.SUBMIT, self, 0, 0);
            return;
        }
        TaskClass type = TaskClass.of(task);
        Object future = null;
        Object wrapper = task;
        for (int depth = 0; depth < MOST_WRAPPERS && type.inner != null; ++depth) {
            if (type.future != null) future = type.future.get(wrapper);
            wrapper = type.inner.get(wrapper);
            if (wrapper == null) break;
            if (wrapper instanceof FutureTask) future = wrapper;
            type = TaskClass.of(wrapper);
        }
        if (type.toldTo != number && ring.note(Kind.CLASS, 0, type.id, 0, 0, 0, type.name)) type.toldTo = number;
        self.hasSubmitted = true;
        ring.put(Kind.SUBMIT, self.thread, watch(self, pool).id, identityHashCode(task), type.id,
                 identityHashCode(future));
    }

    private void refuse(Memory self, Object pool) throws IllegalAccessException {
        Watched watched = watch(self, pool);
        if (watched.isScheduled) return;
        watched.tellChanges();  // it may have shut down just now
        put(Kind.REFUSE, self, 0, 0);
    }

    private void hire(Memory self, Object pool, Object worker) throws IllegalAccessException {
        Watched watched = watch(self, pool);
        Thread thread = (Thread) Fields.read(worker, "thread");
        if (watched.isScheduled || thread == null) return;
        watched.tellChanges();
        ring.note(Kind.HIRE, self.thread, watched.id, (int) thread.getId(),
                  identityHashCode(Fields.read(worker, "firstTask")), 0, thread.getName());
    }

    private void dismissUnstarted(Memory self, Object pool, Object worker) throws IllegalAccessException {
        Thread thread = (Thread) Fields.read(worker, "thread");
        if (thread != null) ring.put(Kind.LEAVE, (int) thread.getId(), watch(self, pool).id, 0, 0, 0);
    }

    /** False if this thread's pool is not recorded. */
    private boolean worksFor(Memory self, Object pool) throws IllegalAccessException {
        if (self.home == null) {
            Watched home = watch(self, pool);
            if (home.isScheduled) {
                home.listAsScheduled();
            } else if (!ring.note(Kind.WORKER, self.thread, home.id, 0, 0, 0, Thread.currentThread().getName())) {
                return false;
            }
            self.home = home;
        }
        return !self.home.isScheduled;
    }

    private void start(Memory self, Object worker) throws IllegalAccessException {
        if (worksFor(self, self.home == null ? Fields.read(worker, "this$0") : null))
            put(Kind.START, self, self.taken, 0);
        self.taken = 0;
    }

    private void end(Memory self, Object pool) throws IllegalAccessException {
        if (worksFor(self, pool)) put(Kind.END, self, 0, 0);
        self.hasSubmitted = false;
    }

    private void leave(Memory self, Object pool, Object threw) throws IllegalAccessException {
        if (!worksFor(self, pool)) return;
        self.home.tellChanges();
        put(Kind.LEAVE, self, self.home.id, Boolean.TRUE.equals(threw) ? 1 : 0);
        self.home = null;
    }

    private void remove(Memory self, Object pool, Object wasQueued) throws IllegalAccessException {
        Watched watched = watch(self, pool);
        if (!watched.isScheduled && Boolean.TRUE.equals(wasQueued)) put(Kind.REMOVE, self, watched.id, self.removing);
    }

    private void fail(Memory self, Object future, Object thrown) {
        if (self.home != null || self.hasSubmitted)
            put(Kind.FAIL, self, identityHashCode(future), thrown instanceof InterruptedException ? 1 : 0);
    }

    private void cancel(Memory self, Object future, Object interrupts) throws IllegalAccessException {
        boolean isTask = !(future instanceof CompletableFuture);
        boolean isDone = isTask ? Fields.find(FutureTask.class, "state").getInt(future) != 0
                                : Fields.find(CompletableFuture.class, "result").get(future) != null;
        if (!isDone) put(Kind.CANCEL, self, identityHashCode(future), isTask && (Boolean) interrupts ? 1 : 0);
    }

    /** Only a thread that has submitted a task can be waiting for a call of its own. */
    private void beginWait(Memory self, Object awaited, Long nanos) {
        if (!self.hasSubmitted) return;
        long micros = nanos == null ? 0 : Math.min(Math.max(nanos / 1000, 1), 0xffff_ffffL);
        put(Kind.WAIT, self, identityHashCode(awaited), (int) micros);
    }

    private void endWait(Memory self, Object awaited, Object outcome) {
        if (!self.hasSubmitted) return;
        int end = WOKEN;
        if (awaited == null) {
            end = outcome instanceof TimeoutException     ? TIMED_OUT
                : outcome instanceof InterruptedException ? INTERRUPTED
                                                          : THREW;
        } else if (awaited instanceof CountDownLatch
                       ? Boolean.FALSE.equals(outcome)
                       : awaited instanceof ExecutorCompletionService && outcome == null) {
            end = TIMED_OUT;
        }
        put(Kind.WAIT_END, self, end, 0);
    }

    /** As it goes back into its pool or, if it is broken and never does, once it is closed. */
    private void giveBack(Memory self) {
        if (self.closing != 0) put(Kind.RETURN, self, self.closing, 0);
        self.closing = 0;
    }
}
