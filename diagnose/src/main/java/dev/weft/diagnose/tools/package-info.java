/**
 * Turns the output of system tools into facts, whether weft ran them or a user did. An MPI's own
 * tools are read in its package.
 */
package dev.weft.diagnose.tools;
