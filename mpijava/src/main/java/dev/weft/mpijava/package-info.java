/** How a program that imports {@code mpi} is recognized and started. */
@NullMarked
package dev.weft.mpijava;

import org.jspecify.annotations.NullMarked;
