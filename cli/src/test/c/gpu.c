/* A correct program whose buffers all lie on a GPU. */
#include <mpi.h>
#include <stdio.h>

int cuInit(unsigned), cuDevicePrimaryCtxRetain(void **, int), cuCtxSetCurrent(void *);
int cuMemAlloc_v2(int **, size_t), cuMemcpyHtoD_v2(void *, void *, size_t);
int cuMemcpyDtoH_v2(void *, void *, size_t);

enum { COUNT = 5000 };

int main(int argc, char **argv) {
    static int host[COUNT];
    int rank, *out, *in;
    void *context;
    if (cuInit(0) || cuDevicePrimaryCtxRetain(&context, 0) || cuCtxSetCurrent(context) ||
        cuMemAlloc_v2(&out, sizeof host) || cuMemAlloc_v2(&in, sizeof host))
        return 1;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    host[COUNT - 1] = 20 + rank;
    cuMemcpyHtoD_v2(out, host, sizeof host);
    MPI_Request requests[2];
    MPI_Irecv(in, COUNT, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Isend(out, COUNT, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    MPI_Allreduce(in, out, COUNT, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    MPI_Ibcast(out, COUNT, MPI_INT, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
    cuMemcpyDtoH_v2(host, out, sizeof host);
    if (rank == 1) printf("the sum is %d\n", host[COUNT - 1]);
    return MPI_Finalize();
}
