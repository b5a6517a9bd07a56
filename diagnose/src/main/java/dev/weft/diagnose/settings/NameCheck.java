package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.rules.Check;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Faults;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Spelling;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.Stacks;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds settings that nothing reads: misspelt, never assigned, overridden, or another MPI's. */
public final class NameCheck implements Check {
  /** Variables of MPIs that weft does not model, which live on in job scripts. */
  private static final Map<String, String> OF_OTHERS =
      Map.of(
          "MPI_USE_IB", "HPE MPT",
          "MPI_USE_TCP", "HPE MPT",
          "MPI_IB_RAILS", "HPE MPT",
          "MPI_DSM_DISTRIBUTE", "HPE MPT",
          "MPI_IC_ORDER", "Platform MPI",
          "MP_EUILIB", "IBM PE",
          "MP_EUIDEVICE", "IBM PE");

  /** What modules and set-up scripts export for building, whichever MPI then runs. */
  private static final List<String> FOR_BUILDING =
      List.of(
          "ROOT", "DIR", "HOME", "PATH", "PREFIX", "VERSION", "CC", "CXX", "FC", "F77", "F90",
          "LIB", "LIBRARY", "INC", "INCLUDE", "BIN");

  @Override
  public List<Sighting> inspect(Facts facts) {
    List<Sighting> sightings = new ArrayList<>();
    Settings settings = facts.settings();
    Set<String> known = settings.inForce().isEmpty() ? Set.of() : knownNames();
    Optional<Stack> stack = Stacks.of(facts);
    List<MpiIdentity> claims = facts.all(MpiIdentity.class);
    for (Setting setting : settings.inForce()) {
      misspelt(setting, known, settings)
          .or(() -> stack.flatMap(inUse -> foreign(setting, inUse, claims)))
          .ifPresent(sightings::add);
      overridden(setting, facts).ifPresent(sightings::add);
    }
    facts.all(Slip.class).forEach(slip -> sightings.add(unassigned(slip)));
    return sightings;
  }

  private static Optional<Sighting> misspelt(
      Setting setting, Set<String> known, Settings settings) {
    // A script's own variable, such as mpi_debug, can come close to one of Intel's.
    boolean aimedAtMpi =
        Stream.of("MPI", "MCA", "UCX", "FI", "MV", "HYDRA", "PSM")
            .anyMatch(setting.name().toUpperCase(Locale.ROOT)::contains);
    if (!aimedAtMpi || setting.name().toUpperCase(Locale.ROOT).startsWith("MPI_")) {
      return Optional.empty();
    }
    return Spelling.meant(setting.name(), known)
        // With another first letter it is another library's name, such as OFI_PROVIDER.
        .filter(meant -> meant.regionMatches(true, 0, setting.name(), 0, 1))
        .filter(meant -> settings.get(meant).isEmpty())
        .map(
            meant ->
                Faults.about("setting-misspelt", setting)
                    .with("meant", meant)
                    .fixedBy(Fix.export("Correct the name.", Map.of(meant, setting.value()))));
  }

  private static Optional<Sighting> foreign(
      Setting setting, Stack stack, List<MpiIdentity> claims) {
    String name = setting.name();
    if (stack.dialect().reads(name)
        || FOR_BUILDING.contains(name.substring(name.lastIndexOf('_') + 1))) {
      return Optional.empty();
    }
    // A text that names both MPIs may hold a run of each.
    return Stacks.ownerOf(name)
        .map(Stack::name)
        .filter(owner -> claims.stream().noneMatch(c -> c.name().equals(owner)))
        .or(() -> Optional.ofNullable(OF_OTHERS.get(name)))
        .map(
            owner ->
                Faults.about("setting-of-another-mpi", setting)
                    .with("owner", owner)
                    .with("mpi", stack.name()));
  }

  private static Optional<Sighting> overridden(Setting winner, Facts facts) {
    if (winner.origin() != Setting.Origin.OVERRIDE_FILE) {
      return Optional.empty();
    }
    return facts.all(Setting.class).stream()
        .filter(one -> one.name().equals(winner.name()) && !one.value().equals(winner.value()))
        .filter(one -> one.origin() != Setting.Origin.SYSTEM_FILE)
        .findFirst()
        .map(one -> Faults.about("setting-overridden", one).with("winner", Situation.cite(winner)));
  }

  private static Sighting unassigned(Slip slip) {
    String mistake =
        switch (slip.kind()) {
          case DOLLAR -> "a $ stands before its name";
          case SPACES -> "a space stands before the =";
          case NOT_EXPORTED -> "it is not exported";
        };
    return Sighting.of("setting-not-assigned", slip.source())
        .with("name", slip.name())
        .with("mistake", mistake)
        .fixedBy(Fix.export("Write it like this.", Map.of(slip.name(), slip.value())));
  }

  private static Set<String> knownNames() {
    try (InputStream list =
        Objects.requireNonNull(NameCheck.class.getResourceAsStream("names.txt"))) {
      return new String(list.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .collect(Collectors.toCollection(LinkedHashSet::new));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
