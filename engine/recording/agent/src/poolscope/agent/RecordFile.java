package poolscope.agent;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Writes the format of docs/recording-format.md. */
final class RecordFile implements Ring.Sink, Closeable {
    static final byte[] MAGIC = {(byte) 0x89, 'P', 'O', 'O', 'L', 'R', 'E', 'C'};
    private static final int FORMAT = 2;
    private static final int BLOCK_HEADER = 12;
    /** A block is written once it is this full. The buffer has as much again, for the record that crosses the mark. */
    private static final int FULL_BLOCK = 32 << 10;
    /** Texts are cut to this length, so that any record fits the spare half of the buffer. */
    private static final int MOST_LETTERS = 500;
    private static final int WITH_TEXTS = 7;
    private static final int KIND_BITS = 5;
    /** A kind from this number on does not fit a record's first byte, and so follows that byte. */
    private static final int EXTENDED_KIND = (1 << KIND_BITS) - 1;

    private final WritableByteChannel file;
    private final ByteBuffer block = ByteBuffer.allocate(2 * FULL_BLOCK).order(ByteOrder.LITTLE_ENDIAN);
    private long latest;
    private long written;

    /** It takes over the file, which must be empty. */
    RecordFile(WritableByteChannel file) throws IOException {
        this.file = file;
        try {
            block.put(MAGIC).putInt(FORMAT);
            writeBlock();
        } catch (IOException full) {
            file.close();
            throw full;
        }
    }

    void beginAt(long nanos) { latest = nanos; }

    long size() { return written; }

    void add(Kind kind, int a, int b, String... texts) throws IOException {
        take(kind.number, latest, 0, a, b, 0, 0, texts.length > 0 ? texts : null);
    }

    @Override
    public void take(int kind, long nanos, int thread, int a, int b, int c, int d, String[] texts) throws IOException {
        int numbers = texts != null || d != 0 ? 4 : c != 0 ? 3 : b != 0 ? 2 : a != 0 ? 1 : 0;
        block.put((byte) (Math.min(kind, EXTENDED_KIND) | (texts != null ? WITH_TEXTS : numbers) << KIND_BITS));
        if (kind >= EXTENDED_KIND) putInt(kind);
        long later = Math.max(nanos - latest, 0);
        latest += later;
        putLong(later);
        putInt(thread);
        if (numbers > 0) putInt(a);
        if (numbers > 1) putInt(b);
        if (numbers > 2) putInt(c);
        if (numbers > 3) putInt(d);
        if (texts != null) putTexts(texts);
        if (block.position() >= FULL_BLOCK) flush();
    }

    private void putTexts(String[] texts) {
        putInt(texts.length);
        for (String text : texts) {
            byte[] bytes = text.substring(0, Math.min(text.length(), MOST_LETTERS)).getBytes(StandardCharsets.UTF_8);
            putInt(bytes.length);
            block.put(bytes);
        }
    }

    private void putInt(int number) { putLong(number & 0xffff_ffffL); }

    private void putLong(long number) {
        for (; number >= 0x80; number >>>= 7) block.put((byte) (number | 0x80));
        block.put((byte) number);
    }

    void flush() throws IOException {
        int length = block.position() - BLOCK_HEADER;
        if (length == 0) return;
        CRC32 sum = new CRC32();
        sum.update(block.array(), BLOCK_HEADER, length);
        block.putInt(0, length).putInt(4, ~length).putInt(8, (int) sum.getValue());
        writeBlock();
    }

    private void writeBlock() throws IOException {
        for (ByteBuffer rest = ByteBuffer.wrap(block.array(), 0, block.position()); rest.hasRemaining();)
            file.write(rest);
        written += block.position();
        block.position(BLOCK_HEADER);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
