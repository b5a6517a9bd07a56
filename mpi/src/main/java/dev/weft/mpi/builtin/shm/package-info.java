/**
 * The shared-memory component of the built-in engine. {@code JobMemory} and {@code RingFrame} own
 * the layout; {@code ShmLink} speaks the eager and rendezvous protocols over it.
 */
package dev.weft.mpi.builtin.shm;
