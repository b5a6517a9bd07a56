/** The output of ranks on its way to a reader, for weft's own modules. */
package dev.weft.mpi.output;
