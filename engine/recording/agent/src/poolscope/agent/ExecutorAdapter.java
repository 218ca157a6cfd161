package poolscope.agent;

/** Adapts a library whose pools run tasks on worker threads. */
abstract class ExecutorAdapter extends PoolAdapter {
    static final int UNKNOWN_CAPACITY = -1;

    abstract long coreOf(Object pool);

    abstract long maxOf(Object pool);

    abstract long capacityOf(Object pool);

    abstract long keepAliveNanosOf(Object pool);

    abstract boolean coreTimesOut(Object pool);

    /** The states count from 0: running, shutdown, stop, tidying and terminated. */
    abstract long runStateOf(Object pool);

    // The reader tells how a pool grows and refuses by the classes of these two. Either may be null.

    abstract Object queueOf(Object pool);

    abstract Object handlerOf(Object pool);

    abstract long queuedIn(Object pool);

    /** It may return none, since each worker is also met when it next does something. */
    abstract Object[] workersOf(Object pool);

    abstract boolean isWorker(Object candidate);

    abstract boolean isOnTask(Object worker);

    abstract Object poolOf(Object worker);

    abstract Thread threadOf(Object worker);

    abstract Object firstTaskOf(Object worker);

    @Override
    final long[] settingsOf(Object pool) {
        return new long[] {coreOf(pool),
                           maxOf(pool),
                           capacityOf(pool),
                           keepAliveNanosOf(pool),
                           coreTimesOut(pool) ? 1 : 0,
                           runStateOf(pool),
                           System.identityHashCode(handlerOf(pool))};
    }

    @Override
    final boolean recordSettings(Ring ring, int id, Object pool, long[] settings) {
        return ring.note(Kind.POOL, 0, id, (int) settings[0], (int) settings[1], (int) settings[2],
                         lineageOf(queueOf(pool)), lineageOf(handlerOf(pool)), Long.toString(settings[3]),
                         Long.toString(settings[4]), Long.toString(settings[5]));
    }

    @Override
    final void recordState(Ring ring, WatchedPool watched, Object pool) {
        Object[] workers = workersOf(pool);
        String name = ThreadNames.forRecord(stemOf(workers, watched));
        for (Object worker : workers)
            ring.note(Kind.WORKER, (int) threadOf(worker).getId(), watched.id, isOnTask(worker) ? 1 : 0, 0, 0, name);
        int queued = (int) queuedIn(pool);
        if (queued > 0) ring.put(Kind.BACKLOG, 0, watched.id, queued, 0, 0);
    }

    /** Idle workers are preferred, since a busy one may have a request in its name. */
    private String stemOf(Object[] workers, WatchedPool watched) {
        String ofIdle = null;
        String ofBusy = null;
        for (Object worker : workers) {
            // A worker may begin or end a task while its name is read, so it is asked before and after.
            boolean wasOnTask = isOnTask(worker);
            String name = threadOf(worker).getName();
            if (wasOnTask || isOnTask(worker)) {
                ofBusy = ThreadNames.common(ofBusy, ThreadNames.stemOf(name, true));
            } else {
                ofIdle = ThreadNames.common(ofIdle, ThreadNames.stemOf(name, false));
            }
        }
        if (ofIdle == null) return ofBusy;
        watched.stem = ofIdle;
        return ofIdle;
    }

    /** Names the object's class, and those that this extends. */
    private static String lineageOf(Object object) {
        if (object == null) return "";
        StringBuilder names = new StringBuilder();
        for (Class<?> type = object.getClass(); type != Object.class; type = type.getSuperclass())
            names.append(type.getName()).append(' ');
        return names.toString().trim();
    }
}
