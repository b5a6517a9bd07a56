/**
 * Describes a rank's record and the MPI functions, for the shim and for Java. Writes the record of
 * a Java rank by wrapping its engine, and only where a check or a profile was asked for.
 */
package dev.weft.mpi.record;
