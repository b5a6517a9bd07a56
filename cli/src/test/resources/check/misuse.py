"""A type mismatch, and then a deadlock under mpi4py's MPI_THREAD_MULTIPLE."""
from array import array

from mpi4py import MPI

world = MPI.COMM_WORLD
other = 1 - world.rank
world.allgather({"rank": world.rank})
world.Bcast(array("f" if world.rank else "i", [0]))  # @bcast
world.recv(source=other)  # @ring
