package dev.weft.mpijava;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import dev.weft.mpijava.programs.MpjCases;
import dev.weft.mpijava.programs.OpenMpiCases;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DialectsIT {
  private static final Path LIBRARY = Lab.CHECKOUT.resolve("mpi/target/weft-mpi.jar");
  private static final Path TARGET = Lab.CHECKOUT.resolve("mpijava/target");
  private static final String JAVA =
      System.getProperty("java.home")
          + "/bin/java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED";

  @TempDir Path folder;

  private void bothPass(Lab lab, String launcher) {
    String rank =
        "%s -n 3 %s -cp %s:%s/weft-mpijava.jar:%4$s/test-classes "
            .formatted(launcher, JAVA, LIBRARY, TARGET);
    for (String program :
        List.of(
            MpjMain.class.getName() + " " + MpjCases.class.getName() + " own",
            OpenMpiCases.class.getName() + " " + folder.resolve("data"))) {
      Outcome outcome = lab.run(rank + program);
      assertThat(outcome.status()).as(outcome.toString()).isZero();
      assertThat(outcome.out()).isEqualTo("passed\n");
    }
  }

  @Test
  void bothDialectsRunOnTheBuiltInEngine() {
    bothPass(Lab.here(), JAVA + " -jar " + LIBRARY);
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH4"})
  void bothDialectsRunOnASitesMpi(LabStack stack) {
    bothPass(
        Lab.hosts(2),
        stack.with() + " mpirun" + (stack == LabStack.OMPI4 ? " --oversubscribe" : ""));
  }
}
