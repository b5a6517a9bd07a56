package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.ToolFailure;
import dev.weft.diagnose.report.Evidence;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says which tools could not be asked, so that their silence does not pass for health. */
final class ToolCheck implements HostCheck {
  @Override
  public List<Detection> inspect(Host host, Facts job) {
    return host.all(ToolFailure.class).stream()
        .collect(Collectors.groupingBy(ToolFailure::hung, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(
            alike ->
                Detection.of(
                        alike.getFirst().hung() ? "tool-hung" : "tool-broken",
                        alike.stream().map(ToolFailure::source).toArray(Evidence[]::new))
                    .with(
                        "tool",
                        alike.stream().map(ToolFailure::tool).collect(Collectors.joining(", ")))
                    .with("command", alike.getFirst().source().source()))
        .toList();
  }
}
