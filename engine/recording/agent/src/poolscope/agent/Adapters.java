package poolscope.agent;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists the libraries that the agent records. A new adapter is added to {@link #ALL}, and nowhere else. */
final class Adapters {
    static final Adapter[] ALL = {
        new JdkExecutorAdapter(),
        new JdkFutureAdapter(),
        new TomcatAdapter(),
        new HikariAdapter(),
    };

    /** Woven code names its site by the index in this. */
    static final HookSite[] SITES = allSites();

    private Adapters() {}

    /** Returns the classes that have a hook, with slashes in their names. */
    static Set<String> hookedClasses() {
        Set<String> classes = new HashSet<>();
        for (HookSite site : SITES) classes.add(site.owner);
        return classes;
    }

    private static HookSite[] allSites() {
        List<HookSite> sites = new ArrayList<>();
        for (Adapter adapter : ALL) sites.addAll(adapter.sites);
        return sites.toArray(new HookSite[0]);
    }
}
