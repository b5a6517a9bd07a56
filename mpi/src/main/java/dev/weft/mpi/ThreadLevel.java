package dev.weft.mpi;

/** Which threads of a rank may call MPI. Others may always compute and make buffers. */
public enum ThreadLevel {
  /** Only the one that started MPI. This is the default, and the only level that takes no lock. */
  FUNNELED,
  /**
   * Any, virtual ones too, but one at a time: a call waits until that of another thread returns.
   */
  SERIALIZED,
  /** Any, at the same time. Collective calls on one communicator must still follow each other. */
  MULTIPLE
}
