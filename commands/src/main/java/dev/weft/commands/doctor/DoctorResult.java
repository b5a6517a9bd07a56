package dev.weft.commands.doctor;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * What the doctor found. The report and the facts are of the state before any fix.
 *
 * @param facts all that the report rests on, fit to be saved as a snapshot
 * @param repair null unless fixes were tried
 */
public record DoctorResult(Report report, Facts facts, @Nullable FixResult repair) {}
