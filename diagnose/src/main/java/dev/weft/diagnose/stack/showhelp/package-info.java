/** The help messages that Open MPI, PRRTE and PMIx print, each with its own copy of show_help. */
package dev.weft.diagnose.stack.showhelp;
