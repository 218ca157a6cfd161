package poolscope.agent;

import java.lang.instrument.Instrumentation;

/** The tests' own JVM starts with this as its agent, so that they can weave classes. */
public final class TestJvm {
    static Instrumentation instrumentation;

    private TestJvm() {}

    public static void premain(String options, Instrumentation given) { instrumentation = given; }
}
