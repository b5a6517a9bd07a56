package dev.weft.mpi.launcher;

import dev.weft.mpi.builtin.shm.JobMemory.State;
import java.util.Optional;

/** Why a job failed, and the launcher's exit status. The reason is empty if it has been given. */
record JobFailure(int status, String reason) {
  /** Java, like a shell, reports a death by signal as this plus the signal. */
  private static final int SIGNALLED = 128;

  private static final int LAST_SIGNAL = 64;

  /**
   * Whether the exit of a rank is a failure.
   *
   * @param isMpiJob whether any rank has joined; a job like {@code hostname} never does
   */
  static Optional<JobFailure> onExit(String rank, int status, State state, boolean isMpiJob) {
    if (state == State.ABORTED) {
      return Optional.of(new JobFailure(Math.max(status, 1), ""));
    }
    if (status > SIGNALLED && status <= SIGNALLED + LAST_SIGNAL) {
      return Optional.of(
          new JobFailure(status, rank + " was killed by signal " + (status - SIGNALLED)));
    }
    if (status != 0) {
      return Optional.of(new JobFailure(status, rank + " exited with status " + status));
    }
    if (state == State.JOINED) {
      return Optional.of(new JobFailure(1, rank + " exited before Mpi.run had ended"));
    }
    if (state == State.ABSENT && isMpiJob) {
      return Optional.of(
          new JobFailure(1, rank + " exited without calling Mpi.run, as others did"));
    }
    return Optional.empty();
  }
}
