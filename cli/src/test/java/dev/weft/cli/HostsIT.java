package dev.weft.cli;

import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Where {@code weft run} puts ranks, and what they need to start there. */
class HostsIT {
  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "IMPI"})
  void statedSlotsSetTheNumberOfRanks(LabStack stack) {
    Outcome outcome =
        Lab.hosts(2).run(stack.with() + " weft run --hosts node1:2,node2:2 -- uname -n | sort");
    assertThat(outcome).isEqualTo(new Outcome(0, "node1\nnode1\nnode2\nnode2\n", ""));
  }

  @Test
  void aHeterogeneousAllocationRunsOneJobOnAllItsComponents() {
    Outcome outcome =
        Lab.slurm(2)
            .run(
                """
                printf '#!/bin/sh\\n%s weft run --check -- pingpong 1\\n' >$TMPDIR/job
                sbatch -Q -W -o $TMPDIR/out -N1 -w node1 : -N1 -w node2 $TMPDIR/job; cat $TMPDIR/out
                """
                    .formatted(OMPI4.with()));
    assertThat(outcome.out()).as("%s", outcome).contains("node1<->node2", "Checked 2 ranks");
  }

  @ParameterizedTest
  @CsvSource({
    "OMPI4, OMPI_MCA_plm_rsh_agent",
    "OMPI5, PRTE_MCA_plm_ssh_agent",
    "MPICH5, HYDRA_LAUNCHER_EXEC",
    "IMPI, I_MPI_HYDRA_BOOTSTRAP_EXEC"
  })
  void aHostFilesPortReachesSsh(LabStack stack, String ssh) {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                """
                cd $TMPDIR; printf 'node1 slots=1\\nnode2 slots=2 port=2222\\n' >hosts
                cat >login <<'END'; chmod +x login
                #!/bin/bash
                words=()
                while (($#)); do
                  if [[ $1 == -p ]]; then echo "$2" >>$TMPDIR/port; shift; else words+=("$1"); fi; shift
                done
                exec agent "${words[@]}"
                END
                # Open MPI 5 prints an error if rank 0 ends before its input does.
                rank='[ $(uname -n) != node1 ] || cat; uname -n'
                %s XDG_CACHE_HOME=$PWD %s=$PWD/login weft run --hostfile hosts -- sh -c "$rank" | sort
                cat port
                """
                    .formatted(stack.with(), ssh));
    assertThat(outcome).isEqualTo(new Outcome(0, "node1\nnode2\nnode2\n2222\n", ""));
  }

  @Test
  void aBindingGoesToTheLauncherThatReadsItAndIsNamedElsewhere() {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                """
                cd $TMPDIR; export XDG_CACHE_HOME=$PWD
                printf 'node1:2:binding=user:0,0\\nnode2\\n^node2\\n' >hosts
                %s weft run --hostfile hosts -- grep Cpus_allowed_list /proc/self/status
                %s weft run --hostfile hosts -- uname -n
                """
                    .formatted(MPICH5.with(), OMPI4.with()));
    assertThat(outcome.out())
        .as("%s", outcome)
        .isEqualTo("Cpus_allowed_list:\t0\n".repeat(2) + "node1\n".repeat(2));
    assertThat(outcome.err()).containsOnlyOnce("binding= is for another launcher");
  }

  @Tag("slow")
  @Test
  void javaRanksStartOnOtherHostsFromAPathThatIsNotAscii() {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                """
                home=$TMPDIR/$(printf 'jos\\303\\251'); mkdir $home; cd $home
                cp -r %s/cli/target/weft %1$s/examples/Pi.java .
                XDG_CACHE_HOME=$home %s weft/bin/weft run --check --via tcp:fast0 --hosts node1,node2 -- Pi.java 1000
                """
                    .formatted(Lab.CHECKOUT, OMPI4.with()));
    assertThat(outcome.err()).as("%s", outcome).contains("Checked 2 ranks, and found no fault");
  }
}
