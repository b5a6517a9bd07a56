package dev.weft.cluster.job;

/** What carries the messages of Java ranks. */
public enum EngineChoice {
  /** The site's MPI. */
  NATIVE,
  /** weft's own, on one machine. */
  BUILTIN
}
