package dev.weft.cli;

import static dev.weft.cli.CompareIT.each;
import static dev.weft.cli.Profiled.compile;
import static dev.weft.cli.Verdicts.document;
import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What {@code compare} and {@code tune} take from a profile of the user's program. */
class ProgramProfileIT {
  private static Outcome run(String source, String script) {
    return Lab.hosts(2)
        .limit(Duration.ofMinutes(4))
        .run(
            "cd $TMPDIR; export XDG_CACHE_HOME=$TMPDIR\n"
                + compile(OMPI4, source, "-pthread")
                + script);
  }

  @Test
  void armsHaveTheirOwnRanksHostsAndTransport() {
    Document run =
        document(
            run(
                "known.c",
                OMPI4.with()
                    + " weft compare --format json --launches 1 --try '--hosts node1' --try '-n 3' --try '--via tcp:fast0'"
                    + " -- mpirun --oversubscribe -n 2 -H node1,node2 ./app bulk"));

    assertThat(each(run, "arms", "/ranks")).as("%s", run.outcome()).containsExactly("2", "3", "2");
    assertThat(each(run, "arms", "/nodes")).containsExactly("1", "2", "2");
    assertThat(each(run, "arms", "/transport/medium")).containsExactly("shm", "tcp", "tcp");
    assertThat(each(run, "arms", "/transportSource/probe")).containsOnly("false");
    assertThat(
            run.json().at("/arms/1/transportSource/shares").propertyStream().map(Map.Entry::getKey))
        .containsExactly("fast0", "slow0");
    assertThat(run.json().at("/arms/2/transportSource/shares/fast0").asDouble()).isEqualTo(1);
    assertThat(each(run, "arms", "/transport/layers/0")).containsOnly("pml ob1");
    assertThat(each(run, "comparisons", "/ranks")).containsExactly("3", "2");
  }

  @Test
  void theProbesTransportIsNotPassedOffAsTheProgramsOwn() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                MPICH5.with()
                    + " weft compare -o $TMPDIR/out --launches 1 --try '-n 2' --try '-n 3' -- true");

    assertThat(outcome.out().replaceAll("\\s+", " "))
        .as("%s", outcome)
        .contains("3 ranks on 1 host; weft's probe took shm", "arm ranks median");
  }

  @Tag("slow")
  @Test
  void anArmsRanksAndHostsReplaceThoseOfAllArms() {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                """
        dry() { %s weft compare --dry-run "$@" | sed 's,.*mpirun ,,; s, /.*,,'; }
        dry -n 2 --hosts node1,node2 --try '' --try '-np 4' --try --hosts node2 -- true
        dry --try '-n 0' -- true
        dry links --hosts node1,node2 --try '--hosts node2,node1'
        """
                    .formatted(MPICH5.with()));

    assertThat(outcome.out().lines())
        .as("%s", outcome)
        .containsExactly(
            "-hosts node1,node2 -ppn 1 -n 2",
            "-hosts node1,node2 -ppn 2 -n 4",
            "-hosts node2 -ppn 2 -n 2");
    assertThat(outcome.err()).contains("-n takes a number of ranks", "links needs the same hosts");
  }

  @Tag("slow")
  @Test
  void tuneTriesTheFastNetworkFirstAndSkipsCollectivesThatAreNotCalled() {
    Document run =
        document(
            run(
                "known.c",
                """
        %s weft tune -o out --hosts node1,node2 -- ./app bulk >&2 & weft=$!
        until grep -qs '"knob"' out || ! kill -0 $weft; do sleep 0.05; done
        kill $weft; wait $weft; cat out
        """
                    .formatted(OMPI4.with())));

    assertThat(each(run, "tried", "/knob")).as("%s", run.outcome()).containsOnly("transport");
    assertThat(run.json().at("/tried/0/env/OMPI_MCA_btl_tcp_if_include").asText())
        .isEqualTo("fast0");
    assertThat(each(run, "skipped", "")).contains("allreduce", "alltoall", "barrier");
  }
}
