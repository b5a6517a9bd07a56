/**
 * Records a Java rank's calls for {@code weft run --check}, in the file that the shim writes for
 * native ranks. It wraps an engine, and only where a check was asked for.
 */
package dev.weft.mpi.check;
