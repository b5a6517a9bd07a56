package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.diagnose.snapshot.Snapshot;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the selection model against real jobs, for each row of {@code predictions.txt}. {@code
 * -Drows=REGEX} runs only the rows that it is found in.
 */
final class PredictionIT {
  @TempDir private Path folder;

  private record Row(String place, boolean quick, LabStack stack, String settings) {}

  private enum Result {
    RIGHT,
    UNKNOWN,
    WRONG
  }

  @Test
  void predictionEqualsObservation() throws IOException {
    assertThat(results(rows().filter(Row::quick))).containsOnlyKeys(Result.RIGHT);
  }

  @Test
  @Tag("slow")
  void predictionEqualsObservationOverTheWholeMatrix() throws IOException {
    List<Row> rows = rows().filter(row -> !row.place.equals("soft-roce")).toList();
    Map<Result, List<String>> results = results(rows.stream());
    assertThat(rows).hasSizeGreaterThanOrEqualTo(60);
    assertThat(results.getOrDefault(Result.WRONG, List.of())).isEmpty();
    assertThat(results.getOrDefault(Result.UNKNOWN, List.of()))
        .hasSizeLessThanOrEqualTo(rows.size() / 10);
  }

  @Test
  @Tag("slow")
  void predictionEqualsObservationOverSoftRoce() throws IOException {
    assertThat(results(rows().filter(row -> row.place.equals("soft-roce"))))
        .containsOnlyKeys(Result.RIGHT);
  }

  private Map<Result, List<String>> results(Stream<Row> rows) throws IOException {
    Map<Result, List<String>> results = new EnumMap<>(Result.class);
    Predicate<String> wanted = Pattern.compile(System.getProperty("rows", "")).asPredicate();
    for (Row row : rows.filter(one -> wanted.test(one.toString())).toList()) {
      JsonNode transport = examine(row).path("transport");
      Result result = compare(transport.path("predicted"), transport.path("observed"), row);
      System.out.println(result + " " + row + " " + transport);
      results.computeIfAbsent(result, _ -> new ArrayList<>()).add(row + " " + transport);
    }
    return results;
  }

  private JsonNode examine(Row row) {
    boolean guests = row.place.equals("soft-roce");
    String script =
        (row.place.equals("mock-mellanox") ? "fake-mellanox; agent node2 fake-mellanox; " : "")
            + row.stack.with()
            + " weft doctor --format json --timeout "
            + (guests ? "240s" : "40s --save " + snapshot())
            + (row.place.equals("one-host") ? "" : " --hosts node1,node2")
            + " --with='"
            + row.settings
            + (guests ? " UCX_UD_VERBS_ETH_DGID_CHECK=n" : "")
            + "'";
    return Verdicts.document((guests ? Lab.rdmaGuests(2) : Lab.hosts(2)).run(script)).json();
  }

  private Path snapshot() {
    return folder.resolve("facts.json");
  }

  private Result compare(JsonNode predicted, JsonNode observed, Row row) throws IOException {
    if (predicted.isNull()) {
      // A report has no route both for a job that will fail and for one that is not understood.
      boolean foretold =
          Files.exists(snapshot()) && MpiStacks.select(Snapshot.read(snapshot())).fails();
      boolean ran = !observed.path("medium").asText("unknown").equals("unknown");
      return !foretold ? Result.UNKNOWN : ran ? Result.WRONG : Result.RIGHT;
    }
    if (predicted.path("medium").asText().equals("unknown")) {
      return Result.UNKNOWN;
    }
    if (!predicted.path("medium").equals(observed.path("medium"))) {
      return Result.WRONG;
    }
    if (row.place.equals("one-host")) {
      // There a library also names the network that it opened and did not use.
      return Result.RIGHT;
    }
    if (!words(predicted, "layers").containsAll(words(observed, "layers"))) {
      return Result.WRONG;
    }
    List<String> devices = words(predicted, "devices");
    return devices.isEmpty()
        ? Result.UNKNOWN
        : devices.equals(words(observed, "devices")) ? Result.RIGHT : Result.WRONG;
  }

  private static List<String> words(JsonNode route, String field) {
    return route.path(field).valueStream().map(JsonNode::asText).sorted().toList();
  }

  private static Stream<Row> rows() throws IOException {
    try (InputStream table =
        Objects.requireNonNull(PredictionIT.class.getResourceAsStream("predictions.txt"))) {
      return new String(table.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split("\\s*\\|\\s*", -1))
          .flatMap(PredictionIT::rows);
    }
  }

  private static Stream<Row> rows(String[] cells) {
    return Stream.of(cells[1].toUpperCase(Locale.ROOT).split(" +"))
        .map(LabStack::valueOf)
        .map(stack -> new Row(cells[0].replace("*", ""), cells[0].endsWith("*"), stack, cells[2]));
  }
}
