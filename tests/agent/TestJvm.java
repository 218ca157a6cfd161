package poolscope.agent;

import java.lang.instrument.Instrumentation;

/** The tests' own JVM starts with this as its agent, so that they can weave classes. */
public final class TestJvm {
    static Instrumentation instrumentation;

    private TestJvm() {}

    public static void premain(String options, Instrumentation given) { instrumentation = given; }

    /** Returns the number with which woven code would name this hook of this adapter. */
    static int siteOf(Class<? extends Adapter> adapter, Hook hook) {
        for (int site = 0;; ++site) {
            if (Adapters.SITES[site].adapter.getClass() == adapter && Adapters.SITES[site].hook == hook) return site;
        }
    }
}
