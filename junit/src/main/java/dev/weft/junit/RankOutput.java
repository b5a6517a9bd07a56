package dev.weft.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Cuts what a rank prints into lines, and puts its name before each. */
final class RankOutput extends OutputStream {
  private static final int LONGEST_LINE = 1 << 16;

  private final String prefix;
  private final Consumer<String> lines;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();

  RankOutput(int rank, Consumer<String> lines) {
    prefix = "[rank " + rank + "] ";
    this.lines = lines;
  }

  @Override
  public synchronized void write(int value) {
    boolean continuesCharacter = (value & 0xc0) == 0x80;
    if (value == '\n' || (line.size() >= LONGEST_LINE && !continuesCharacter)) {
      emit();
    }
    if (value != '\n') {
      line.write(value);
    }
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    for (int i = 0; i < length; i++) {
      write(bytes[offset + i]);
    }
  }

  synchronized void endLine() {
    if (line.size() > 0) {
      emit();
    }
  }

  private void emit() {
    lines.accept(prefix + line.toString(UTF_8));
    line.reset();
  }
}
