package dev.weft.commands.shared.record;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;

/**
 * Finds the source files of addresses in the line tables of DWARF 5 (section 6.2 of that standard).
 * The addr2line of binutils 2.40 starts each sequence of those in file 0 and not in file 1, and so
 * puts a function of a header into the file that includes it.
 */
final class LineTable {
  private static final int PATH = 1;
  private static final int FOLDER = 2;

  private record Entry(String path, int folder) {}

  private final ByteBuffer strings;
  private final NavigableSet<Long> wanted;
  private final Map<Long, String> found = new HashMap<>();

  private LineTable(ByteBuffer strings, NavigableSet<Long> wanted) {
    this.strings = strings;
    this.wanted = wanted;
  }

  /** Leaves out the addresses that no such table covers. */
  static Map<Long, String> files(ElfFile elf, NavigableSet<Long> addresses) {
    LineTable table = new LineTable(elf.debugSection(".debug_line_str"), addresses);
    try {
      for (ByteBuffer all = elf.debugSection(".debug_line"); all.hasRemaining(); ) {
        int length = all.getInt();
        ByteBuffer unit = all.slice(all.position(), length).order(all.order());
        all.position(all.position() + length);
        if (unit.getShort() == 5) {
          table.read(unit);
        }
      }
    } catch (RuntimeException _) {
      // Damaged, or in a rare form, such as that for 64-bit offsets. Then addr2line's word stands.
    }
    return table.found;
  }

  private void read(ByteBuffer unit) {
    unit.getShort(); // the sizes of an address and of a segment
    int program = unit.getInt() + unit.position();
    int stride = unit.get();
    skip(unit, 3);
    int lineRange = Byte.toUnsignedInt(unit.get());
    byte[] operands = new byte[Byte.toUnsignedInt(unit.get())];
    unit.get(operands, 1, operands.length - 1);
    List<Entry> folders = entries(unit);
    List<Entry> files = entries(unit);
    run(unit.position(program), stride, lineRange, operands)
        .forEach((address, file) -> found.put(address, path(files.get(file), folders)));
  }

  /** Runs a table's program, of which only the address and the file matter here. */
  private Map<Long, Integer> run(ByteBuffer in, int stride, int lineRange, byte[] operands) {
    Map<Long, Integer> hits = new HashMap<>();
    long address = 0;
    long rowStart = -1;
    int file = 1;
    int rowFile = 1;
    boolean discarded = false;
    while (in.hasRemaining()) {
      int opcode = Byte.toUnsignedInt(in.get());
      boolean row = opcode == 1 || opcode >= operands.length;
      boolean end = false;
      if (opcode >= operands.length || opcode == 8) {
        address += (long) stride * (((opcode == 8 ? 255 : opcode) - operands.length) / lineRange);
      } else if (opcode == 0) {
        int next = (int) number(in) + in.position();
        int extended = in.get();
        end = extended == 1;
        if (extended == 2) {
          address = in.getLong();
          // The linker leaves the rows of a function that it has dropped, at address 0 or -1.
          discarded = address <= 0;
        }
        in.position(Math.max(next, in.position()));
      } else if (opcode == 2) {
        address += stride * number(in);
      } else if (opcode == 4) {
        file = (int) number(in);
      } else if (opcode == 9) {
        address += in.getChar();
      } else {
        for (int i = 0; i < operands[opcode]; i++) {
          number(in);
        }
      }
      if (row || end) {
        if (!discarded && rowStart >= 0 && rowStart < address) {
          for (long hit : wanted.subSet(rowStart, address)) {
            hits.put(hit, rowFile);
          }
        }
        rowStart = end ? -1 : address;
        rowFile = file;
        file = end ? 1 : file;
      }
    }
    return hits;
  }

  private List<Entry> entries(ByteBuffer in) {
    long[][] fields = new long[in.get()][];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = new long[] {number(in), number(in)};
    }
    List<Entry> entries = new ArrayList<>();
    for (long left = Math.min(number(in), in.remaining()); left > 0; left--) {
      Map<Integer, Object> values = new HashMap<>();
      for (long[] field : fields) {
        values.put((int) field[0], value(in, (int) field[1]));
      }
      entries.add(
          new Entry((String) values.getOrDefault(PATH, ""), (int) values.getOrDefault(FOLDER, 0)));
    }
    return entries;
  }

  private Object value(ByteBuffer in, int form) {
    return switch (form) {
      case 0x08 -> ElfFile.string(in);
      case 0x1f -> ElfFile.string(strings.position(in.getInt()));
      case 0x0b -> Byte.toUnsignedInt(in.get());
      case 0x05 -> (int) in.getChar();
      case 0x0f -> (int) number(in);
      case 0x1e -> skip(in, 16);
      default -> throw new IllegalArgumentException("form " + form);
    };
  }

  /** Folder 0 is the one in which the compiler ran. */
  private static String path(Entry file, List<Entry> folders) {
    String path = within(folders.get(file.folder()).path(), file.path());
    return file.folder() == 0 ? path : within(folders.getFirst().path(), path);
  }

  private static String within(String folder, String path) {
    return path.startsWith("/") ? path : folder + "/" + path;
  }

  private static ByteBuffer skip(ByteBuffer in, int bytes) {
    return in.position(in.position() + bytes);
  }

  /** LEB128, without a sign. */
  private static long number(ByteBuffer in) {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = in.get();
      number |= (part & 0x7fL) << shift;
      if (part >= 0) {
        return number;
      }
    }
  }
}
