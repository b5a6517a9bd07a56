package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.cli.Verdicts.documents;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code weft bench} as a whole. It asserts no speed: the tests share their cores. */
class BenchIT {
  private static final String KERNELS =
      "latency bandwidth bibandwidth message-rate sendrecv exchange barrier bcast reduce allreduce"
          + " allgather alltoall alltoallv";
  private static final String QUICK = " --launches 1 --step-time 0.01s ";
  private static final String BUILTIN = "weft bench --engine builtin ";

  static List<JsonNode> results(Document run) {
    return run.json().path("results").valueStream().toList();
  }

  private static void assertEveryKernelRan(Document run, String medium) {
    assertThat(run.json().at("/context/complete").asBoolean()).as("%s", run.outcome()).isTrue();
    assertThat(results(run).stream().map(result -> result.path("benchmark").asText()))
        .containsExactly(KERNELS.split(" ", -1));
    assertThat(results(run))
        .allSatisfy(
            result -> {
              assertThat(result.path("median").asDouble()).isPositive();
              assertThat(result.at("/transport/medium").asText()).isEqualTo(medium);
            });
  }

  @Tag("slow")
  @Test
  void everyKernelDeliversItsDataAmongAnOddNumberOfRanksOnOneCore() {
    Document run =
        document(
            Lab.here()
                .run(
                    "taskset -c 0 "
                        + BUILTIN
                        + KERNELS
                        + QUICK
                        + "-n 3 --sizes 1020 --format json"));
    assertEveryKernelRan(run, "shm");
    run.is("degraded", "bench-oversubscribed");
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(LabStack.class)
  void everyKernelRunsOnEveryStack(LabStack stack) {
    String bench = " weft bench " + KERNELS + QUICK + "--sizes 40K --format json";
    assertEveryKernelRan(document(Lab.hosts(1).run(stack.with() + bench)), "shm");
  }

  @Test
  void aResultNamesItsNetworkAndCannotOutrunIt() {
    Document run =
        document(
            Lab.hosts(2)
                .run(
                    OMPI4.with()
                        + " weft bench bandwidth --sizes 256K --hosts node1,node2 --via tcp:slow0"
                        + QUICK
                        + "--format json"));
    JsonNode result = results(run).getFirst();
    assertThat(result.at("/transport/devices").toString()).isEqualTo("[\"slow0\"]");
    assertThat(result.path("median").asDouble()).as("of 100 Mbit/s").isBetween(0.1, 14.0);
    assertThat(run.json().at("/context/hosts/1/name").asText()).isEqualTo("node2");
  }

  @Test
  void aKilledRunLeavesItsStepsInTheFile() {
    Document saved =
        document(
            Lab.here()
                .run(
                    """
                    cd "$(mktemp -d)"
                    %s latency --sizes 1:1M --step-time 0.3s -o run.json &
                    for _ in $(seq 600); do grep -qs median run.json && break; sleep 0.1; done
                    kill -9 $!; cat run.json; rm -r "$PWD"
                    """
                        .formatted(BUILTIN)));
    saved.is("undecided", "bench-incomplete");
    assertThat(saved.json().at("/context/complete").asBoolean()).isFalse();
    assertThat(results(saved)).hasSizeBetween(1, 20);
  }

  @Tag("slow")
  @Test
  void aLaunchThatRunsOutOfTimeNamesItsStep() {
    Outcome outcome =
        Lab.here().run(BUILTIN + "barrier --step-time 10m --timeout 12s --format json");
    document(outcome).is("failed", "bench-step-failed");
    assertThat(outcome.out()).contains("did not get through barrier");
    assertThat(outcome.status()).isOne();
  }

  @Test
  void buffersThatWouldFillTheHostAreNotAllocated() {
    String kibibytes = Lab.here().run("awk '/MemTotal/ { print $2 }' /proc/meminfo").out().strip();
    assumeTrue(Long.parseLong(kibibytes) < 72L << 20, "this host has room for them");
    Document run =
        document(Lab.here().run(BUILTIN + "memory alltoall --sizes 1G -n 6 --format json" + QUICK));
    run.is("undecided", "bench-step-skipped");
    assertThat(results(run)).isEmpty();
  }

  @Test
  void theFormatsForScriptsHoldWhatTheFileHolds() {
    Outcome outcome =
        Lab.here()
            .run(
                """
                saved=$(mktemp)
                %s latency --sizes 8 --launches 2 --step-time 0.01s --format osu -o $saved
                cat $saved; rm $saved
                %1$s stream -n 1 --launches 1 --format csv
                """
                    .formatted(BUILTIN));
    JsonNode latency = results(documents(outcome).getFirst()).getFirst();
    assertThat(latency.path("samples")).hasSize(2);
    assertThat(latency.path("median").asDouble())
        .isBetween(latency.path("low").asDouble(), latency.path("high").asDouble());
    assertThat(outcome.out())
        .containsPattern("(?m)^# Size +Avg Latency\\(us\\)\n8 +\\d+\\.\\d\\d$")
        .contains("benchmark,ranks,bytes,unit,median,low,high,")
        .containsPattern("(?m)^stream-triad,1,\\d+,MB/s,[\\d.]+,");
    assertThat(outcome.err().replaceAll("\\s+", " ")).contains("measures memory, not the network");
  }

  @Test
  void wrongUsageIsRefusedBeforeAnythingRuns() {
    Map.of(
            "latncy", "no benchmark is called 'latncy'",
            "links", "links needs two hosts",
            "latency --project 64", "--project goes with",
            "memory --ranks 4 --project 64", "two rank counts",
            "memory --format osu", "no layout for memory",
            "latency -o /nowhere/run.json", "no such folder")
        .forEach(
            (arguments, message) -> {
              Outcome outcome = Lab.here().run(BUILTIN + arguments);
              assertThat(outcome.status()).as("%s", outcome).isEqualTo(2);
              assertThat(outcome.err()).contains(message).hasLineCount(1);
            });
  }
}
