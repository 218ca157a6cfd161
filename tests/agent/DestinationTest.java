package poolscope.agent;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class DestinationTest {
    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    private Path at(String name) { return folder.getRoot().toPath().resolve(name); }

    /** Starts a recording whose size tells it from the others. */
    private RecordFile record(String text) throws IOException {
        RecordFile file = new RecordFile(Destination.open(at("shop.poolrec")));
        file.add(Kind.CLOSING, 0, 0, text);
        file.flush();
        return file;
    }

    @Test
    public void eachEarlierRecordingIsKeptUnderANumber() throws IOException {
        long[] sizes = new long[3];
        for (int run = 0; run < sizes.length; ++run) {
            try (RecordFile file = record("abc".substring(run))) {
                sizes[run] = file.size();
            }
        }
        assertEquals(sizes[0], Files.size(at("shop.1.poolrec")));
        assertEquals(sizes[1], Files.size(at("shop.2.poolrec")));
        assertEquals(sizes[2], Files.size(at("shop.poolrec")));
    }

    @Test
    public void aRecordingThatIsStillBeingWrittenKeepsItsName() throws IOException {
        try (RecordFile first = record("first"); RecordFile second = record("the second")) {
            assertEquals(first.size(), Files.size(at("shop.poolrec")));
            assertEquals(second.size(), Files.size(at("shop.1.poolrec")));
        }
    }

    @Test
    public void aFileOfAnotherKindIsLeftAlone() throws IOException {
        Files.write(at("shop.poolrec"), new byte[] {1, 2, 3});
        assertThrows(IOException.class, () -> record(""));
        assertEquals(3, Files.size(at("shop.poolrec")));
        assertEquals(1, folder.getRoot().list().length);
    }

    @Test
    public void onlyItsOwnerMayReadARecording() throws IOException {
        Files.setPosixFilePermissions(Files.createFile(at("shop.poolrec")),
                                      PosixFilePermissions.fromString("rw-rw-rw-"));
        record("into an empty file").close();
        record("into a new file").close();
        for (String name : new String[] {"shop.poolrec", "shop.1.poolrec"})
            assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(at(name))));
    }
}
