package dev.weft.commands.shared.results;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Replaces a file in one step, so that a failure leaves the old one as it was. */
final class AtomicFile {
  private static final String STDOUT = "/dev/stdout|/(dev|proc/self)/fd/1";
  private static final String STDERR = "/dev/stderr|/(dev|proc/self)/fd/2";
  private static final String DESCRIPTOR = "/dev/std(out|err)|/(dev|proc/self)/fd/\\d+";

  /** Linux's own limit. */
  private static final int MOST_LINKS = 40;

  private AtomicFile() {}

  /** A pipe, a device, or a descriptor, which may lead to a file that holds other output. */
  static boolean isStream(Path file) {
    return isNamed(file, DESCRIPTOR)
        || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
  }

  /** Tries what {@link #write} will need, and changes nothing. */
  static void requireWritable(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder");
    }
    if (isNamed(file, STDOUT + "|" + STDERR)) {
      return;
    }
    if (Files.exists(file) ? !Files.isWritable(file) : isStream(file)) {
      throw new AccessDeniedException(file.toString());
    }
    if (!isStream(file) && !isInClosedFolder(target(file))) {
      Files.delete(Files.createFile(draftOf(target(file))));
    }
  }

  /**
   * Writes the file, or adds to a stream.
   *
   * @param backup what the old file is to be called from then on; null to drop it
   */
  static void write(Path file, byte[] content, @Nullable Path backup) throws IOException {
    if (isNamed(file, STDOUT + "|" + STDERR)) {
      // Opened anew, a file would have two positions, and one text would overwrite the other.
      new FileOutputStream(isNamed(file, STDOUT) ? FileDescriptor.out : FileDescriptor.err)
          .write(content);
    } else if (isStream(file)) {
      Files.write(file, content, APPEND);
    } else if (backup == null && isInClosedFolder(target(file))) {
      Files.write(file, content);
    } else {
      replace(target(file), content, backup);
    }
  }

  /** Where a symbolic link leads, also if nothing is there yet. */
  static Path target(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("too many levels of symbolic links");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void replace(Path file, byte[] content, @Nullable Path backup) throws IOException {
    Path draft = draftOf(file);
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        if (Files.exists(file)) {
          var mode = Files.getPosixFilePermissions(file);
          // Some file systems have one mode for all files, and refuse to set it.
          if (!mode.equals(Files.getPosixFilePermissions(draft))) {
            Files.setPosixFilePermissions(draft, mode);
          }
        }
        Channels.newOutputStream(channel).write(content);
        channel.force(true);
      }
      if (backup != null) {
        Files.move(file, backup);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Not a temporary file, whose mode is 600: a result is meant for someone else to read. */
  private static Path draftOf(Path file) {
    return file.resolveSibling(".weft-" + Long.toHexString(new Random().nextLong()));
  }

  /** Such a file can be written, but no other can take its place. */
  private static boolean isInClosedFolder(Path file) {
    return Files.exists(file) && !Files.isWritable(file.resolveSibling(""));
  }

  private static boolean isNamed(Path file, String pattern) {
    return file.toAbsolutePath().normalize().toString().matches(pattern);
  }
}
