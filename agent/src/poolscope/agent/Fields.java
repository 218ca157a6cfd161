package poolscope.agent;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;

/** Reads private fields. A getter could be overridden, or take a lock, and a hook must run no such code. */
final class Fields {
    private static final ClassValue<Map<String, Field>> BY_NAME = new ClassValue<Map<String, Field>>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new HashMap<>();
            // A superclass's field wins, since that is the one that the pool's own code uses.
            for (Class<?> each = type; each != null; each = each.getSuperclass()) addFields(each, fields);
            return fields;
        }
    };

    private Fields() {}

    private static void addFields(Class<?> type, Map<String, Field> fields) {
        try {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || isClosed(type)) continue;
                field.setAccessible(true);
                fields.put(field.getName(), field);
            }
        } catch (RuntimeException | LinkageError closed) {
            // Then its fields read as absent.
        }
    }

    /** Java 9 to 15 would allow it, but print a warning. */
    private static boolean isClosed(Class<?> type) {
        return type.getName().startsWith("java.") && !type.getName().matches("java\\.util\\.concurrent\\.[^.]*");
    }

    /** Null if it has none of that name. */
    static Field find(Class<?> type, String name) { return BY_NAME.get(type).get(name); }

    /** Null if there is no such object or field. */
    static Object read(Object object, String name) throws IllegalAccessException {
        Field field = object == null ? null : find(object.getClass(), name);
        return field == null ? null : field.get(object);
    }

    static long number(Object object, String name, long otherwise) throws IllegalAccessException {
        Object value = read(object, name);
        return value instanceof Number ? ((Number) value).longValue() : otherwise;
    }

    /** To the agent alone. It goes by reflection, since Java 8 has no modules. */
    static void openConcurrentPackage(Instrumentation instrumentation) throws ReflectiveOperationException {
        Class<?> module;
        try {
            module = Class.forName("java.lang.Module");
        } catch (ClassNotFoundException java8) {
            return;
        }
        Object base = Class.class.getMethod("getModule").invoke(Executor.class);
        Object own = Class.class.getMethod("getModule").invoke(Fields.class);
        Instrumentation.class.getMethod("redefineModule", module, Set.class, Map.class, Map.class, Set.class, Map.class)
            .invoke(instrumentation, base, Collections.emptySet(), Collections.emptyMap(),
                    Collections.singletonMap("java.util.concurrent", Collections.singleton(own)),
                    Collections.emptySet(), Collections.emptyMap());
    }
}
