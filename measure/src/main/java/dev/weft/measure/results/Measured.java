package dev.weft.measure.results;

/** The outcome of a command that measures, finished or not, as it is saved. */
public sealed interface Measured permits BenchRun, CompareRun, TuneRun {
  String json();

  Destination.Extent extent();
}
