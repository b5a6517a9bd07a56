package dev.weft.measure.record;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Tells a stripped binary, by the section headers of 64-bit ELF. */
final class Symbols {
  private static final int HEADERS_START = 40;
  private static final int HEADER_BYTES = 58;
  private static final int HEADER_COUNT = 60;
  private static final int SECTION_TYPE = 4;
  private static final int SYMBOL_TABLE = 2;

  private Symbols() {}

  /** Whether the file names all its functions, and not just those that it exports. */
  static boolean areIn(String file) {
    try (FileChannel elf = FileChannel.open(Path.of(file))) {
      ByteBuffer head = read(elf, 0);
      for (long i = 0; i < head.getChar(HEADER_COUNT); i++) {
        long at = head.getLong(HEADERS_START) + i * head.getChar(HEADER_BYTES);
        if (at >= 0 && read(elf, at).getInt(SECTION_TYPE) == SYMBOL_TABLE) {
          return true;
        }
      }
      return false;
    } catch (IOException | InvalidPathException _) {
      return false;
    }
  }

  private static ByteBuffer read(FileChannel elf, long at) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(64).order(ByteOrder.nativeOrder());
    elf.read(bytes, at);
    return bytes;
  }
}
