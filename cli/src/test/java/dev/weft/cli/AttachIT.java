package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.cli.Verdicts.documents;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.MPICH4;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code weft attach} on real jobs. {@link AttachMatrixIT} has every MPI and language. */
class AttachIT {
  private static Outcome run(Lab lab, String script) {
    return Attached.run(lab, Attached.build(OMPI4, "jobs.c") + script);
  }

  @Test
  void aReceiveAgainstABarrierIsShownWithItsLinesOnceBothHostsAreNamed() {
    Outcome outcome =
        run(
            Lab.hosts(2),
            """
            start 2 with ompi4 mpirun -H node1,node2 ./app mismatch
            look --pid $launcher
            weft attach --pid $(cat ready.0) --hosts node2 --time 1s
            """);

    document(outcome).is("undecided", "attach-ranks-elsewhere");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .contains("failed: The job is stuck: rank 0 waits in MPI_Recv; rank 1 waits in MPI_Barrier")
        .contains(
            "Rank 0 waits in MPI_Recv (node1)\n    receive   jobs.c:"
                + Attached.line("jobs.c", "recv"))
        .contains("(node2)\n    mismatch  jobs.c:" + Attached.line("jobs.c", "barrier"))
        .doesNotContain("opal_progress");
  }

  @Test
  void slurmNamesTheHostsAndAJobThatDoesNotRunGetsOneLine() {
    Outcome outcome =
        Attached.run(
            Lab.slurm(2),
            Attached.build(MPICH4, "jobs.c")
                + """
                start 2 with mpich4 sbatch -N2 --exclusive --wrap 'mpirun -n 2 -ppn 1 ./app mismatch'
                sbatch -Q -N2 --wrap true
                look 1
                weft attach 2
                scancel 1 2
                while [[ -n $(squeue -h) ]]; do sleep 0.2; done
                weft attach 1
                weft attach 999
                """);

    Attached.showsTheMismatch(document(outcome), "jobs.c");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err().lines())
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("weft: job 2 is not running: its state is PENDING"),
            line -> assertThat(line).endsWith("has ended (CANCELLED); see 'weft explain --job 1'"),
            line -> assertThat(line).startsWith("weft: Slurm has no record of job 999"));
  }

  /** The lab has no PBS. This qstat prints the documented form of {@code qstat -f}. */
  @Test
  @Tag("slow")
  void pbsNamesTheHostsAndOtherJobsThereAreLeftAlone() {
    Outcome outcome =
        run(
            Lab.hosts(2),
            """
            printf '#!/bin/sh\\necho "Job Id: 42.head\\n    job_state = R\\n    Job_Owner = $OWNER@head\\n    exec_host = node1/0*4+no\\n\\tde2/0*4"' >qstat
            chmod +x qstat; PATH=$PWD:$PATH
            start 2 with ompi4 mpirun -H node1,node2 env PBS_JOBID=43.head ./app naps
            start 2 with ompi4 mpirun -H node1,node2 env PBS_JOBID=42.head.example ./app mismatch
            OWNER=$(id -un) with ompi4 weft attach 42.head --time 1s --format json
            OWNER=alice weft attach 42.head
            """);

    Attached.showsTheMismatch(document(outcome), "jobs.c");
    assertThat(outcome.err()).contains("job 42.head is alice's");
  }

  /** All in shared memory, where no counter moves and waiting ranks use all their CPU. */
  @ParameterizedTest
  @CsvSource({
    "receives, failed, attach-stuck",
    "test, undecided, attach-no-progress",
    "heartbeat, undecided, attach-hang-or-loop",
    "slow, undecided, attach-ranks-wait",
    "barriers, undecided, attach-hang-or-loop"
  })
  void aJobIsStuckOnlyWhereNothingCouldEndItsWait(String job, String verdict, String rule) {
    lookAt(job, 2).is(verdict, rule);
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource({
    "finalize, 2, failed, attach-stuck",
    "test-sleep, 2, undecided, attach-no-progress",
    "spin, 2, undecided, attach-no-progress",
    "timer, 2, undecided, attach-no-progress",
    "blocked, 2, degraded, attach-rank-blocked",
    "partly, 4, undecided, attach-ranks-wait"
  })
  void soItIsWithOtherWaysToWait(String job, int ranks, String verdict, String rule) {
    lookAt(job, ranks).is(verdict, rule);
  }

  @ParameterizedTest
  @CsvSource({"ping-pong", "naps"})
  void aJobThatOnlyTalksOrSleepsMakesProgress(String job) {
    lookAt(job, 2).isHealthyOn("shm");
  }

  private static Document lookAt(String job, int ranks) {
    return document(
        run(
            Lab.hosts(1),
            "start %d with ompi4 mpirun --oversubscribe -n %1$d ./app %s; look --pid $launcher"
                .formatted(ranks, job)));
  }

  @Test
  @Tag("slow")
  void theProgressThreadsOfMpiHideNoHang() {
    Outcome outcome =
        Attached.run(
            Lab.hosts(1),
            Attached.build(MPICH4, "jobs.c")
                + Attached.build(IMPI, "jobs.c").replace(" app", " intel")
                + """
                start 2 with mpich4 MPIR_CVAR_ASYNC_PROGRESS=1 mpirun -n 2 ./app mismatch
                look --pid $launcher; finish
                start 2 with impi I_MPI_ASYNC_PROGRESS=1 mpirun -n 2 ./intel mismatch
                look --pid $launcher
                """);

    assertThat(documents(outcome)).hasSize(2).allSatisfy(it -> it.is("failed", "attach-stuck"));
  }

  @Test
  void ranksOnOneCoreAndAStoppedRankAreNamedAndThatRankStaysAsItWas() {
    Outcome outcome =
        run(
            Lab.hosts(1),
            """
            start 2 with ompi4 taskset -c 0 mpirun --oversubscribe -n 2 ./app compute
            look --pid $launcher
            kill -STOP $(cat ready.1)
            look --pid $launcher
            echo "states $(ps -o state= -p $(cat ready.0))$(ps -o state= -p $(cat ready.1))"
            """);

    List<Document> looks = documents(outcome);
    looks.get(0).is("degraded", "attach-ranks-share-cores");
    looks.get(1).is("degraded", "attach-rank-stopped");
    assertThat(looks.get(1).json().at("/summary").asText()).isEqualTo("Rank 1 is stopped.");
    assertThat(outcome.out()).contains("states RT");
  }

  @Tag("slow")
  @Test
  void gdbServesWhereItIsTheOnlyUnwinderAndWithNoneTheCountersRemain() {
    Outcome outcome =
        run(
            Lab.hosts(1),
            """
            start 2 with ompi4 mpirun --oversubscribe -n 2 ./app mismatch
            mount --bind /dev/null $(type -P eu-stack)
            look --pid $launcher
            mount --bind /dev/null $(type -P gdb)
            look --pid $launcher
            """);

    List<Document> looks = documents(outcome);
    Attached.showsTheMismatch(looks.get(0), "jobs.c");
    assertThat(looks.get(0).json().at("/attach/tools").toString()).isEqualTo("[\"gdb\"]");
    hasOnlyCounters(looks.get(1), "neither eu-stack nor gdb");
  }

  @Test
  void wherePtraceIsForbiddenItSaysSo() {
    Outcome outcome =
        run(
            Lab.hosts(1),
            """
            cc $programs/no-ptrace.c -o no-ptrace
            start 2 with ompi4 mpirun --oversubscribe -n 2 ./app mismatch
            ./no-ptrace weft attach --pid $launcher --time 1s --format json
            """);

    hasOnlyCounters(document(outcome), "ptrace is forbidden");
  }

  private static void hasOnlyCounters(Document look, String reason) {
    look.is("undecided", "attach-no-stacks");
    assertThat(look.json().path("summary").asText()).contains(reason);
    assertThat(look.json().at("/attach/launches/0/ranks/1/usage/cpu").asDouble()).isPositive();
  }

  /**
   * A loop of shell builtins kills weft and its agent the moment that it sees a rank being traced.
   */
  @Test
  void noRankStaysStoppedWhenWeftIsKilledInMidSample() {
    Outcome outcome =
        run(
            Lab.hosts(1),
            """
            start 2 with ompi4 mpirun --oversubscribe -n 2 ./app naps
            rank=$(cat ready.0)
            for _ in 1 2 3; do
                weft attach --pid $launcher --time 1m &
                until read -rd '' status </proc/$rank/status; [[ $status =~ TracerPid:.([1-9][0-9]*) ]]; do :; done
                kill -KILL ${BASH_REMATCH[1]} $!; wait $!
                while [[ -e /proc/${BASH_REMATCH[1]} ]]; do sleep 0.1; done
                echo "state $(ps -o state= -p $rank) $(grep TracerPid /proc/$rank/status)"
            done
            look --pid $launcher
            """);

    assertThat(outcome.out().lines().filter(line -> line.startsWith("state")))
        .hasSize(3)
        .allMatch(line -> line.matches("state [RS] TracerPid:\t0"));
    document(outcome).isHealthyOn("shm");
  }

  @Test
  void whatIsNoJobOfTheUsersGetsOneLine() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                """
                weft attach
                weft attach --pid 99999
                sleep 60 & weft attach --pid $!
                setpriv --reuid 65534 sleep 60 & weft attach --pid $!
                weft attach --pid 1 --time 1h
                weft attach 'a;b'
                """);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("either a job's id or --pid"),
            line -> assertThat(line).contains("there is no process 99999"),
            line -> assertThat(line).contains("(sleep) is no rank of an MPI job"),
            line -> assertThat(line).contains("is not yours"),
            line -> assertThat(line).contains("--time takes from 1s to 10m"),
            line -> assertThat(line).contains("attach takes a job's id"));
  }
}
