package poolscope.agent;

import java.lang.reflect.Field;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/** What is known of a class of task: its number, and where it keeps the task that it wraps. */
final class TaskClass {
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static final ClassValue<TaskClass> KNOWN = new ClassValue<TaskClass>() {
        @Override
        protected TaskClass computeValue(Class<?> type) {
            return new TaskClass(type);
        }
    };

    final int id = COUNT.incrementAndGet();
    final String name;
    /** Null unless it is a wrapper. */
    final Field inner;
    /** The future that its submitter waits on, if that is another object. */
    final Field future;
    /** The number of the last recording that was told its name. */
    volatile int toldTo;

    private TaskClass(Class<?> type) {
        name = type.getName();
        boolean isAsync = name.startsWith("java.util.concurrent.CompletableFuture$");
        future = isAsync ? Fields.find(type, "dep") : null;
        if (isAsync) {
            inner = Fields.find(type, "fn");
        } else if (name.equals("java.util.concurrent.Executors$RunnableAdapter")) {
            inner = Fields.find(type, "task");
        } else {
            inner = FutureTask.class.isAssignableFrom(type) ? Fields.find(FutureTask.class, "callable") : null;
        }
    }

    static TaskClass of(Object task) { return KNOWN.get(task.getClass()); }
}
