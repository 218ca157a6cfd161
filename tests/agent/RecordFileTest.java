package poolscope.agent;

import static org.junit.Assert.assertArrayEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.util.Arrays;
import org.junit.Test;

public class RecordFileTest {
    private static final int FILE_AND_BLOCK_HEADER = 24;

    /** Returns the bytes of a record at 5 ns, of thread 6, whose one number is 7. */
    private static byte[] recordOf(int kind) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (RecordFile file = new RecordFile(Channels.newChannel(bytes))) {
            file.take(kind, 5, 6, 7, 0, 0, 0, null);
            file.flush();
        }
        return Arrays.copyOfRange(bytes.toByteArray(), FILE_AND_BLOCK_HEADER, bytes.size());
    }

    @Test
    public void aKindThatDoesNotFitTheFirstByteFollowsIt() throws IOException {
        assertArrayEquals(new byte[] {0x20 | 30, 5, 6, 7}, recordOf(30));
        assertArrayEquals(new byte[] {0x3f, 31, 5, 6, 7}, recordOf(31));
        assertArrayEquals(new byte[] {0x3f, (byte) 0xac, 2, 5, 6, 7}, recordOf(300));
    }
}
