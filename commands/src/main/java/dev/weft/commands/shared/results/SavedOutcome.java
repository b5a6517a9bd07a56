package dev.weft.commands.shared.results;

/** The outcome of a command that measures, finished or not, as it is saved. */
public sealed interface SavedOutcome permits BenchRun, CompareRun, TuneRun {
  String json();

  OutputFile.Extent extent();
}
