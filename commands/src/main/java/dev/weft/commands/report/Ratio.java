package dev.weft.commands.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.diagnose.report.Route;
import org.jspecify.annotations.Nullable;

/**
 * A comparison taken out of its file, with what that says of its arms. In JSON it is one object.
 *
 * @param source the file's name
 * @param settings the arm's
 * @param baseline the first arm's settings
 * @param transport the arm's
 */
public record Ratio(
    String source,
    String settings,
    String baseline,
    @JsonUnwrapped Comparison comparison,
    @Nullable Route transport) {}
