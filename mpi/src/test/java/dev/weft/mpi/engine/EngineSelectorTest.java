package dev.weft.mpi.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.mpi.builtin.BuiltinComponent;
import dev.weft.mpi.libmpi.NativeComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineSelectorTest {
  private static String chosen(String variables) {
    LaunchOrigin origin =
        new LaunchOrigin(
            Arrays.stream(variables.split(" ", -1))
                .map(variable -> variable.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
    return EngineSelector.choose(
            List.of(new BuiltinComponent(_ -> {}), new NativeComponent()), origin)
        .name();
  }

  @ParameterizedTest
  @CsvSource({
    "HOME=/, builtin",
    "WEFT_ENGINE=native, native",
    "WEFT_ENGINE=^native, builtin",
    "PMI_SIZE=2, native",
    "PMIX_RANK=0, native",
    "SLURM_STEP_NUM_TASKS=2 SLURM_STEP_ID=0, native",
    "SLURM_STEP_NUM_TASKS=1 SLURM_STEP_ID=4294967290, builtin",
    "SLURM_NTASKS=8, builtin",
    "SLURM_STEP_NUM_TASKS=1 WEFT_JOB=/proc/1/fd/3, builtin"
  })
  void theLauncherDecides(String variables, String engine) {
    assertThat(chosen(variables)).isEqualTo(engine);
  }

  @ParameterizedTest
  @CsvSource({
    "WEFT_ENGINE=^native OMPI_COMM_WORLD_SIZE=2, set OMPI_COMM_WORLD_SIZE",
    "WEFT_ENGINE=native WEFT_JOB=/proc/1/fd/3, built-in launcher",
    "WEFT_ENGINE=fast, WEFT_ENGINE=fast is not"
  })
  void anImpossibleWishIsRefused(String variables, String reason) {
    assertThatThrownBy(() -> chosen(variables)).hasMessageContaining(reason);
  }
}
