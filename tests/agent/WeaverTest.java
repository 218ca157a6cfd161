package poolscope.agent;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.lang.instrument.ClassFileTransformer;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.Test;

public class WeaverTest {
    /** Returns the code that the JVM now runs for each class that has a place for a hook. */
    private static Map<String, String> codeInUse() throws Exception {
        Map<String, String> code = new TreeMap<>();
        ClassFileTransformer reader = new ClassFileTransformer() {
            @Override
            public byte[] transform(ClassLoader loader, String name, Class<?> loaded, ProtectionDomain domain,
                                    byte[] bytes) {
                if (loaded != null) code.put(name, new String(bytes, StandardCharsets.ISO_8859_1));
                return null;
            }
        };
        TestJvm.instrumentation.addTransformer(reader, true);
        for (String name : Adapters.hookedClasses())
            TestJvm.instrumentation.retransformClasses(
                ClassLoader.getSystemClassLoader().loadClass(name.replace('/', '.')));
        TestJvm.instrumentation.removeTransformer(reader);
        return code;
    }

    private static Set<String> hookedClasses() throws Exception {
        Map<String, String> code = codeInUse();
        code.values().removeIf(bytes -> !bytes.contains("poolscope/agent/Hooks"));
        return code.keySet();
    }

    private static int timesRedefined(String name) throws Exception {
        Class<?> type = ClassLoader.getSystemClassLoader().loadClass(name.replace('/', '.'));
        return (int) new FieldReader("classRedefinedCount").numberOf(type, -1);
    }

    @Test
    public void everyClassGetsItsHooksAndThenItsOwnCodeBack() throws Exception {
        assertEquals(Adapters.hookedClasses(), codeInUse().keySet());
        Weaver weaver = new Weaver(TestJvm.instrumentation);
        weaver.weave();
        assertEquals(new TreeSet<>(Adapters.hookedClasses()), hookedClasses());

        // Reading a class's code redefines it too, so only the JVM's count shows that the weaver has done so.
        Map<String, Integer> whileHooked = new TreeMap<>();
        for (String name : Adapters.hookedClasses()) whileHooked.put(name, timesRedefined(name));
        weaver.restore();
        for (String name : Adapters.hookedClasses()) assertTrue(name, timesRedefined(name) > whileHooked.get(name));
        assertEquals(new TreeSet<>(), hookedClasses());
    }
}
