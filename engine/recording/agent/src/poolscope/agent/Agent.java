package poolscope.agent;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.net.JarURLConnection;
import java.util.jar.JarFile;

/** The JVM enters here. Nothing may escape, since that would stop a JVM that is starting. */
public final class Agent {
    private Agent() {}

    public static void premain(String options, Instrumentation instrumentation) {
        enter(options, instrumentation, false);
    }

    public static void agentmain(String options, Instrumentation instrumentation) {
        enter(options, instrumentation, true);
    }

    /** The JDK's classes can call only what the boot loader has, so all the rest must come from there. */
    private static void enter(String options, Instrumentation instrumentation, boolean attached) {
        try {
            if (Agent.class.getClassLoader() != null) instrumentation.appendToBootstrapClassLoaderSearch(ownJar());
            Class.forName("poolscope.agent.Recorder", true, null)
                .getMethod("begin", String.class, Instrumentation.class, boolean.class)
                .invoke(null, options, instrumentation, attached);
        } catch (Throwable trouble) {
            System.err.println("poolscope: nothing is recorded: " + trouble);
        }
    }

    /** The manifest puts the jar on the boot path only while it has its usual name. */
    private static JarFile ownJar() throws Exception {
        JarURLConnection self = (JarURLConnection) Agent.class.getResource("Agent.class").openConnection();
        return new JarFile(new File(self.getJarFileURL().toURI()));
    }
}
