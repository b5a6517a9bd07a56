/**
 * The API of MPJ Express and mpiJava 1.2, and that of Open MPI's Java bindings, on weft's library.
 */
@NullMarked
package mpi;

import org.jspecify.annotations.NullMarked;
