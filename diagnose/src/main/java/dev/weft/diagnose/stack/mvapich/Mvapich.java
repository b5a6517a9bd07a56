package dev.weft.diagnose.stack.mvapich;

import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Dialect;
import dev.weft.diagnose.stack.Faults;
import dev.weft.diagnose.stack.Installation;
import dev.weft.diagnose.stack.Launcher;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.hydra.Hydra;
import dev.weft.diagnose.stack.mpich.Ch4Stack;
import dev.weft.diagnose.stack.mpich.Ch4Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** MVAPICH. */
public final class Mvapich extends Ch4Stack {
  private static final Dialect DIALECT =
      new Dialect(
          List.of("MV2_", "MVP_", "MPIR_CVAR_", "MPIR_PARAM_", "MPICH_", "HYDRA_"),
          List.of(
              Dialect.stated("mvapich", "MVAPICH2?(?:-\\w+)? Version\\s*:\\s*(\\d[\\d.]*)"),
              Dialect.stated("mvapich", "MVAPICH2?-(\\d[\\d.]*)\\w* Parameters"),
              Dialect.mentioned("mvapich", "mvapich2?(?:-(?:gdr|x|plus))?" + Dialect.VERSION_AFTER),
              Dialect.mentioned("mpirun_rsh", "mpirun_rsh")),
          List.of(),
          List.of());

  @Override
  public String name() {
    return "MVAPICH";
  }

  /** Its Hydra gives the version of the MPICH that it was taken from. */
  @Override
  public Optional<Installation> recognise(Launcher launcher) {
    if (!Hydra.isBanner(launcher.banner())) {
      return Optional.empty();
    }
    return launcher
        .ask(VERSION_TOOL)
        .map(Pattern.compile("MVAPICH\\S* Version:\\s+(\\d\\S*)")::matcher)
        .filter(Matcher::find)
        .map(
            found ->
                Installation.under(
                    Hydra.prefix(launcher),
                    this,
                    launcher,
                    Version.parse(found.group(1)),
                    Evidence.of("mpichversion", found.group())));
  }

  @Override
  protected List<String> controlPrefixes() {
    return List.of("MPIR_CVAR_", "MVP_", "MPICH_");
  }

  @Override
  public List<String> libraryNames() {
    return List.of("libmpi.so.12", "libmpi.so.0");
  }

  @Override
  public Tuning tuning() {
    return new Ch4Tuning(controlPrefixes(), ">=3", ">=4");
  }

  @Override
  public Dialect dialect() {
    return DIALECT;
  }

  @Override
  public List<Sighting> inspect(Situation situation) {
    List<Sighting> sightings = new ArrayList<>(super.inspect(situation));
    if (situation.is(">=4")) {
      situation.settings().stream()
          .filter(setting -> setting.name().startsWith("MV2_"))
          .map(
              setting ->
                  Faults.removed(setting, "MVAPICH 4")
                      .fixedBy(
                          Fix.command("Look for a successor among its MVP_ variables.", "mpivars")))
          .forEach(sightings::add);
    }
    return sightings;
  }
}
