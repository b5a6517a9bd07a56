package dev.weft.commands.attach.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a rank or a thread did while it was sampled, from the least lively to the most. */
public enum Activity {
  /** By a signal or a debugger. */
  STOPPED,
  /** In the kernel, where no signal reaches it: state D. */
  BLOCKED,
  /** Its stack could not be read. */
  UNKNOWN,
  /** Outside MPI: asleep, waiting for a lock or for input, or spinning on the spot. */
  IDLE,
  /** In one MPI call, with no sign that the call ever returned. */
  WAITING,
  /** Seen in MPI_Test or the like, and in no call that waits. */
  POLLING,
  /** In MPI, but not in one and the same call. */
  COMMUNICATING,
  /** At work in the program's own code, in a third of the samples or more. */
  COMPUTING;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
