/**
 * The native engine: the site's MPI library, called through the foreign function API. All that
 * differs between libraries stands in {@code Abi}, and all that differs between launchers in {@code
 * Family}.
 */
package dev.weft.mpi.libmpi;
