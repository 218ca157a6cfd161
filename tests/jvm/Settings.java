import java.util.HashMap;
import java.util.Map;

/** Reads a sample service's arguments, each KEY=VALUE. */
final class Settings {
    private final Map<String, String> values = new HashMap<>();

    Settings(String[] arguments) {
        for (String argument : arguments) values.put(argument.split("=")[0], argument.split("=")[1]);
    }

    String text(String key, String otherwise) { return values.getOrDefault(key, otherwise); }

    double number(String key, double otherwise) { return Double.parseDouble(text(key, String.valueOf(otherwise))); }

    int count(String key, int otherwise) { return (int) number(key, otherwise); }
}
