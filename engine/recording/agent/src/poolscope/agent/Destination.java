package poolscope.agent;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Makes the file for a new recording, which only its owner may read. It destroys no other. */
final class Destination {
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");

    private Destination() {}

    /**
     * An earlier recording at NAME.poolrec is renamed to NAME.1.poolrec, or to the next number that is free. If another
     * JVM is still writing it, the new recording takes that number instead.
     */
    static FileChannel open(Path path) throws IOException {
        try {
            create(path);
        } catch (FileAlreadyExistsException exists) {
            if (!Files.isRegularFile(path)) throw new IOException("it is no ordinary file");
            if (!replaceEarlier(path)) return openNumbered(path);
        }
        FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE);
        if (lock(file) && file.size() == 0) return file;
        file.close();
        return openNumbered(path);
    }

    /** Leaves an empty file at the path. Returns false if what is there belongs to another JVM or another user. */
    private static boolean replaceEarlier(Path path) throws IOException {
        try (FileChannel earlier = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            ByteBuffer opening = ByteBuffer.allocate(RecordFile.MAGIC.length);
            boolean isEmpty = earlier.read(opening) <= 0;
            if (!isEmpty && !Arrays.equals(opening.array(), RecordFile.MAGIC))
                throw new IOException("it exists, and is no recording");
            if (!lock(earlier)) return false;
            if (isEmpty) {
                restrictToOwner(path);
                return true;
            }
            Files.move(path, createNumbered(path), StandardCopyOption.ATOMIC_MOVE);
        } catch (AccessDeniedException notOurs) {
            return false;
        }
        try {
            create(path);
            return true;
        } catch (FileAlreadyExistsException anotherJvmWasQuicker) {
            return false;
        }
    }

    private static FileChannel openNumbered(Path path) throws IOException {
        FileChannel file = FileChannel.open(createNumbered(path), StandardOpenOption.WRITE);
        lock(file);
        return file;
    }

    /** It goes through a URI, since the JVM's locale may not be able to spell the name. */
    private static Path createNumbered(Path path) throws IOException {
        String uri = path.toAbsolutePath().toUri().toString();
        int dot = uri.lastIndexOf('.') > uri.lastIndexOf('/') + 1 ? uri.lastIndexOf('.') : uri.length();
        for (int number = 1;; ++number) {
            Path numbered = Paths.get(URI.create(uri.substring(0, dot) + '.' + number + uri.substring(dot)));
            try {
                create(numbered);
                return numbered;
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }

    private static void create(Path path) throws IOException {
        if (hasPosixPermissions(path)) {
            Files.createFile(path, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        } else {
            restrictToOwner(Files.createFile(path));
        }
    }

    private static boolean hasPosixPermissions(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static void restrictToOwner(Path path) throws IOException {
        if (hasPosixPermissions(path)) {
            Files.setPosixFilePermissions(path, OWNER_ONLY);
        } else if (Files.getFileStore(path).supportsFileAttributeView(AclFileAttributeView.class)) {
            AclFileAttributeView access = Files.getFileAttributeView(path, AclFileAttributeView.class);
            access.setAcl(Collections.singletonList(AclEntry.newBuilder()
                                                        .setType(AclEntryType.ALLOW)
                                                        .setPrincipal(access.getOwner())
                                                        .setPermissions(EnumSet.allOf(AclEntryPermission.class))
                                                        .build()));
        }
    }

    /** Returns false if another has the lock. That is far past the file's end, so that it keeps out no reader. */
    private static boolean lock(FileChannel file) {
        try {
            return file.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (OverlappingFileLockException heldHere) {
            return false;
        } catch (IOException noLocksOnThisDisk) {
            return true;
        }
    }
}
