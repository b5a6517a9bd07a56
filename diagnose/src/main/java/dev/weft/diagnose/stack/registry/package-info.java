/** The list of the MPIs and layers that weft knows. General code reaches an MPI only through it. */
package dev.weft.diagnose.stack.registry;
