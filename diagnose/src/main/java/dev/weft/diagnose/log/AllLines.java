package dev.weft.diagnose.log;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Consumer;

/** Every cleaned line of a log of any length, where a {@link Log} keeps only an excerpt. */
public final class AllLines {
  private static final int BLOCK = 256 << 10;

  private AllLines() {}

  /** Reads UTF-8 to its end, a block at a time. */
  public static void read(String source, InputStream in, Consumer<Line> reader) throws IOException {
    byte[] block = new byte[BLOCK];
    long number = 1;
    int held = 0;
    while ((held += in.readNBytes(block, held, BLOCK - held)) > 0) {
      char lineBreak = endOfLast('\n', block, held) > 0 ? '\n' : '\r';
      int whole = endOfLast(lineBreak, block, held);
      int taken = held < BLOCK || whole == 0 ? held : whole;
      LineCleaner.part(source, number, Arrays.copyOf(block, taken), false, false).forEach(reader);
      for (int at = 0; at < taken; at++) {
        number += block[at] == lineBreak ? 1 : 0;
      }
      held -= taken;
      System.arraycopy(block, taken, block, 0, held);
    }
  }

  private static int endOfLast(char wanted, byte[] block, int length) {
    int end = length;
    while (end > 0 && block[end - 1] != wanted) {
      end--;
    }
    return end;
  }
}
