package dev.weft.commands.shared.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.diagnose.launch.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CallLocationsTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"-gdwarf-5", "-gdwarf-5 -gz", "-gdwarf-4"})
  void aFunctionOfAHeaderIsInThatHeader(String flags) throws IOException {
    assertThat(locate("in_header", flags, "true"))
        .isEqualTo(new CallLocation("MPI_Send", folder + "/include/halo.h", 2L, "in_header"));
    assertThat(locate("exported", flags, "true"))
        .isEqualTo(new CallLocation("MPI_Send", folder + "/main.c", 3L, "exported"));
  }

  @Test
  void aStrippedLibraryBlamesNoNeighbour() throws IOException {
    assertThat(locate("hidden", "", "strip lib.so").toString())
        .matches("MPI_Send at lib.so\\+0x\\p{XDigit}+");
  }

  @Test
  void aFileThatIsNoBinaryGivesTheAddress() throws IOException {
    assertThat(locate("hidden", "-g", "truncate -s 100 lib.so").line()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          halo_                                              | halo_
          md::Comm::forward(int) const                       | md::Comm::forward
          void send<md::Vector<float> >(md::Ref<float>, int) | send
          unsigned long Grid<double, 3>::sum<int>(int)       | Grid::sum
          (anonymous namespace)::swap(double*)               | (anonymous namespace)::swap
          Field::operator int()                              | Field::operator int
          """)
  void aFunctionHasItsPlainName(String demangled, String plain) {
    assertThat(CallLocations.plainName(demangled)).isEqualTo(plain);
  }

  private CallLocation locate(String function, String flags, String then) throws IOException {
    Files.createDirectories(folder.resolve("include"));
    Files.writeString(folder.resolve("include/halo.h"), "\nstatic int in_header() { return 1; }");
    Files.writeString(
        folder.resolve("main.c"),
        """
        #include "include/halo.h"
        static int hidden();
        int exported() { return in_header() + hidden(); }
        static int hidden() { return 2; }
        """);
    String script =
        "cd %s && cc -shared -fPIC %s main.c -o lib.so && nm lib.so | grep ' %s$' && %s"
            .formatted(folder, flags, function, then);
    String symbol =
        Child.capture(new Command(List.of("sh", "-c", script), Map.of()), ChildLimits.TOOL).out();
    long address = Long.parseLong(symbol.substring(0, 16), 16) + 4;
    RawCallSite place = new RawCallSite("MPI_Send", folder + "/lib.so", "", address, 0, false);
    return new CallLocations(() -> Stream.of(place)).of(place);
  }
}
