package dev.weft.diagnose.ending;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.report.Evidence;

/** What is known of a job's end from outside its output. */
public record JobState(Kind kind, Evidence source) implements Fact {
  public enum Kind {
    RUNNING,
    /** The user gave status 0. It may be that of a script, which went on after the program. */
    EXITED_ZERO,
    /** weft started the launcher, and saw it exit with 0. */
    SUCCEEDED,
    /** weft started the launcher, and saw it fail or ended it. */
    FAILED
  }

  public static JobState ofLaunch(boolean succeeded) {
    return new JobState(
        succeeded ? Kind.SUCCEEDED : Kind.FAILED,
        Evidence.of("launcher", succeeded ? "exit status 0" : "no normal end"));
  }
}
