package poolscope.agent;

/** A site is one place in a library at which a call to {@link Hooks} is woven in. */
final class HookSite {
    /** An exit is a return or a throw. On a throw there is no subject, and the detail is what was thrown. */
    enum Place { ENTRY, RETURN, EXIT }

    /** This says what the hook is given beside its subject. A timeout is a method's (long, TimeUnit), or null. */
    enum Detail { NOTHING, FIRST_ARGUMENT, SECOND_ARGUMENT, TIMEOUT, RESULT }

    final Adapter adapter;
    final Hook hook;
    final Place place;
    final Detail detail;
    /** The name of the class has slashes, as in a class file. */
    final String owner;
    /** The site is in each instance method whose name and descriptor begin with this. */
    final String method;

    HookSite(Adapter adapter, Hook hook, Place place, Detail detail, String className, String method) {
        // The object does not exist yet, so the JVM would refuse the woven class.
        if (method.startsWith("<init>") && place != Place.RETURN)
            throw new IllegalArgumentException("a constructor can be hooked only at its return");
        this.adapter = adapter;
        this.hook = hook;
        this.place = place;
        this.detail = detail;
        owner = className.replace('.', '/');
        this.method = method;
    }

    boolean isIn(String slashedClass, String nameAndDescriptor) {
        return owner.equals(slashedClass) && nameAndDescriptor.startsWith(method);
    }
}
