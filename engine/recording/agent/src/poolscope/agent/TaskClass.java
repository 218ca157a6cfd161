package poolscope.agent;

import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/** What is known of a class of task: its number, and where it keeps the task that it wraps. */
final class TaskClass {
    private static final Member DEPENDENT = new Member("dep");
    private static final Member FUNCTION = new Member("fn");
    private static final Member TASK = new Member("task");
    private static final Member CALLABLE = new Member("callable");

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
    final Member inner;
    /** The future that its submitter waits on, if that is another object. */
    final Member future;
    /** The number of the last recording that was told its name. */
    volatile int toldTo;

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
