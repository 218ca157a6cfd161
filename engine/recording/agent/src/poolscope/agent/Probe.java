package poolscope.agent;

import static java.lang.System.identityHashCode;

import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;

/** Turns what the hooks report into records, on the service's own threads. A task is known by its identity hash. */
final class Probe {
    /** The JDK wraps a task two or three times. The limit also ends a ring of wrappers. */
    private static final int MOST_WRAPPERS = 6;
    /** This keeps one sweep short, so that the ring is drained in time. */
    private static final int MOST_THREADS_SWEPT_AT_ONCE = 2048;

    // A WAIT_END record has one of these, as record_kinds.txt says.
    private static final int WOKEN = 0;
    private static final int TIMED_OUT = 1;
    private static final int INTERRUPTED = 2;
    private static final int THREW = 3;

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

    void onHook(HookSite site, Object subject, Object detail) {
        Thread thread = Thread.currentThread();
        ThreadState self = threads.find(thread);
        if (self == null) {
            // These say nothing of a thread that has neither submitted nor run a task.
            if (site.hook == Hook.WAIT || site.hook == Hook.WAIT_END || site.hook == Hook.FAIL) return;
            self = threads.isFull() ? null : threads.add(thread, new ThreadState(thread));
        }
        if (self != null) {
            record(self, site.hook, site.adapter, subject, detail);
        } else {
            ring.drop();
        }
    }

    private void record(ThreadState self, Hook hook, Adapter adapter, Object subject, Object detail) {
        switch (hook) {
            case SUBMIT: submit(self, adapter, subject, detail); break;
            case SUBMIT_END: put(Kind.SUBMIT_END, self, subject == null ? 1 : 0, 0); break;
            case REFUSE: refuse(self, watch(self, adapter, subject)); break;
            case WORKER_MADE: addWorker(self, (ExecutorAdapter) adapter, detail, subject); break;
            case WORKER_FAILED: removeUnstarted(self, (ExecutorAdapter) adapter, subject, detail); break;
            case TASK_TAKEN: self.taken = identityHashCode(detail); break;
            case TASK_START: startTask(self, (ExecutorAdapter) adapter, subject); break;
            case TASK_END: endTask(self, adapter, subject); break;
            case WORKER_EXIT: leave(self, adapter, subject, detail); break;
            case REMOVE: self.removing = identityHashCode(detail); break;
            case REMOVE_END: remove(self, watch(self, adapter, subject), detail); break;
            case PURGE: put(Kind.PURGE, self, watch(self, adapter, subject).id, 0); break;
            case FAIL: fail(self, subject, detail); break;
            case CANCEL: cancel(self, (FutureAdapter) adapter, subject, detail); break;
            case WAIT: beginWait(self, subject, (Long) detail); break;
            case WAIT_END: endWait(self, (FutureAdapter) adapter, subject, detail); break;
            case BORROW: put(Kind.BORROW, self, watch(self, adapter, subject).id, 0); break;
            case BORROW_END: put(Kind.BORROW_END, self, subject == null ? 0 : identityHashCode(detail), 0); break;
            case CLOSE: self.closing = identityHashCode(subject); break;
            case RETURN: giveBack(self); break;
        }
    }

    private void put(Kind kind, ThreadState self, int a, int b) { ring.put(kind, self.id, a, b, 0, 0); }

    private WatchedPool watch(ThreadState self, Adapter adapter, Object pool) {
        if (self.lastPool == null || self.lastPool.get() != pool)
            self.lastPool = registry.of(pool, (PoolAdapter) adapter);
        self.lastPool.announce(pool);
        return self.lastPool;
    }

