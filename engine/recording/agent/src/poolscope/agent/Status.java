package poolscope.agent;

import java.util.Locale;

/** Says how a recording stands, or why it ended. */
enum Status {
    RECORDING(null),
    STOPPED(null),
    TIME_UP(null),
    JVM_ENDED(null),
    SIZE_LIMIT("the recording has reached its size limit, and stops"),
    HEAP_NEEDED("the recording stops, since the JVM needed its memory"),
    WRITE_FAILED("the recording stops, since it cannot be written: "),
    BUSY("this JVM is being recorded already"),
    NO_ROOM("nothing is recorded, since the JVM has under 4 MB of heap free"),
    NO_FILE("nothing is recorded, since the file cannot be made: "),
    FAILED("nothing is recorded: ");

    final String complaint;

    Status(String complaint) { this.complaint = complaint; }

    String word() { return name().toLowerCase(Locale.ROOT).replace('_', '-'); }
}
