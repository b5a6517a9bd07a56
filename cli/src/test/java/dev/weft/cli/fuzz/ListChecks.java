package dev.weft.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cluster.site.Allocation;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.bench.CountList;
import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.report.HostNames;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lists of hosts and of sizes. */
final class ListChecks {
  /** Neither ssh nor a shell takes such a word for anything but a name. */
  private static final Pattern HARMLESS = Pattern.compile("\\w[\\w.@-]*");

  private ListChecks() {}

  /** The same hosts come back from each dialect, from Windows, and from Slurm's folded list. */
  static void hosts(byte[] input) throws IOException {
    String text = Oracles.text(input);
    String[] variables = (text + "\n\n").split("\n", 3);
    Oracles.unlessRefused(
            () ->
                Allocation.in(
                    Map.of(
                        "SLURM_JOB_NODELIST", variables[0], "SLURM_TASKS_PER_NODE", variables[1])))
        .ifPresent(ListChecks::areUsable);
    Oracles.unlessRefused(() -> HostNames.expand(variables[0]))
        .ifPresent(names -> assertThat(names).hasSize(HostNames.count(variables[0])));

    HostList hosts =
        Oracles.unlessRefused(() -> HostList.read("hosts", Oracles.stream(text))).orElse(null);
    if (hosts == null) {
      return;
    }
    areUsable(hosts);
    // Under Jazzer's tracing, the six further passes over a long list would take half a minute.
    if (hosts.isEmpty() || hosts.names().size() > 2000) {
      return;
    }
    assertThat(HostList.read("hosts", TextInput.open(Oracles.fromWindows(text)))).isEqualTo(hosts);
    assertThat(Set.copyOf(HostNames.expand(HostNames.fold(hosts.names()))))
        .isEqualTo(hosts.slots().keySet());
    if (Collections.max(hosts.slots().values()) <= 999_999) {
      for (String separator : List.of(" slots=", ":", "\t")) {
        String file =
            hosts.slots().entrySet().stream()
                .map(host -> host.getKey() + separator + host.getValue() + "\n")
                .collect(Collectors.joining());
        // Only slots= tells every name from a heading.
        HostList again =
            separator.contains("=")
                ? HostList.read("hosts", Oracles.stream(file))
                : HostList.parse(file.replace('\n', ' '));
        assertThat(again.slots()).isEqualTo(hosts.slots());
      }
    }
  }

  private static void areUsable(HostList hosts) {
    assertThat(hosts.names()).allMatch(HARMLESS.asMatchPredicate());
    assertThat(hosts.slots().values()).allMatch(slots -> slots > 0);
  }

  /** Counts ascend, lie in their range, and come back the same from a plain list. */
  static void sizes(byte[] input) {
    String text = Oracles.text(input).replace('\n', ' ');
    Oracles.unlessRefused(() -> CountList.sizes(text))
        .ifPresent(
            sizes -> {
              assertThat(sizes)
                  .isNotEmpty()
                  .isSorted()
                  .doesNotHaveDuplicates()
                  .allMatch(size -> size >= 0 && size <= 1 << 30);
              assertThat(CountList.sizes(joined(sizes))).isEqualTo(sizes);
            });
    Oracles.unlessRefused(() -> CountList.ranks(text))
        .ifPresent(
            ranks ->
                assertThat(joined(ranks))
                    .isEqualTo(joined(CountList.sizes(text)))
                    .doesNotStartWith("0"));
  }

  private static String joined(List<?> counts) {
    return counts.stream().map(String::valueOf).collect(Collectors.joining(","));
  }
}
