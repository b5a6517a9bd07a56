package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What communicators, windows and files share: calls enter and leave them, and they are closed. */
class Handle {
  final Job job;

  /** Why calls are refused, if they are. */
  private @Nullable String refusal;

  private final String noun;
  private final Runnable free;
  private int calls;
  private boolean inCollective;

  Handle(Job job, String noun, Runnable free) {
    this.job = job;
    this.noun = noun;
    this.free = free;
  }

  /** Admits a call, which must {@link #leave}. */
  final void enter(String call, boolean isCollective) {
    job.enter(call);
    if (refusal != null || (isCollective && inCollective)) {
      job.leave();
      throw refuse(
          call,
          "the %s %s",
          noun,
          refusal != null ? refusal : "is in a collective call of another thread");
    }
    calls++;
    inCollective |= isCollective;
  }

  final void leave(boolean isCollective) {
    inCollective &= !isCollective;
    try {
      if (--calls == 0 && refusal != null) {
        free.run();
      }
    } finally {
      job.leave();
    }
  }

  final Operation begin(String call, boolean blocking) {
    enter(call, false);
    return job.operations.take(job).begin(this, call, blocking, false);
  }

  final Operation beginCollective(String call, boolean blocking) {
    enter(call, true);
    return job.operations.take(job).begin(this, call, blocking, true);
  }

  /** A blocking collective call that has no buffers. */
  final <T extends @Nullable Object> T collectively(String call, Supplier<T> action) {
    try (Operation _ = beginCollective(call, true)) {
      return action.get();
    }
  }

  final boolean isOpen() {
    return refusal == null;
  }

  final void refuseCalls(String reason) {
    refusal = reason;
  }

  /** Of the calls that other threads have under way, the last frees it. */
  final void close() {
    if (refusal == null) {
      enter("close", false);
      refusal = "is closed";
      leave(false);
    }
  }
}
