package dev.weft.commands.shared.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.diagnose.Logs;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogSink;
import dev.weft.ranks.program.PeakMemory;
import dev.weft.ranks.record.RankRecord;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one launch of the user's program prints, read as it comes and however much it is. */
final class ProgramOutput {
  /** From each rank's shell, when the program has ended well. */
  static final String ENDED = "programEnded";

  private static final double MIB = 1 << 20;

  private final @Nullable Metric metric;
  private final long start = System.nanoTime();
  private final LogSink log = Logs.sink("job output");
  private @Nullable Duration lastEnd;
  private @Nullable Double peak;
  private @Nullable Double onOut;
  private @Nullable Double onErr;
  private @Nullable String ambiguous;
  private String lastLine = "";

  ProgramOutput(@Nullable Metric metric) {
    this.metric = metric;
  }

  synchronized void read(byte[] lines, boolean stdout) {
    for (String line : new String(lines, UTF_8).lines().toList()) {
      Optional<RankRecord> record = RankRecord.find(line);
      record.ifPresent(this::note);
      // A record may follow the program's last words, where those lack a line break.
      String own = record.map(one -> line.replace(one.toString(), "")).orElse(line);
      if (record.isEmpty() || !own.isBlank()) {
        keep(own, stdout);
      }
    }
  }

  private void note(RankRecord record) {
    if (record.kind().equals(ENDED)) {
      lastEnd = elapsed();
    } else if (record.kind().equals(PeakMemory.KIND) && record.text("bytes").matches("\\d{1,18}")) {
      peak = Math.max(record.integer("bytes") / MIB, peak == null ? 0 : peak);
    }
  }

  private void keep(String line, boolean stdout) {
    log.write((line + "\n").getBytes(UTF_8));
    lastLine = line.isBlank() ? lastLine : line;
    Double figure = metric == null ? null : metric.in(line).orElse(null);
    if (figure != null && (stdout || onOut == null)) {
      ambiguous = figure.isNaN() ? line : null;
      if (stdout) {
        onOut = figure;
      } else {
        onErr = figure;
      }
    }
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }

  /** The metric's last value, or else the seconds until the last rank's program had ended. */
  synchronized Optional<Double> figure() {
    Double value = onOut != null ? onOut : onErr;
    if (metric == null) {
      value = (lastEnd != null ? lastEnd : elapsed()).toNanos() / 1e9;
    }
    return Optional.ofNullable(value).filter(one -> one > 0 && Double.isFinite(one));
  }

  /** In MiB. */
  synchronized Optional<Double> peakMemory() {
    return Optional.ofNullable(peak);
  }

  /** The line that should give the figure, if the metric matches several numbers in it. */
  synchronized Optional<String> ambiguousLine() {
    return Optional.ofNullable(ambiguous);
  }

  synchronized String lastLine() {
    return lastLine;
  }

  Log finish() {
    return log.finish();
  }
}
