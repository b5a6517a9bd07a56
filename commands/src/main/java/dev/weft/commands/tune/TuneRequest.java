package dev.weft.commands.tune;

import dev.weft.cluster.job.LaunchOptions;
import dev.weft.commands.compare.Margin;
import dev.weft.commands.shared.work.WorkRequest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of {@code weft tune}. The message of every exception is for the user.
 *
 * @param maxMemory in MiB for a rank; null for no limit
 */
public record TuneRequest(
    LaunchOptions options,
    WorkRequest work,
    List<Varied> varied,
    Margin margin,
    Duration budget,
    @Nullable Double maxMemory) {

  /** One {@code --vary}. */
  public record Varied(String name, List<String> values) {
    /** Reads {@code NAME=a,b,c}, in which {@code \,} is a comma within a value. */
    public static Varied parse(String text) {
      Matcher form = Pattern.compile("(?s)([A-Za-z_]\\w*)=(.+)").matcher(text);
      if (!form.matches()) {
        throw new IllegalArgumentException("--vary " + text + ": write NAME=a,b,c");
      }
      return new Varied(
          form.group(1),
          Stream.of(form.group(2).split("(?<!\\\\),", -1))
              .map(value -> value.replace("\\,", ","))
              .distinct()
              .toList());
    }
  }

  public TuneRequest {
    varied = List.copyOf(varied);
    if (varied.stream().map(Varied::name).distinct().count() < varied.size()) {
      throw new IllegalArgumentException("--vary: give each name once, with all its values");
    }
  }

  /** Reads {@code 512M} or {@code 1.5G}. A bare number is MiB, as for Slurm's {@code --mem}. */
  public static double mebibytes(String text) {
    Matcher form =
        Pattern.compile("(\\d{1,9}(?:\\.\\d{1,6})?) ?(?:([KMGT])(?:I?B)?)?")
            .matcher(text.toUpperCase(Locale.ROOT));
    if (!form.matches() || Double.parseDouble(form.group(1)) == 0) {
      throw new IllegalArgumentException(
          "--max-memory " + text + ": write an amount, as 512M or 2G");
    }
    int steps = form.group(2) == null ? 0 : "KMGT".indexOf(form.group(2)) - 1;
    return Double.parseDouble(form.group(1)) * Math.pow(1024, steps);
  }
}
