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
    private static final int MOST_THREADS_SWEPT_AT_ONCE = 2048;
    private static final Member STATE_OF_TASK = new Member("state");
    private static final Member RESULT_OF_FUTURE = new Member("result");
    private static final AtomicInteger COUNT = new AtomicInteger();

    final Ring ring;
    final Registry registry;
    private final WeakTable<ThreadState> threads;
    private final int number = COUNT.incrementAndGet();

    Probe(Budget budget) {
        ring = new Ring(budget.events, budget.notes());
        registry = new Registry(ring, budget.pools());
        threads = new WeakTable<>(budget.threads());
    }

    /** Looks for changed settings, and forgets threads that have ended. Only one thread may call it. */
    void sweep() {
        registry.lookForChanges();
        threads.sweep(MOST_THREADS_SWEPT_AT_ONCE, ThreadState::isAlive);
    }

    void hear(Hook hook, Object subject, Object detail) {
        Thread thread = Thread.currentThread();
        ThreadState self = threads.find(thread);
        if (self == null) {
            // These say nothing of a thread that has neither submitted nor run a task.
            if (hook == Hook.WAIT || hook == Hook.WAIT_END || hook == Hook.FAIL) return;
            self = threads.isFull() ? null : threads.add(thread, new ThreadState(thread));
        }
        if (self != null) {
            hear(self, hook, subject, detail);
        } else {
            ring.drop();
        }
    }

    private void hear(ThreadState self, Hook hook, Object subject, Object detail) {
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
            case BORROW: put(Kind.BORROW, self, watch(self, subject, true).id, 0); break;
            case BORROW_END: put(Kind.BORROW_END, self, subject == null ? 0 : identityHashCode(detail), 0); break;
            case CLOSING: self.closing = identityHashCode(subject); break;
            case RECYCLE:
            case CLOSED: giveBack(self); break;
        }
    }

    private void put(Kind kind, ThreadState self, int a, int b) { ring.put(kind, self.id, a, b, 0, 0); }

    private Watched watch(ThreadState self, Object executor) { return watch(self, executor, false); }

    private Watched watch(ThreadState self, Object pool, boolean lendsConnections) {
        if (self.lastPool == null || self.lastPool.get() != pool) self.lastPool = registry.of(pool, lendsConnections);
        self.lastPool.introduce(pool);
        return self.lastPool;
    }

    private void submit(ThreadState self, Object pool, Object task) {
        if (task == null) {  // so it is about to throw, and is for no pool
            put(Kind.SUBMIT, self, 0, 0);
            return;
        }
        TaskClass type = TaskClass.of(task);
        Object future = null;
        Object wrapper = task;
        for (int depth = 0; depth < MOST_WRAPPERS && type.inner != null; ++depth) {
            if (type.future != null) future = type.future.of(wrapper);
            wrapper = type.inner.of(wrapper);
            if (wrapper == null) break;
            if (wrapper instanceof FutureTask) future = wrapper;
            type = TaskClass.of(wrapper);
        }
        if (type.toldTo != number && ring.note(Kind.CLASS, 0, type.id, 0, 0, 0, type.name)) type.toldTo = number;
        self.hasSubmitted = true;
        ring.put(Kind.SUBMIT, self.id, watch(self, pool).id, identityHashCode(task), type.id, identityHashCode(future));
    }

    private void refuse(ThreadState self, Object pool) {
        Watched watched = watch(self, pool);
        if (watched.isScheduled) return;
        watched.tellChanges();  // it may have shut down just now
        put(Kind.REFUSE, self, 0, 0);
    }

    private void hire(ThreadState self, Object pool, Object worker) {
        Watched watched = watch(self, pool);
        Thread thread = (Thread) Watched.THREAD_OF_WORKER.of(worker);
        if (watched.isScheduled || thread == null) return;
        watched.tellChanges();
        ring.note(Kind.HIRE, self.id, watched.id, (int) thread.getId(),
                  identityHashCode(Watched.FIRST_TASK_OF_WORKER.of(worker)), 0, watched.nameFor(thread));
    }

    private void dismissUnstarted(ThreadState self, Object pool, Object worker) {
        Thread thread = (Thread) Watched.THREAD_OF_WORKER.of(worker);
        if (thread != null) ring.put(Kind.LEAVE, (int) thread.getId(), watch(self, pool).id, 0, 0, 0);
    }

    /** Returns false if this thread's pool is not recorded. */
    private boolean worksFor(ThreadState self, Object pool) {
        if (self.home == null) {
            Watched home = watch(self, pool);
            if (home.isScheduled) {
                home.listAsScheduled();
            } else if (!ring.note(Kind.WORKER, self.id, home.id, 0, 0, 0, home.nameFor(Thread.currentThread()))) {
                return false;
            }
            self.home = home;
        }
        return !self.home.isScheduled;
    }

    private void start(ThreadState self, Object worker) {
        if (worksFor(self, self.home == null ? Watched.POOL_OF_WORKER.of(worker) : null))
            put(Kind.START, self, self.taken, 0);
        self.taken = 0;
    }

    private void end(ThreadState self, Object pool) {
        if (worksFor(self, pool)) put(Kind.END, self, 0, 0);
        self.hasSubmitted = false;
    }

    private void leave(ThreadState self, Object pool, Object threw) {
        if (!worksFor(self, pool)) return;
        self.home.tellChanges();
        put(Kind.LEAVE, self, self.home.id, Boolean.TRUE.equals(threw) ? 1 : 0);
        self.home = null;
    }

    private void remove(ThreadState self, Object pool, Object wasQueued) {
        Watched watched = watch(self, pool);
        if (!watched.isScheduled && Boolean.TRUE.equals(wasQueued)) put(Kind.REMOVE, self, watched.id, self.removing);
    }

    private void fail(ThreadState self, Object future, Object thrown) {
        if (self.home != null || self.hasSubmitted)
            put(Kind.FAIL, self, identityHashCode(future), thrown instanceof InterruptedException ? 1 : 0);
    }

    private void cancel(ThreadState self, Object future, Object interrupts) {
        boolean isTask = !(future instanceof CompletableFuture);
        boolean isDone = isTask ? STATE_OF_TASK.numberOf(future, 0) != 0 : RESULT_OF_FUTURE.of(future) != null;
        if (!isDone) put(Kind.CANCEL, self, identityHashCode(future), isTask && (Boolean) interrupts ? 1 : 0);
    }

    /** Only a thread that has submitted a task can be waiting for a call of its own. */
    private void beginWait(ThreadState self, Object awaited, Long nanos) {
        if (!self.hasSubmitted) return;
        long micros = nanos == null ? 0 : Math.min(Math.max(nanos / 1000, 1), 0xffff_ffffL);
        put(Kind.WAIT, self, identityHashCode(awaited), (int) micros);
    }

    private void endWait(ThreadState self, Object awaited, Object outcome) {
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
    private void giveBack(ThreadState self) {
        if (self.closing != 0) put(Kind.RETURN, self, self.closing, 0);
        self.closing = 0;
    }
}
