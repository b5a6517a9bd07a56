package mpi;

/** A reduction of a program's own, in MPJ Express's dialect. */
public abstract class User_function {
  /** Changes {@code inoutvec} to {@code invec op inoutvec}. Both are arrays. */
  public abstract void Call(
      Object invec, int inoffset, Object inoutvec, int inoutoffset, int count, Datatype datatype);
}
