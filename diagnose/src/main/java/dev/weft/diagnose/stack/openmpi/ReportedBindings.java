package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.RankBinding;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.log.SourceHost;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What {@code mpirun --report-bindings} prints. */
final class ReportedBindings implements FactReader {
  private static final Pattern BEFORE_FIVE =
      Pattern.compile("MCW rank (\\d{1,7}) bound to .*: ((?:\\[[B./]+])+)");
  private static final Pattern FROM_FIVE =
      Pattern.compile("Rank (\\d{1,7}) bound to (package\\[\\d+]\\[(?:core|hwt):L?([\\d,L-]+)])$");

  @Override
  public List<String> cues() {
    return List.of("bound to socket", "bound to package");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    return lines.stream()
        .filter(line -> line.text().contains(" bound to "))
        .flatMap(ReportedBindings::binding)
        .toList();
  }

  private static Stream<Fact> binding(Line line) {
    Matcher map = BEFORE_FIVE.matcher(line.text());
    if (map.find()) {
      return Stream.of(binding(line, map, map.group(2).replaceAll("[^B]", "").length()));
    }
    Matcher list = FROM_FIVE.matcher(line.text());
    return list.find()
        ? Stream.of(binding(line, list, RankBinding.cpusIn(list.group(3))))
        : Stream.of();
  }

  private static RankBinding binding(Line line, MatchResult found, int count) {
    String host = Objects.requireNonNullElse(SourceHost.inPrefix(line.text()), "");
    return new RankBinding(
        Integer.parseInt(found.group(1)), host, found.group(2), count, line.quote());
  }
}
