package poolscope.agent;

/** Loads the agent into another JVM: PID JAR OPTIONS. Java 8's jcmd has no command for that. */
public final class Attach {
    private Attach() {}

    public static void main(String[] arguments) throws Exception {
        // By reflection, since the attach API is no part of the Java 8 platform that this is compiled for.
        Class<?> machines = Class.forName("com.sun.tools.attach.VirtualMachine");
        Object machine = machines.getMethod("attach", String.class).invoke(null, arguments[0]);
        try {
            machines.getMethod("loadAgent", String.class, String.class).invoke(machine, arguments[1], arguments[2]);
        } finally {
            machines.getMethod("detach").invoke(machine);
        }
    }
}
