package dev.weft.measure.check.watch;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TelegraphTest {
  private final List<Bulletin> arrived = new ArrayList<>();
  private final Telegraph.Receiver receiver =
      new Telegraph.Receiver((_, bulletin) -> arrived.add(bulletin));

  private static Bulletin bulletin(long seed) {
    List<String> keys = new Random(seed).longs(300).mapToObj(Long::toString).toList();
    return new Bulletin(1, false, keys, Map.of());
  }

  private static List<String> lines(Telegraph.Sender sender, Bulletin bulletin) throws IOException {
    return sender.lines(bulletin).stream().map(line -> new String(line, US_ASCII)).toList();
  }

  @Test
  void hostsMayTakeTurnsLineByLineBehindALaunchersLabels() throws IOException {
    List<String> one = lines(new Telegraph.Sender(), bulletin(1));
    List<String> other = lines(new Telegraph.Sender(), bulletin(2));
    assertThat(one).hasSizeGreaterThan(3).allMatch(line -> line.length() == 512);
    for (int i = 0; i < Math.max(one.size(), other.size()); i++) {
      one.stream().skip(i).limit(1).forEach(line -> receiver.accept("[0] " + line));
      other.stream().skip(i).limit(1).forEach(line -> receiver.accept("[1] " + line));
    }
    assertThat(arrived).containsExactlyInAnyOrder(bulletin(1), bulletin(2));
  }

  @Test
  void aDamagedBulletinIsDroppedAndTheNextArrives() throws IOException {
    Telegraph.Sender sender = new Telegraph.Sender();
    List<String> damaged = new ArrayList<>(lines(sender, bulletin(1)));
    damaged.set(1, damaged.get(2));
    damaged.forEach(receiver::accept);
    lines(sender, bulletin(2)).forEach(receiver::accept);
    assertThat(arrived).containsExactly(bulletin(2));
  }
}
