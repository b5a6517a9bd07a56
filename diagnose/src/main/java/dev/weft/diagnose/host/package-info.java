/** What can be known about a host, whichever MPI it has. */
package dev.weft.diagnose.host;
