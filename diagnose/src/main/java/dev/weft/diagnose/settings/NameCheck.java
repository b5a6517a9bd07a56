package dev.weft.diagnose.settings;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.SettingFaults;
import dev.weft.diagnose.stack.Spelling;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.registry.MpiStacks;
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
  public List<Detection> inspect(Facts facts) {
    List<Detection> detections = new ArrayList<>();
    Settings settings = facts.settings();
    Set<String> known = settings.inForce().isEmpty() ? Set.of() : knownNames();
    Optional<Stack> stack = MpiStacks.of(facts);
    List<MpiIdentity> claims = facts.all(MpiIdentity.class);
    for (Setting setting : settings.inForce()) {
      misspelt(setting, known, settings)
          .or(() -> stack.flatMap(inUse -> foreign(setting, inUse, claims)))
          .ifPresent(detections::add);
      overridden(setting, facts).ifPresent(detections::add);
    }
    facts
        .all(IneffectiveSetting.class)
        .forEach(ineffective -> detections.add(unassigned(ineffective)));
    return detections;
  }

  private static Optional<Detection> misspelt(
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
                SettingFaults.about("setting-misspelt", setting)
                    .with("meant", meant)
                    .fixedBy(Fix.export("Correct the name.", Map.of(meant, setting.value()))));
  }

  private static Optional<Detection> foreign(
      Setting setting, Stack stack, List<MpiIdentity> claims) {
    String name = setting.name();
    if (stack.patterns().reads(name)
        || FOR_BUILDING.contains(name.substring(name.lastIndexOf('_') + 1))) {
      return Optional.empty();
    }
    // A text that names both MPIs may hold a run of each.
    return MpiStacks.ownerOf(name)
        .map(Stack::name)
        .filter(owner -> claims.stream().noneMatch(c -> c.name().equals(owner)))
        .or(() -> Optional.ofNullable(OF_OTHERS.get(name)))
        .map(
            owner ->
                SettingFaults.about("setting-of-another-mpi", setting)
                    .with("owner", owner)
                    .with("mpi", stack.name()));
  }

  private static Optional<Detection> overridden(Setting winner, Facts facts) {
    if (winner.origin() != Setting.Origin.OVERRIDE_FILE) {
      return Optional.empty();
    }
    return facts.all(Setting.class).stream()
        .filter(one -> one.name().equals(winner.name()) && !one.value().equals(winner.value()))
        .filter(one -> one.origin() != Setting.Origin.SYSTEM_FILE)
        .findFirst()
        .map(
            one ->
                SettingFaults.about("setting-overridden", one)
                    .with("winner", JobSetup.cite(winner)));
  }

  private static Detection unassigned(IneffectiveSetting ineffective) {
    String mistake =
        switch (ineffective.kind()) {
          case DOLLAR -> "a $ stands before its name";
          case SPACES -> "a space stands before the =";
          case NOT_EXPORTED -> "it is not exported";
        };
    return Detection.of("setting-not-assigned", ineffective.source())
        .with("name", ineffective.name())
        .with("mistake", mistake)
        .fixedBy(
            Fix.export("Write it like this.", Map.of(ineffective.name(), ineffective.value())));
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
