package dev.weft.commands.shared.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** The sections of a 64-bit ELF file. One that cannot be read has none. */
final class ElfFile {
  // In the file's header.
  private static final int HEADERS_START = 40;
  private static final int HEADER_BYTES = 58;
  private static final int HEADER_COUNT = 60;
  private static final int NAMES_INDEX = 62;

  // In a section's header.
  private static final int FLAGS = 8;
  private static final int OFFSET = 24;
  private static final int SIZE = 32;
  private static final int COMPRESSED = 0x800;

  // At the start of a compressed section.
  private static final int FULL_SIZE = 8;
  private static final int PACKED_DATA = 24;

  private record Section(ByteBuffer bytes, boolean compressed) {}

  private final Map<String, Section> sections = new HashMap<>();

  ElfFile(String file) {
    try (FileChannel elf = FileChannel.open(Path.of(file))) {
      ByteBuffer head = map(elf, 0, 64);
      int each = head.getChar(HEADER_BYTES);
      ByteBuffer table =
          map(elf, head.getLong(HEADERS_START), (long) each * head.getChar(HEADER_COUNT));
      ByteBuffer names = content(elf, table, each * head.getChar(NAMES_INDEX));
      for (int at = 0; at < table.limit(); at += each) {
        String name = string(names.position(table.getInt(at)));
        if (name.equals(".symtab") || name.startsWith(".debug_")) {
          boolean compressed = (table.getLong(at + FLAGS) & COMPRESSED) != 0;
          sections.put(name, new Section(content(elf, table, at), compressed));
        }
      }
    } catch (IOException | RuntimeException _) {
      sections.clear();
    }
  }

  /** Whether the file names all its functions, and not just those that it exports. */
  boolean hasSymbols() {
    return sections.containsKey(".symtab");
  }

  /** Empty if there is none, or if it is packed by other means than zlib. */
  ByteBuffer debugSection(String name) {
    Section section = sections.get(name);
    if (section == null || !section.compressed()) {
      return section == null ? ByteBuffer.allocate(0) : section.bytes();
    }
    try (Inflater inflater = new Inflater()) {
      ByteBuffer full = ByteBuffer.allocate(Math.toIntExact(section.bytes().getLong(FULL_SIZE)));
      inflater.setInput(section.bytes().duplicate().position(PACKED_DATA));
      inflater.inflate(full);
      return full.flip().order(ByteOrder.nativeOrder());
    } catch (DataFormatException _) {
      return ByteBuffer.allocate(0);
    }
  }

  /** Reads up to and past the next zero byte. */
  static String string(ByteBuffer in) {
    int length = 0;
    while (in.get(in.position() + length) != 0) {
      length++;
    }
    byte[] text = new byte[length];
    in.get(text).get();
    return new String(text, UTF_8);
  }

  private static ByteBuffer content(FileChannel elf, ByteBuffer table, int header)
      throws IOException {
    return map(elf, table.getLong(header + OFFSET), table.getLong(header + SIZE));
  }

  private static ByteBuffer map(FileChannel elf, long at, long bytes) throws IOException {
    return elf.map(MapMode.READ_ONLY, at, bytes).order(ByteOrder.nativeOrder());
  }
}
