"""The same through mpi4py."""
from array import array

from mpi4py import MPI

world = MPI.COMM_WORLD
out, into, total = array("i", [0] * 256), array("i", [0] * 256), array("i", [0, 0])


def step():
    world.Sendrecv(out, (world.rank + 1) % world.size, recvbuf=into)  # @ring
    world.Allreduce(MPI.IN_PLACE, total)  # @allreduce


for _ in range(10):
    step()
