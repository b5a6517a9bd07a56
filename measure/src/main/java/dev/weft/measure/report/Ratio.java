package dev.weft.measure.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.weft.diagnose.report.Route;
import org.jspecify.annotations.Nullable;

/**
 * One comparison of {@code weft compare}: an arm's figure divided by the first arm's.
 *
 * @param source the file's name
 * @param settings the arm's
 * @param baseline the first arm's settings
 * @param link the two hosts, in {@code bench links}
 * @param confidence of this interval alone; null in a file that does not give it
 * @param transport the arm's
 */
public record Ratio(
    String source,
    int arm,
    String settings,
    String baseline,
    String benchmark,
    int ranks,
    long bytes,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String link,
    String unit,
    double ratio,
    double low,
    double high,
    String outcome,
    @Nullable Double confidence,
    @Nullable Route transport) {}
