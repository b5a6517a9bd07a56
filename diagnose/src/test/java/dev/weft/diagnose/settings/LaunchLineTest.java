package dev.weft.diagnose.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.diagnose.stack.registry.MpiStacks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LaunchLineTest {
  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  private static LaunchLine line(String text) {
    return LaunchLine.parse(
        words(text), MpiStacks.options(), Set.of("app", "test", "ssh")::contains);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "srun -n4 -c2 -J test --mpi=pmix -lu app -n 9",
        "srun --ntasks 4 --hint nomultithread --exclusive app -n 9",
        "mpirun --mca btl tcp,self -x A --oversubscribe -np 4 -- app -n 9",
        "/opt/bin/mpiexec.hydra -launcher ssh -genv A b -genv C=d -s all -n 4 -l app -n 9",
        "A=/bin/srun time -p mpirun -n 4 app -n 9"
      })
  void optionsEndWhereTheProgramBegins(String text) {
    assertThat(line(text).programs()).containsExactly(words("app -n 9"));
    assertThat(line(text).ranks()).contains(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"./app mpirun", "mpirun.java", "./mpirun_test", "env A=1 app"})
  void aProgramIsNoLaunchLine(String text) {
    assertThat(LaunchLine.launcherIn(words(text))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "./job | #!/bin/bash~#SBATCH -N2~cd run && time srun app | time srun app",
        "bash -e SCRIPT | mpirun app | mpirun app",
        "apptainer exec a.sif mpirun -n 4 app | | mpirun -n 4 app",
        "./job | #!/bin/sh~# srun job~if alone; then~  mpirun $0~fi~echo mpirun -n 2 |",
        "./job | #!/usr/bin/env python3~srun = 1 |",
        "grep mpirun -c SCRIPT | mpirun app |"
      })
  void aLauncherThatEachRankWouldCallIsFound(
      String command, String script, String call, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("job"), String.valueOf(script).replace('~', '\n'));
    assertThat(NestedLaunch.in(words(command.replace("SCRIPT", file.toString())), file))
        .isEqualTo(Optional.ofNullable(call));
  }

  @Test
  void ranksAreKnownOnlyWhereEachPartStatesThem() {
    assertThat(line("mpirun -n 1 app : -n 2 test").ranks()).contains(3);
    assertThat(line("mpirun -n 1 app : test").ranks()).isEmpty();
  }

  @Test
  void settingsReplaceOnlyWhatTheLineSaysOfTheSame() {
    LaunchLine line =
        line("mpirun --mca btl tcp --mca pml ob1 -x A -bind-to none --rank-by core app");
    assertThat(line.yieldingTo(TypedSettings.parse("--mca btl self --bind-to core -x B")).flags(0))
        .isEqualTo(words("--mca pml ob1 -x A --rank-by core"));
  }

  @Test
  void otherJobsKeepTheWayToTheHostsButNotTheSizeOrTheOutputFile() {
    assertThat(line("srun -p short -N2 -o log --mpi=pmix -c4 app").forOtherJobs().flags(0))
        .isEqualTo(words("-p short --mpi=pmix"));
  }

  @ParameterizedTest
  @CsvSource({"mpirun -n 2, names no program", "mpirun --mca btl, --mca lacks a value"})
  void aLineThatBreaksOffIsRefused(String text, String message) {
    assertThatThrownBy(() -> line(text)).hasMessageContaining(message);
  }
}
