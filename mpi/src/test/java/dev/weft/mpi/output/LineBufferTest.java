package dev.weft.mpi.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineBufferTest {
  private final List<String> pieces = new ArrayList<>();

  private void keep(byte[] piece) {
    pieces.add(new String(piece, UTF_8));
  }

  private static void write(OutputStream out, String... texts) throws IOException {
    for (String text : texts) {
      out.write(text.getBytes(UTF_8));
      out.flush();
    }
  }

  @Test
  void anOpenLineIsHeldBackThroughAFlush() throws IOException {
    write(LineBuffer.batching(this::keep), "a", "b\nc\nd", "e\n", "f");
    assertThat(pieces).containsExactly("ab\nc\n", "de\n");
  }

  @Test
  void theLinesOfOneWriteCanComeOneByOne() throws IOException {
    write(LineBuffer.lineByLine(this::keep), "a", "b\n\nc\nd");
    assertThat(pieces).containsExactly("ab\n", "\n", "c\n");
  }

  @Test
  void onlyEndLineAddsALineBreakAndOnlyToAnOpenLine() throws IOException {
    try (LineBuffer out = LineBuffer.lineByLine(this::keep)) {
      write(out, "a");
      out.endLine();
      out.endLine();
      write(out, "b");
    }
    assertThat(pieces).containsExactly("a\n", "b");
  }

  @Test
  void aLineOverTheLimitIsCutBetweenCharacters() throws IOException {
    write(LineBuffer.batching(4, this::keep), "1234\n", "123€56789\n");
    assertThat(pieces).containsExactly("1234\n", "123€", "5678", "9\n");
  }

  @Test
  void bytesThatAreNoTextAreCutToo() throws IOException {
    byte[] continuations = new byte[20];
    Arrays.fill(continuations, (byte) 0x80);
    List<Integer> lengths = new ArrayList<>();
    try (LineBuffer out = LineBuffer.batching(4, piece -> lengths.add(piece.length))) {
      out.write(continuations);
    }
    assertThat(lengths).containsExactly(7, 7, 6);
  }

  @Test
  void aPrintStreamNotesThatTheTargetFailed() {
    LineBuffer broken =
        LineBuffer.lineByLine(
            _ -> {
              throw new UncheckedIOException(new IOException("Broken pipe"));
            });
    PrintStream out = new PrintStream(broken, false, UTF_8);
    out.println("lost");
    assertThat(out.checkError()).isTrue();
  }
}
