package dev.weft.diagnose.stack;

import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code compare} and {@code tune} need to know about one MPI's settings. */
public interface Tuning {
  /** For an MPI whose paths alone weft can vary. */
  Tuning NONE = new Tuning() {};

  /** What an installation can be asked about its variables. */
  interface Reference {
    /** What a tool printed; empty where it is missing or fails. */
    Optional<String> ask(List<String> tool);

    /** False only where the MPI's library was read and holds no such text. */
    boolean libraryMayHold(String text);
  }

  /** What its variables act on. The first scope that covers a name counts. */
  default List<VariableScope> scopes() {
    return List.of();
  }

  default Optional<VariableScope> scopeOf(String variable) {
    return scopes().stream().filter(scope -> scope.covers(variable)).findFirst();
  }

  /** Those of the names that look like this MPI's own, and that the installation does not know. */
  default List<String> unknown(List<String> names, JobSetup setup, Reference reference) {
    return List.of();
  }

  /** Other transports and providers than those that {@code --via} and {@code --fix} lead to. */
  default List<Remedy> paths(JobSetup setup) {
    return List.of();
  }

  /** What is worth varying for a job on this route, the likeliest to matter first. */
  default List<Tunable> tunables(JobSetup setup, Route route) {
    return List.of();
  }

  /** The variable for a name that the user typed, which may be a parameter's bare name. */
  default String variable(String name, Reference reference) {
    return name;
  }

  /** A file that has the effect of exporting the variables, where this MPI reads one. */
  default Optional<ParameterFile> parameterFile(Map<String, String> variables, JobSetup setup) {
    return Optional.empty();
  }

  /**
   * Settings in the MPI's own format.
   *
   * @param path where the MPI looks for a user's file
   */
  record ParameterFile(String path, String content) {}
}
