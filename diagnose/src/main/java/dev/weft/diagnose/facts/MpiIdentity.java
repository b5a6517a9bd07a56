package dev.weft.diagnose.facts;

import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * A claim about which MPI is in use.
 *
 * @param name {@code Open MPI}, {@code Intel MPI}, {@code MPICH}, {@code MVAPICH}, {@code Cray
 *     MPICH}
 */
public record MpiIdentity(
    String name, @Nullable Version version, Certainty certainty, Evidence source) implements Fact {

  /** How far a claim can be trusted, from the least. */
  public enum Certainty {
    /** A path, a module's name, a variable or a sentence mentions it. */
    MENTIONED,
    /** A message that only this MPI prints. */
    RECOGNISED,
    /** The MPI itself stated its name. */
    STATED
  }

  /** {@code Open MPI 4.1.4}, or the name alone. */
  public String title() {
    return asStack().title();
  }

  /** As a report names it. */
  public Report.Stack asStack() {
    return new Report.Stack(name, version == null ? null : version.toString());
  }

  /** The surer of two claims, with the other's version where it names the same MPI and has none. */
  public MpiIdentity orBetter(MpiIdentity later) {
    MpiIdentity best = certainty.compareTo(later.certainty) > 0 ? this : later;
    MpiIdentity other = certainty.compareTo(later.certainty) > 0 ? later : this;
    return best.version == null && other.version != null && name.equals(later.name)
        ? new MpiIdentity(name, other.version, best.certainty, other.source)
        : best;
  }
}
