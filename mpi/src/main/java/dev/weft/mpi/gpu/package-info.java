/** Memory on an NVIDIA GPU, through the CUDA driver. Nothing here is loaded until it is used. */
package dev.weft.mpi.gpu;
