package dev.weft.junit;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the test JVM learns of a job. */
sealed interface JobEvent extends Serializable {
  /** MPI has started. It is the first thing that a rank sends. */
  record Joined(int rank) implements JobEvent {}

  /** A line of output, with the name of its author. */
  record Line(String text, boolean isError) implements JobEvent {}

  /** The rank has carried out a command. */
  record Returned(int rank, @Nullable ThrownException thrown) implements JobEvent {}

  /**
   * Where the rank is.
   *
   * @param stack ends at the call of MPI, if it is in one
   * @param unwinding the exception for which it runs a {@code finally} block or closes a resource
   */
  record Position(
      int rank, List<StackTraceElement> stack, boolean isInMpi, @Nullable ThrownException unwinding)
      implements JobEvent {}

  /** A process has ended, so the job cannot go on. */
  record Lost(String reason) implements JobEvent {}
}
