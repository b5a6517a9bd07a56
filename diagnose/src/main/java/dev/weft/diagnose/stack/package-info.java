/**
 * What every MPI's model has in common. {@link dev.weft.diagnose.stack.Stack} is the interface,
 * with one sub-package for each MPI and one for each layer that several of them share.
 */
package dev.weft.diagnose.stack;
