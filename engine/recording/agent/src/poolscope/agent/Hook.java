package poolscope.agent;

import static poolscope.agent.Hook.Detail.FIRST_ARGUMENT;
import static poolscope.agent.Hook.Detail.NOTHING;
import static poolscope.agent.Hook.Detail.RESULT;
import static poolscope.agent.Hook.Detail.SECOND_ARGUMENT;
import static poolscope.agent.Hook.Detail.TIMEOUT;
import static poolscope.agent.Hook.Place.ENTRY;
import static poolscope.agent.Hook.Place.EXIT;
import static poolscope.agent.Hook.Place.RETURN;

import java.util.HashSet;
import java.util.Set;

/**
 * Every place at which a call to {@link Hooks} is woven in. None is inside runWorker, since the JVM leaves a
 * method as it is for the threads that are in it already.
 */
enum Hook {
    SUBMIT(ENTRY, FIRST_ARGUMENT, "POOL.execute(Ljava/lang/Runnable;)"),
    SUBMIT_END(EXIT, NOTHING, "POOL.execute(Ljava/lang/Runnable;)"),
    REFUSE(ENTRY, NOTHING, "POOL.reject("),
    HIRE(RETURN, FIRST_ARGUMENT, "POOL$Worker.<init>("),
    HIRE_FAILED(ENTRY, FIRST_ARGUMENT, "POOL.addWorkerFailed("),
    TAKEN(RETURN, RESULT, "POOL.getTask("),
    START(ENTRY, NOTHING, "POOL$Worker.lock("),
    END(ENTRY, NOTHING, "POOL.getTask("),
    LEAVE(ENTRY, SECOND_ARGUMENT, "POOL.processWorkerExit("),
    REMOVING(ENTRY, FIRST_ARGUMENT, "POOL.remove("),
    REMOVED(RETURN, RESULT, "POOL.remove("),
    PURGE(RETURN, NOTHING, "POOL.purge("),
    FAIL(ENTRY, FIRST_ARGUMENT, "JDK/FutureTask.setException(",
         "JDK/CompletableFuture.completeThrowable(Ljava/lang/Throwable;)"),
    CANCEL(ENTRY, FIRST_ARGUMENT, "JDK/FutureTask.cancel(", "JDK/CompletableFuture.cancel("),
    WAIT(ENTRY, TIMEOUT, Waits.METHODS),
    WAIT_END(EXIT, RESULT, Waits.METHODS),
    BORROW(ENTRY, NOTHING, "HIKARI/HikariPool.getConnection(J)"),
    BORROW_END(EXIT, RESULT, "HIKARI/HikariPool.getConnection(J)"),
    CLOSING(ENTRY, NOTHING, "HIKARI/ProxyConnection.close("),
    RECYCLE(ENTRY, NOTHING, "HIKARI/HikariPool.recycle("),
    CLOSED(EXIT, NOTHING, "HIKARI/ProxyConnection.close(");

    /** An exit is a return or a throw. On a throw there is no subject, and the detail is what was thrown. */
    enum Place { ENTRY, RETURN, EXIT }

    /** What the hook is given beside its subject, which is the object whose method it is in. */
    enum Detail { NOTHING, FIRST_ARGUMENT, SECOND_ARGUMENT, TIMEOUT, RESULT }

    private static final class Waits {
        static final String[] METHODS = {
            "JDK/FutureTask.get(",       "JDK/CompletableFuture.get(",          "JDK/CompletableFuture.join(",
            "JDK/CountDownLatch.await(", "JDK/ExecutorCompletionService.take(", "JDK/ExecutorCompletionService.poll(J"};
    }

    private static final Set<String> CLASSES = new HashSet<>();

    static {
        for (Hook hook : values()) {
            for (String method : hook.methods) CLASSES.add(method.substring(0, method.indexOf('.')));
        }
    }

    final Place place;
    final Detail detail;
    /** Each is a class, a dot, and the beginning of a method's name and descriptor. */
    final Set<String> methods = new HashSet<>();

    Hook(Place place, Detail detail, String... patterns) {
        this.place = place;
        this.detail = detail;
        for (String pattern : patterns) {
            String method = pattern.replace("JDK", "java/util/concurrent").replace("HIKARI", "com/zaxxer/hikari/pool");
            methods.add(method.replace("POOL", "java/util/concurrent/ThreadPoolExecutor"));
            methods.add(method.replace("POOL", "org/apache/tomcat/util/threads/ThreadPoolExecutor"));
        }
    }

    /** The classes that have a hook, with slashes in their names. */
    static Set<String> classes() { return CLASSES; }

    boolean isIn(String method) {
        for (String beginning : methods) {
            if (method.startsWith(beginning)) return true;
        }
        return false;
    }
}
