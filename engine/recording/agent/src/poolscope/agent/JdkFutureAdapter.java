package poolscope.agent;

import static poolscope.agent.HookSite.Detail.FIRST_ARGUMENT;
import static poolscope.agent.HookSite.Detail.RESULT;
import static poolscope.agent.HookSite.Detail.TIMEOUT;
import static poolscope.agent.HookSite.Place.ENTRY;
import static poolscope.agent.HookSite.Place.EXIT;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorCompletionService;

/** Adapts the JDK's futures, and the other classes through which its threads wait for tasks. */
final class JdkFutureAdapter extends FutureAdapter {
    private static final String TASK = "java.util.concurrent.FutureTask";
    private static final String COMPLETABLE = "java.util.concurrent.CompletableFuture";
    private static final String LATCH = "java.util.concurrent.CountDownLatch";
    private static final String COMPLETION_SERVICE = "java.util.concurrent.ExecutorCompletionService";

    private static final FieldReader STATE_OF_TASK = new FieldReader("state");
    private static final FieldReader RESULT_OF_COMPLETABLE = new FieldReader("result");

    JdkFutureAdapter() {
        hook(Hook.FAIL, ENTRY, FIRST_ARGUMENT, TASK, "setException(");
        hook(Hook.FAIL, ENTRY, FIRST_ARGUMENT, COMPLETABLE, "completeThrowable(Ljava/lang/Throwable;)");
        hook(Hook.CANCEL, ENTRY, FIRST_ARGUMENT, TASK, "cancel(");
        hook(Hook.CANCEL, ENTRY, FIRST_ARGUMENT, COMPLETABLE, "cancel(");
        hookWait(TASK, "get(");
        hookWait(COMPLETABLE, "get(");
        hookWait(COMPLETABLE, "join(");
        hookWait(LATCH, "await(");
        hookWait(COMPLETION_SERVICE, "take(");
        hookWait(COMPLETION_SERVICE, "poll(J");
    }

    private void hookWait(String className, String method) {
        hook(Hook.WAIT, ENTRY, TIMEOUT, className, method);
        hook(Hook.WAIT_END, EXIT, RESULT, className, method);
    }

    @Override
    boolean isDone(Object future) {
        if (future instanceof CompletableFuture) return RESULT_OF_COMPLETABLE.of(future) != null;
        return STATE_OF_TASK.numberOf(future, 0) != 0;
    }

    @Override
    boolean canInterrupt(Object future) {
        return !(future instanceof CompletableFuture);
    }

    @Override
    boolean meansTimeout(Object awaited, Object result) {
        if (awaited instanceof CountDownLatch) return Boolean.FALSE.equals(result);
        return awaited instanceof ExecutorCompletionService && result == null;
    }
}
