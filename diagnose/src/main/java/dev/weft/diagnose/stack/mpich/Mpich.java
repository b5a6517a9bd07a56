package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.stack.Clue;
import dev.weft.diagnose.stack.Dialect;
import dev.weft.diagnose.stack.Installation;
import dev.weft.diagnose.stack.Launcher;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.hydra.Hydra;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** MPICH. */
public final class Mpich extends Ch4Stack {
  private static final Dialect DIALECT =
      new Dialect(
          List.of("MPIR_CVAR_", "MPIR_PARAM_", "MPICH_", "HYDRA_"),
          List.of(
              Dialect.stated("mpich version", "(?<!CRAY )\\bMPICH Version: *\\t?(\\d[\\d.]*)"),
              Dialect.mentioned(
                  "mpich",
                  "(?<![a-z]|cray[-_ /])(?:lib)?mpich2?(?![a-z_])" + Dialect.VERSION_AFTER)),
          List.of(
              new Dialect.Disclosure(
                  new Clue("netmod capability", "==== UCX netmod"),
                  _ -> Dialect.layers("netmod ucx")),
              new Dialect.Disclosure(
                  new Clue(", pref = ", "^\\s*provider: \\S+, score"),
                  _ -> Dialect.layers("netmod ofi")),
              Libfabric.PROVIDER_LINE,
              Ucx.LANES_LINE),
          List.of());

  @Override
  public String name() {
    return "MPICH";
  }

  @Override
  public Optional<Installation> recognise(Launcher launcher) {
    Matcher version = Pattern.compile("Version:\\s+(\\d\\S*)").matcher(launcher.banner());
    if (!Hydra.isBanner(launcher.banner()) || !version.find()) {
      return Optional.empty();
    }
    return Optional.of(
        Installation.under(
            Hydra.prefix(launcher),
            this,
            launcher,
            Version.parse(version.group(1)),
            launcher.quote("HYDRA version " + version.group(1))));
  }

  @Override
  protected List<String> controlPrefixes() {
    return List.of("MPIR_CVAR_", "MPIR_PARAM_", "MPICH_");
  }

  /** Debian renames the library, so that it can stand beside Open MPI's. */
  @Override
  public List<String> libraryNames() {
    return List.of("libmpich.so.12", "libmpi.so.12");
  }

  @Override
  public Tuning tuning() {
    return new Ch4Tuning(controlPrefixes(), ">=3.4", ">=4.3");
  }

  @Override
  public Dialect dialect() {
    return DIALECT;
  }
}
