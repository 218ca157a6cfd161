package poolscope.agent;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The agent and the Poolscope that started it talk through this, with no socket. Poolscope keeps touching the file
 * "lease" in a folder, and removes it to stop the recording. That file holds the URI to record to. The agent answers
 * in the file "status".
 */
final class Lease {
    /** A lease that is not touched for this long belongs to a Poolscope that was killed. */
    private static final long PATIENCE_NANOS = 5_000_000_000L;

    private final File folder;
    private long lastTouch;
    private long seenAt = System.nanoTime();
    private boolean lapsed;

    /** With no folder it never ends, and bad news goes to standard error. */
    Lease(File folder) { this.folder = folder; }

    /** A recording carries this, so that Poolscope can tell the files of its own JVMs from others. */
    String name() { return folder == null ? "" : folder.getName(); }

    Path recording() throws IOException {
        byte[] uri = Files.readAllBytes(new File(folder, "lease").toPath());
        return Options.pathAt(new String(uri, StandardCharsets.US_ASCII));
    }

    boolean holds() {
        if (folder == null) return true;
        long touch = new File(folder, "lease").lastModified();
        long now = System.nanoTime();
        if (touch != lastTouch) seenAt = now;
        lastTouch = touch;
        lapsed = now - seenAt > PATIENCE_NANOS;
        return touch != 0 && !lapsed;
    }

    void tell(Status status, String detail) {
        if (folder == null) {
            if (status.complaint != null) System.err.println("poolscope: " + status.complaint + detail);
        } else if (lapsed) {
            tidyUp();
        } else {
            write(status.word() + "\n" + detail);
        }
    }

    private void write(String text) {
        File draft = new File(folder, "draft");
        try {
            Files.write(draft.toPath(), text.getBytes(StandardCharsets.UTF_8));
            Files.move(draft.toPath(), new File(folder, "status").toPath(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException full) {
            // An empty file takes no room, and still says that it is over.
            draft.renameTo(new File(folder, "status"));
        }
    }

    /** Poolscope was killed, and cannot remove its folder itself. */
    private void tidyUp() {
        for (String name : new String[] {"lease", "status", "draft", "poolscope-agent.jar"})
            new File(folder, name).delete();
        folder.delete();
    }
}
