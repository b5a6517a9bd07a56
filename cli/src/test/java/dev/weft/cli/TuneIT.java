package dev.weft.cli;

import static dev.weft.cli.CompareIT.each;
import static dev.weft.cli.Verdicts.document;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code tune} on real MPIs, where the lab knows the truth. */
class TuneIT {
  private static Outcome run(String script) {
    return Lab.hosts(2).limit(Duration.ofMinutes(8)).run(script);
  }

  @Test
  void theCandidatesSuitTheHostsAndTheWork() {
    Outcome outcome =
        run(
            OMPI4.with()
                + " weft tune alltoallv --hosts node1,node2 --vary btl_tcp_links=2 --dry-run");

    assertThat(outcome.out())
        .contains("if_include=fast0", "if_include=slow0", "alltoallv_algorithm=pairwise")
        .contains("OMPI_MCA_btl_tcp_links=2", "btl_tcp_eager_limit")
        .doesNotContain("allreduce_algorithm", "single_copy");
  }

  @Tag("slow")
  @Test
  void aBudgetThatStopsTheDefaultsIsNoFailureOfTheirs() {
    document(run(OMPI4.with() + " weft tune -n 2 --budget 6s --format json -- sleep 60"))
        .is("undecided", "tune-unconfirmed");

    // A benchmark has no warm-up to use the budget up, so its own launch is stopped.
    Document run =
        document(
            run(
                OMPI4.with()
                    + " weft tune latency --sizes 8 --step-time 60s --budget 8s --format json"));
    run.is("undecided", "tune-unconfirmed");
    assertThat(run.json().path("summary").asText()).contains("one launch with the defaults");
  }

  @Test
  @Tag("slow")
  void itsSettingsPutAPlainMpirunOnTheFastNetwork() {
    Document run =
        document(
            run(
                OMPI4.with()
                    + " weft tune bandwidth --sizes 1M --budget 180s --hosts node1,node2 --format json"));
    System.out.println(run.json().path("summary").asText());
    assertThat(run.json().at("/best/changed").asBoolean()).as("%s", run.outcome()).isTrue();
    assertThat(run.json().path("seconds").asDouble()).isLessThan(190);

    String exported =
        run.json()
            .at("/best/env")
            .propertyStream()
            .map(one -> one.getKey() + "='" + one.getValue().asText() + "'")
            .collect(Collectors.joining(" "));
    Outcome plain =
        Lab.hosts(2)
            .env("PARAMETERS", run.json().at("/best/parameterFile/content").asText())
            .run(
                """
                counted %1$s %2$s mpirun -H node1,node2 pingpong
                mkdir -p $TMPDIR/.openmpi; echo "$PARAMETERS" >$TMPDIR/.openmpi/mca-params.conf
                counted %1$s HOME=$TMPDIR mpirun -H node1,node2 pingpong
                """
                    .formatted(OMPI4.with(), exported));
    assertThat(Verdicts.sent(plain))
        .as("%s%n%s", exported, plain)
        .hasSize(2)
        .allMatch(sent -> sent.status() == 0 && sent.fast() > 7 && sent.slow() < 1);
  }

  /** At 8 ranks, a rank takes 64 MiB with buffers for all its peers. */
  @Test
  @Tag("slow")
  void aLimitOnMemoryRulesOutBuffersForEachPeer() {
    Document run =
        document(
            run(
                "%s I_MPI_FABRICS=ofi %s weft tune alltoallv --sizes 4K -n 8 --hosts node1,node2"
                        .formatted(IMPI.with(), BenchClusterIT.BUFFERS_FOR_EACH_PEER)
                    + " --max-memory 50M --budget 180s --format json"));
    System.out.println(run.json().path("summary").asText() + run.json().path("best"));

    assertThat(run.json().at("/best/changed").asBoolean()).as("%s", run.outcome()).isTrue();
    assertThat(run.json().at("/best/memory").asDouble()).isLessThan(50);
    assertThat(each(run, "tried", "/fate")).contains("over-memory", "led");
  }

  /** MPICH 4 on UCX hangs now and then at its end, and its launcher's demux minds being stopped. */
  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  void theMpiTakesEveryCandidateWithoutAWord(LabStack stack) {
    Outcome outcome =
        run(
            """
            for place in '-n 3' '-n 3 --hosts node1,node2 --via tcp:fast0'; do
                %s weft tune $place --dry-run -- alltoallv
            done | grep -viE '(_algorithm|_adjust_).*node2' | while read -r line; do
                echo "ran $(timeout 60 %1$s bash -c "$line" </dev/null 2>&1 | grep -v demux |
                    grep -iE 'invalid|unrecogni|unknown|not supported|unused|error|warn') $line"
            done
            """
                .formatted(stack.with()));

    List<String> lines = outcome.out().lines().toList();
    assertThat(lines)
        .as("%s", outcome)
        .hasSizeGreaterThan(15)
        .allMatch(line -> line.startsWith("ran  "));
  }
}