    private void submit(ThreadState self, Adapter adapter, Object pool, Object task) {
        if (task == null) {  // The pool is about to throw, so this is recorded for no pool.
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
        if (type.recordedIn != number && ring.note(Kind.CLASS, 0, type.id, 0, 0, 0, type.name))
            type.recordedIn = number;
        self.hasSubmitted = true;
        ring.put(Kind.SUBMIT, self.id, watch(self, adapter, pool).id, identityHashCode(task), type.id,
                 identityHashCode(future));
    }

    private void refuse(ThreadState self, WatchedPool pool) {
        if (!pool.isPlayable()) return;
        pool.recordChanges();  // It may have shut down just now.
        put(Kind.REFUSE, self, 0, 0);
    }

    private void addWorker(ThreadState self, ExecutorAdapter adapter, Object pool, Object worker) {
        WatchedPool watched = watch(self, adapter, pool);
        Thread thread = adapter.threadOf(worker);
        if (!watched.isPlayable() || thread == null) return;
        watched.recordChanges();
        ring.note(Kind.HIRE, self.id, watched.id, (int) thread.getId(), identityHashCode(adapter.firstTaskOf(worker)),
                  0, watched.nameFor(thread));
    }

    private void removeUnstarted(ThreadState self, ExecutorAdapter adapter, Object pool, Object worker) {
        Thread thread = adapter.threadOf(worker);
        if (thread != null) ring.put(Kind.LEAVE, (int) thread.getId(), watch(self, adapter, pool).id, 0, 0, 0);
    }

    /** Returns false if this thread's pool is not recorded. */
    private boolean worksFor(ThreadState self, Adapter adapter, Object pool) {
        if (self.home == null) {
            WatchedPool home = watch(self, adapter, pool);
            if (!home.isPlayable()) {
                home.listAsUnplayable();
            } else if (!ring.note(Kind.WORKER, self.id, home.id, 0, 0, 0, home.nameFor(Thread.currentThread()))) {
                return false;
            }
            self.home = home;
        }
        return self.home.isPlayable();
    }

    private void startTask(ThreadState self, ExecutorAdapter adapter, Object worker) {
        if (worksFor(self, adapter, self.home == null ? adapter.poolOf(worker) : null))
            put(Kind.START, self, self.taken, 0);
        self.taken = 0;
    }

    private void endTask(ThreadState self, Adapter adapter, Object pool) {
        if (worksFor(self, adapter, pool)) put(Kind.END, self, 0, 0);
        self.hasSubmitted = false;
    }

    private void leave(ThreadState self, Adapter adapter, Object pool, Object threw) {
        if (!worksFor(self, adapter, pool)) return;
        self.home.recordChanges();
        put(Kind.LEAVE, self, self.home.id, Boolean.TRUE.equals(threw) ? 1 : 0);
        self.home = null;
    }

    private void remove(ThreadState self, WatchedPool pool, Object wasQueued) {
        if (pool.isPlayable() && Boolean.TRUE.equals(wasQueued)) put(Kind.REMOVE, self, pool.id, self.removing);
    }

    private void fail(ThreadState self, Object future, Object thrown) {
        if (self.home != null || self.hasSubmitted)
            put(Kind.FAIL, self, identityHashCode(future), thrown instanceof InterruptedException ? 1 : 0);
    }

    private void cancel(ThreadState self, FutureAdapter adapter, Object future, Object mayInterrupt) {
        boolean interrupts = adapter.canInterrupt(future) && Boolean.TRUE.equals(mayInterrupt);
        if (!adapter.isDone(future)) put(Kind.CANCEL, self, identityHashCode(future), interrupts ? 1 : 0);
    }

    /** Only a thread that has submitted a task can be waiting for a call of its own. */
    private void beginWait(ThreadState self, Object awaited, Long nanos) {
        if (!self.hasSubmitted) return;
        long micros = nanos == null ? 0 : Math.min(Math.max(nanos / 1000, 1), 0xffff_ffffL);
        put(Kind.WAIT, self, identityHashCode(awaited), (int) micros);
    }

    private void endWait(ThreadState self, FutureAdapter adapter, Object awaited, Object outcome) {
        if (!self.hasSubmitted) return;
        int end = WOKEN;
        if (awaited == null) {
            end = outcome instanceof TimeoutException     ? TIMED_OUT
                : outcome instanceof InterruptedException ? INTERRUPTED
                                                          : THREW;
        } else if (adapter.meansTimeout(awaited, outcome)) {
            end = TIMED_OUT;
        }
        put(Kind.WAIT_END, self, end, 0);
    }

    private void giveBack(ThreadState self) {
        if (self.closing != 0) put(Kind.RETURN, self, self.closing, 0);
        self.closing = 0;
    }
}
