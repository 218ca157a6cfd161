package poolscope.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Puts the hooks into the classes that have a place for one, and takes them out again. */
final class Weaver implements ClassFileTransformer {
    private static final int MAJOR_VERSION_BYTE = 7;

    private final Instrumentation instrumentation;
    private final Set<String> classes = new HashSet<>();
    private final Queue<String> troubles = new ConcurrentLinkedQueue<>();

    Weaver(Instrumentation instrumentation) {
        this.instrumentation = instrumentation;
        for (Hook hook : Hook.values()) {
            for (String method : hook.methods) classes.add(method.substring(0, method.indexOf('.')));
        }
    }

    void weave() throws Exception {
        Fields.openConcurrentPackage(instrumentation);
        instrumentation.addTransformer(this, true);
        retransform();
    }

    void restore() throws Exception {
        if (instrumentation.removeTransformer(this)) retransform();
    }

    /** The name of a class that could not be hooked, or null. */
    String takeTrouble() { return troubles.poll(); }

    private void retransform() throws Exception {
        List<Class<?>> loaded = new ArrayList<>();
        for (Class<?> each : instrumentation.getAllLoadedClasses()) {
            if (classes.contains(each.getName().replace('.', '/'))) loaded.add(each);
        }
        // JDK 8 fails on an empty list.
        if (!loaded.isEmpty()) instrumentation.retransformClasses(loaded.toArray(new Class<?>[0]));
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> loaded, ProtectionDomain domain, byte[] code) {
        if (name == null || !classes.contains(name)) return null;
        try {
            // Some loaders, as in OSGi, hide the boot class path. Their classes would fail at the first hook.
            if (Class.forName(Hooks.class.getName(), false, loader) == Hooks.class) return withHooks(name, code);
        } catch (Throwable trouble) {
            troubles.add(name.replace('/', '.'));
        }
        return null;
    }

    /** ASM refuses a class that is newer than it knows, though it reads one well. So it is told an older version. */
    private static byte[] withHooks(String name, byte[] code) {
        byte[] masked = code.clone();
        masked[MAJOR_VERSION_BYTE] = (byte) Math.min(code[MAJOR_VERSION_BYTE] & 0xff, Opcodes.V17);
        ClassReader reader = new ClassReader(masked);
        // An older Tomcat's pool extends the JDK's, whose hooks serve.
        if (reader.getSuperName().equals("java/util/concurrent/ThreadPoolExecutor")) return null;
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(new HookedClass(writer, name), 0);
        byte[] hooked = writer.toByteArray();
        hooked[MAJOR_VERSION_BYTE] = code[MAJOR_VERSION_BYTE];
        return hooked;
    }

    private static final class HookedClass extends ClassVisitor {
        private final String owner;

        HookedClass(ClassVisitor copy, String owner) {
            super(Opcodes.ASM9, copy);
            this.owner = owner;
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String descriptor, String generic, String[] thrown) {
            MethodVisitor copy = super.visitMethod(access, name, descriptor, generic, thrown);
            if ((access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) != 0) return copy;
            List<Hook> hooks = new ArrayList<>();
            for (Hook hook : Hook.values()) {
                if (hook.isIn(owner + '.' + name + descriptor)) hooks.add(hook);
            }
            return hooks.isEmpty() ? copy : new HookedMethod(copy, descriptor, hooks);
        }
    }
}
