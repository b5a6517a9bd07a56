package dev.weft.cli;

import static dev.weft.cli.Profiled.WEFT;
import static dev.weft.cli.Profiled.compile;
import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.weft.commands.profile.Scaling;
import dev.weft.diagnose.report.Finding;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code weft profile --ranks}, on a program with a known serial part. */
class ScalingIT {
  private static Profiled amdahl(Lab lab, LabStack stack, String script) {
    return Profiled.of(
        lab, "amdahl.c", compile(stack, "amdahl.c", "") + "echo deck >in.dat\n" + script);
  }

  @Test
  void behindALaunchLineEachCountGetsTheInputAndTheCallThatGrowsIsNamed() {
    Profiled job =
        amdahl(
            Lab.hosts(2),
            OMPI4,
            OMPI4.with()
                + WEFT
                + "--ranks 1,4 -- mpirun -np 2 -H node1:2,node2:2 --bind-to none --mca mpi_yield_when_idle 1 ./app <in.dat");

    job.exited(0).says("From 1 rank to 4 ranks, the speed-up is", "MPI_Bcast at amdahl.c:");
    assertThat(job.outcome().out()).contains("1 ranks read deck\n4 ranks read deck\n");
    Scaling scaling = job.run().scaling();
    assertThat(scaling.points())
        .extracting(Scaling.Point::ranks, Scaling.Point::nodes)
        .containsExactly(tuple(1, 1), tuple(4, 2));
    Scaling.Point last = scaling.points().getLast();
    assertThat(last.seconds()).isEqualTo(job.profile().seconds()).isGreaterThan(0.7);
    assertThat(last.speedUp()).isEqualTo(scaling.points().getFirst().seconds() / last.seconds());
    assertThat(last.efficiency()).isEqualTo(last.speedUp() / 4);
    assertThat(scaling.calls().getFirst().location())
        .isEqualTo(job.call("MPI_Bcast", "serial").location());
  }

  @Tag("slow")
  @Test
  void aStepOnFewerNodesThanAreAllocatedIsFoundWhereverSlurmPutsIt() {
    Profiled job =
        amdahl(
            Lab.slurm(2),
            MPICH5,
            "salloc -Q -N2 -n2 "
                + MPICH5.with()
                + WEFT
                + "--ranks 1,2 -- srun --mpi=pmi2 -N2 -n2 ./app <in.dat");

    assertThat(job.exited(0).run().scaling().points())
        .as("%s", job.outcome())
        .extracting(Scaling.Point::nodes)
        .containsExactly(1, 2);
    assertThat(job.outcome().err()).doesNotContain("srun: Warning");
  }

  @Test
  void aCrashAndAnInterruptionLoseNoOtherCount() {
    Profiled job =
        amdahl(
            Lab.hosts(1),
            MPICH5,
            """
        set -m
        %s%s--ranks 1,2,3,4,5 -- ./app crash 1 hang 4 <in.dat & weft=$!
        until [ -e hangs ]; do sleep 0.05; done
        echo "saved: $(grep -c speedUp report)"
        kill $weft; wait $weft"""
                .formatted(MPICH5.with(), WEFT));

    Scaling scaling = job.run().scaling();
    assertThat(job.outcome().out()).contains("saved: 2").doesNotContain("5 ranks read");
    assertThat(scaling.points()).extracting(Scaling.Point::ranks).containsExactly(2, 3);
    assertThat(scaling.failures()).extracting(Scaling.Failure::ranks).containsExactly(1, 4);
    assertThat(job.profile().size()).isEqualTo(3);
    assertThat(job.report().findings())
        .extracting(Finding::title)
        .contains("The job was not run to its end with 4, 5 ranks");
    assertThat(job.report().findings()).noneMatch(one -> one.title().startsWith("With 4"));
    assertThat(job.run().status()).isNotZero();
    job.exited(scaling.failures().getFirst().status())
        .says("From 2 ranks to 3 ranks", "No figures with 4 ranks: The job was interrupted.");
  }

  @Tag("slow")
  @Test
  void theCountReplacesThatOfALineAndWhatCannotBeIsRefused() {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                """
        dry() { %s weft profile --dry-run "$@" | sed 's, /usr/bin/env.*,,'; }
        dry --ranks 1:4 -- mpiexec -l -np 3 true
        dry --ranks 1,4 --hosts node1:2,node2:2 -- true
        dry --ranks 1,2 -n 2 -- true
        dry --ranks 2 -- true
        dry --ranks 1,2 -- mpirun -n 1 true : -n 1 false
        """
                    .formatted(MPICH5.with()));

    assertThat(outcome.out().lines().map(line -> line.replaceFirst(".*mpi(run|exec) ", "")))
        .as("%s", outcome)
        .containsExactly(
            "-n 1 -l",
            "-n 2 -l",
            "-n 4 -l",
            "-hosts node1 -ppn 1 -n 1",
            "-hosts node1,node2 -ppn 2 -n 4");
    assertThat(outcome.err())
        .contains("give -n or --ranks, not both", "needs two counts", "with several programs");
  }
}
