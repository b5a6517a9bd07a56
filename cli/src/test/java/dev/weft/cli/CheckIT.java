package dev.weft.cli;

import static dev.weft.cli.Checked.Program.compiled;
import static dev.weft.cli.Checked.Program.correct;
import static dev.weft.cli.Checked.Program.faulty;
import static dev.weft.cli.Checked.Program.java;
import static dev.weft.cli.Checked.Program.javaBuiltIn;
import static dev.weft.lab.LabStack.IMPI;
import static dev.weft.lab.LabStack.MPICH4;
import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;
import static dev.weft.lab.LabStack.OMPI5;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Checked.Program;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code weft run --check}: each of its parts once. {@link CheckMatrixIT} has every stack. */
class CheckIT {
  private static final String COPY =
      "cp -r %s/cli/target/weft \"$TMPDIR/a copy\"".formatted(Lab.CHECKOUT);

  @ParameterizedTest
  @EnumSource(names = {"OMPI5", "MPICH4", "IMPI"})
  void faultsOfAJobThatExitsWellAreFoundAtTheirLines(LabStack stack) {
    faulty(stack)
        .run("survivable")
        .hasTheSurvivableFaults("check-datatype-leak")
        .blames("check-datatype-leak", "MPI_Type_contiguous", "datatype")
        .blames("check-request-leak", "MPI_Send_init", "persistent");
  }

  @Test
  void aFewHandlesLeftAtTheEndAreHarmless() {
    faulty(MPICH4)
        .run("left_open")
        .is("harmless", "check-communicator-left-open", "check-handle-left-open")
        .blames("check-handle-left-open", "MPI_Type_contiguous", "one_type")
        .hasStatus(0);
  }

  @Test
  void anEarlyAbortIsNamedAtItsLine() {
    faulty(MPICH4)
        .run("give_up")
        .is("failed", "check-aborted")
        .blames("check-aborted", "MPI_Abort", "give_up");
  }

  @Test
  void idiomsThatLookLikeFaultsAreClean() {
    correct(OMPI4).run("idioms").isClean();
  }

  @Test
  void theStandardAbiIsFollowedToo() {
    compiled(MPICH5, "correct.c", "-DMPI_ABI").run("idioms").isClean();
  }

  @Test
  void fortranIsBlamedAtItsLineProbes() {
    compiled(OMPI4, "cases.F90", "-DF08")
        .run("survivable")
        .hasTheSurvivableFaults("check-datatype-leak");
  }

  @Test
  void javaHasTheSameFaults() {
    javaBuiltIn().run("survivable").hasTheSurvivableFaults();
  }

  @Test
  void aDeadlockAcrossHostsEndsTheJobAndIsNamed() {
    faulty(MPICH5)
        .run(Lab.hosts(2), "--hosts node1,node2 -n 3", "ring")
        .is("failed", "check-deadlock")
        .hasStatus(1)
        .blames("check-deadlock", "MPI_Recv", "ring")
        .says("0 -> 1 -> 2 -> 0", "each waits for rank+1 to send");
  }

  @Test
  void aRankThatComputesForLongIsNoDeadlock() {
    // Rank 1 waits for a send that only buffering has completed, which is unsafe but no hang.
    correct(OMPI4)
        .run(Lab.hosts(1), "-n 3", "slow_rank")
        .is("degraded", "check-potential-deadlock");
  }

  @Test
  void theTimeoutShowsWhomTheRanksWaitFor() {
    faulty(OMPI4)
        .run(Lab.hosts(1), "-n 3 --timeout 5s", "straggler")
        .is("failed", "check-timed-out")
        .hasStatus(124)
        .blames("check-timed-out", "rank 0: computing, after MPI_Barrier", "last_call")
        .blames("check-timed-out", "ranks 1-2: in MPI_Allreduce", "waiting")
        .says("wait for rank 0 to make the same call");
  }

  @Test
  void aRankThatLeavesWithoutFinalizeFailsTheJob() {
    Checked checked = java(MPICH4).run("deserter").is("failed", "check-missing-finalize");
    assertThat(checked.says("exited on rank 1").report().json().path("status").asInt()).isNotZero();
  }

  @Test
  void aStaticProgramIsNotCheckedAndNeverClean() {
    String build = "echo 'int main() { return 0; }' | cc -static -x c - -o $TMPDIR/app";
    new Program("", build, OMPI5.with(), "", "$TMPDIR/app")
        .run("")
        .is("undecided", "check-not-done")
        .hasStatus(3);
  }

  @Test
  void itWorksFromAPathWithASpaceAndWithoutDebugInformation() {
    Program plain = compiled(IMPI, "faulty.c", "-g0");
    String build = "%s && %s && PATH=\"$TMPDIR/a copy/bin:$PATH\"".formatted(plain.build(), COPY);
    new Program(plain.source(), build, plain.with(), "", plain.file())
        .run("leak")
        .is("degraded", "check-request-leak")
        .says("MPI_Isend in lose_one_each_step (app+0x");
  }

  @Test
  void withoutACompilerTheBuildGoesOnAndTheCheckSaysWhatIsMissing() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                """
                %s && cd "$TMPDIR/a copy" && rm lib/libweft-shim.so
                CC=no-such-compiler %s/shim/build lib/libweft-shim.so &&
                    %s bin/weft run --check -n 1 -- pingpong
                """
                    .formatted(COPY, Lab.CHECKOUT, OMPI4.with()));
    assertThat(outcome.err()).contains("found no working C compiler", "Install a C compiler");
    assertThat(outcome.status()).isEqualTo(2);
  }

  /** With no versions, only a function that an old glibc lacks could keep the shim from loading. */
  @Test
  void theShimAsksNothingOfGlibcThatVersion228Lacks() {
    String shim = Lab.CHECKOUT + "/cli/target/weft/lib/libweft-shim.so";
    assertThat(Lab.here().run("readelf -dV " + shim).out())
        .contains("[libdl.so.2]")
        .doesNotContain("GLIBC_");
    Outcome ages =
        Lab.here()
            .run(
                """
                nm -Du %s | awk '$1 == "U" {print $2}' | while read -r name; do
                    nm -D $(cc -print-file-name=libc.so.6) |
                        sed -nE "s/.* $name@+GLIBC_2\\.([0-9]+).*/\\1/p" | sort -n | head -1 | grep . || echo 99
                done
                """
                    .formatted(shim));
    assertThat(ages.out().lines().map(Integer::valueOf))
        .isNotEmpty()
        .allMatch(minor -> minor <= 28);
  }
}
