package dev.weft.ranks.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CounterWindowTest {
  @TempDir Path root;
  private Duration now = Duration.ZERO;
  private long sent;

  private void write(String file, Object value) {
    try {
      Path path = root.resolve("sys/class/infiniband/rocep1s0").resolve(file);
      Files.createDirectories(path.getParent());
      Files.writeString(path, value + "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private CounterWindow open(String vendor, boolean usesVerbs) {
    write("device/vendor", vendor);
    write("ports/1/hw_counters/tx_bytes", 0);
    return new CounterWindow(root, usesVerbs, this::passTime);
  }

  /** The adapter shows what was sent only on each full second. */
  private void passTime(Duration time) {
    if (now.plus(time).toSeconds() > now.toSeconds()) {
      write("ports/1/hw_counters/tx_bytes", sent);
    }
    now = now.plus(time);
  }

  @Test
  void countersThatRefreshOnceASecondShowTheExchangeAndNotTheWarmUp() {
    sent = 300;
    CounterWindow window = open("0x14e4", true);
    sent += 5000;

    HostCounters moved = window.close();

    assertThat(moved.adapters()).isEqualTo(Map.of("rocep1s0", 5000L));
    assertThat(window.background(moved.nanos())).isEqualTo(Map.of("rocep1s0", 0L));
  }

  @Test
  void otherAdaptersAndRanksWithoutVerbsDoNotWait() {
    open("0x15b3", true).close();
    open("0x14e4", false).close();

    assertThat(now).isEqualTo(Duration.ofMillis(100));
  }
}
