package dev.weft.diagnose.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every command concludes.
 *
 * @param ending null where the report is not about a job's output
 * @param nodes how many nodes the job spans; null where that is unknown
 * @param findings the root cause first
 */
public record Report(
    Verdict verdict,
    String summary,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable JobEnding ending,
    @Nullable Stack stack,
    @Nullable Integer nodes,
    Transport transport,
    List<Finding> findings) {
  public Report {
    findings = List.copyOf(findings);
  }

  /** For a report that is not about a job's output. */
  public Report(
      Verdict verdict,
      String summary,
      @Nullable Stack stack,
      @Nullable Integer nodes,
      Transport transport,
      List<Finding> findings) {
    this(verdict, summary, null, stack, nodes, transport, findings);
  }

  /** The MPI that the report is about. */
  public record Stack(String name, @Nullable String version) {
    /** {@code Open MPI 4.1.4}, or the name alone. */
    public String title() {
      return version == null ? name : name + " " + version;
    }
  }

  /** What the model expects and what was seen, never mixed up. Null is unknown. */
  public record Transport(@Nullable Route predicted, @Nullable Route observed) {}

  public Report withSummary(String other) {
    return new Report(verdict, other, ending, stack, nodes, transport, findings);
  }

  /** With the route that counters have shown. Only a log can name its layers. */
  public Report withObserved(Route counted) {
    Route logged = transport.observed();
    List<String> layers = logged == null ? List.of() : logged.layers();
    Route both = new Route(counted.medium(), counted.devices(), layers);
    return new Report(
        verdict,
        summary,
        ending,
        stack,
        nodes,
        new Transport(transport.predicted(), both),
        findings);
  }

  /** The same verdict on amended findings, such as ones with verified fixes. */
  public Report withFindings(List<Finding> others) {
    return new Report(verdict, summary, ending, stack, nodes, transport, others);
  }
}
