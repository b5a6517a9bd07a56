package dev.weft.commands.profile.collect;

import static java.util.stream.Collectors.toMap;

import dev.weft.commands.profile.Profile.Kind;
import dev.weft.mpi.record.MpiFunction;
import java.util.Locale;
import java.util.Map;

/** The kind of each MPI function. */
final class FunctionKinds {
  private static final Map<String, Kind> BY_NAME =
      MpiFunction.all().stream()
          .collect(
              toMap(
                  MpiFunction::name,
                  one -> Kind.valueOf(one.section().toUpperCase(Locale.ROOT).replace('-', '_'))));

  private FunctionKinds() {}

  /** A site that found no room in its record has no name. */
  static Kind of(String function) {
    return BY_NAME.getOrDefault(function, Kind.CONTROL);
  }
}
