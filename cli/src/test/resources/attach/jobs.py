"""The jobs mismatch, slow, steps and test of jobs.c."""
import os
import sys

from mpi4py import MPI


def work(steps):
    return sum(i for i in range(steps))


job, world = sys.argv[1], MPI.COMM_WORLD
world.Barrier()
with open(f"ready.{world.rank}", "w") as ready:
    print(os.getpid(), file=ready)
if job == "steps":
    while True:
        world.allreduce(work(100000 * (world.rank + 1)))
elif job == "test":
    request = world.Irecv(bytearray(4))
    while not request.Test():
        pass
elif world.rank > 0:
    world.Barrier()  # @barrier
elif job == "slow":
    work(1 << 60)  # @slow
else:
    world.Recv(bytearray(4), source=1)  # @recv
