import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Keeps a sample service's own counts and times, which a recording of it must match. */
final class Counts {
    private final Map<String, Number> counts = new TreeMap<>();
    private final Map<String, List<Long>> times = new TreeMap<>();

    synchronized void count(String what) { counts.merge(what, 1, (sum, one) -> sum.intValue() + 1); }

    synchronized void set(String what, Number value) { counts.put(what, value); }

    synchronized void time(String what, long nanos) { times.computeIfAbsent(what, k -> new ArrayList<>()).add(nanos); }

    /** As one line of JSON. */
    synchronized void print() {
        times.forEach((what, all) -> {
            Collections.sort(all);
            counts.put(what + "_p95_ms", all.get((all.size() * 95 + 99) / 100 - 1) / 1e6);
        });
        System.out.println(counts.entrySet()
                               .stream()
                               .map(count -> '"' + count.getKey() + "\": " + count.getValue())
                               .collect(Collectors.joining(", ", "{", "}")));
    }
}
