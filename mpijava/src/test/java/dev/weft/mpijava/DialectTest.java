package dev.weft.mpijava;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.mpijava.programs.MpjCases;
import dev.weft.mpijava.programs.OpenMpiCases;
import org.junit.jupiter.api.Test;

class DialectTest {
  static final class Indirect {
    private Indirect() {}

    static double run(String[] args) {
      MpjCases.main(args);
      return 1.5 * args.length + 5_000_000_000L;
    }
  }

  private static Dialect of(String name) {
    return Dialect.of(name, ClassLoader.getSystemClassLoader());
  }

  @Test
  void theCallsOfAClassGiveItsDialect() {
    assertThat(of(MpjCases.class.getName())).isEqualTo(Dialect.MPJ);
    assertThat(of(OpenMpiCases.class.getName())).isEqualTo(Dialect.OPEN_MPI);
  }

  @Test
  void aClassWithNoCallsHasTheDialectOfThoseThatItUses() {
    assertThat(of(Indirect.class.getName())).isEqualTo(Dialect.MPJ);
  }

  @Test
  void aMissingClassHasNone() {
    assertThat(of("no.Such")).isEqualTo(Dialect.UNKNOWN);
  }
}
