package poolscope.agent;

import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/** Holds what is known of a class of task: its number, and where it keeps the task that it wraps. */
final class TaskClass {
    private static final FieldReader DEPENDENT = new FieldReader("dep");
    private static final FieldReader FUNCTION = new FieldReader("fn");
    private static final FieldReader TASK = new FieldReader("task");
    private static final FieldReader CALLABLE = new FieldReader("callable");

    private static final AtomicInteger COUNT = new AtomicInteger();
    private static final ClassValue<TaskClass> KNOWN = new ClassValue<TaskClass>() {
        @Override
        protected TaskClass computeValue(Class<?> type) {
            return new TaskClass(type);
        }
    };

    final int id = COUNT.incrementAndGet();
    final String name;
    /** This is null unless the class is a wrapper. */
    final FieldReader inner;
    /** This reads the future that its submitter waits on, if that is another object. */
    final FieldReader future;
    /** This is the number of the last recording that has its name. */
    volatile int recordedIn;

    private TaskClass(Class<?> type) {
        name = type.getName();
        boolean isAsync = name.startsWith("java.util.concurrent.CompletableFuture$");
        future = isAsync ? DEPENDENT : null;
        if (isAsync) {
            inner = FUNCTION;
        } else if (name.equals("java.util.concurrent.Executors$RunnableAdapter")) {
            inner = TASK;
        } else {
            inner = FutureTask.class.isAssignableFrom(type) ? CALLABLE : null;
        }
    }

    static TaskClass of(Object task) { return KNOWN.get(task.getClass()); }
}
