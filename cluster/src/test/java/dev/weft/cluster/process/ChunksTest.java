package dev.weft.cluster.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChunksTest {
  private final List<Chunks.Message> arrived = new ArrayList<>();
  private final Chunks.Receiver receiver = new Chunks.Receiver(arrived::add);
  private final Chunks.Sender sender = new Chunks.Sender();

  private static byte[] content(long seed) {
    byte[] bytes = new byte[1000];
    new Random(seed).nextBytes(bytes);
    return bytes;
  }

  private static List<String> lines(Chunks.Sender from, long seed) throws IOException {
    return from.lines(out -> out.write(content(seed)));
  }

  private void hasReceived(long... seeds) throws IOException {
    assertThat(arrived).hasSize(seeds.length);
    for (int i = 0; i < seeds.length; i++) {
      try (InputStream in = arrived.get(i).open()) {
        assertThat(in.readAllBytes()).isEqualTo(content(seeds[i]));
      }
    }
  }

  @Test
  void hostsMayTakeTurnsLineByLineBehindALaunchersLabels() throws IOException {
    List<String> one = lines(sender, 1);
    List<String> other = lines(new Chunks.Sender(), 2);
    assertThat(one).hasSizeGreaterThan(3).allMatch(line -> line.length() == 128);
    for (int i = 0; i < one.size(); i++) {
      receiver.accept("[0] " + one.get(i) + "[1] " + other.get(i));
    }
    hasReceived(1, 2);
  }

  @Test
  void aDamagedMessageIsDroppedAndTheNextArrives() throws IOException {
    List<String> damaged = new ArrayList<>(lines(sender, 1));
    damaged.set(1, new StringBuilder(damaged.get(1)).replace(50, 54, "AAAA").toString());
    damaged.forEach(receiver::accept);
    lines(sender, 2).forEach(receiver::accept);
    hasReceived(2);
  }

  @Test
  void aMessageThatIsSentTwiceArrivesOnce() throws IOException {
    receiver.accept(String.join("", lines(sender, 1)).repeat(2));
    hasReceived(1);
  }
}
