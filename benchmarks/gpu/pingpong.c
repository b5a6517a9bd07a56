/* Prints "NAME BYTES MICROSECONDS" for each batch, from the same loops as GpuPingPong.java. */
#include <mpi.h>
#include <stdio.h>

/* Declared here, so that the driver is all that it takes to build this. */
int cuInit(unsigned), cuDeviceGetCount(int *), cuDeviceGet(int *, int);
int cuDevicePrimaryCtxRetain(void **, int), cuCtxSetCurrent(void *), cuMemAlloc_v2(void **, size_t);

enum { BATCHES = 15, LARGEST = 16 << 20 };
static const int sizes[] = {8, 4 << 10, 64 << 10, 1 << 20, LARGEST};
static const double warm_up = 0.4, batch_time = 0.01;
static int rank;
static void *out, *in;

static void trip(int bytes, int blocking) {
    MPI_Request request;
    if (!blocking) MPI_Irecv(in, bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD, &request);
    if (rank == 0) MPI_Send(out, bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD);
    if (blocking) MPI_Recv(in, bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    else MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (rank == 1) MPI_Send(out, bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
}

static double seconds(int bytes, int blocking, int trips) {
    double start = MPI_Wtime();
    for (int i = 0; i < trips; i++) trip(bytes, blocking);
    double mine = MPI_Wtime() - start, longest;
    MPI_Allreduce(&mine, &longest, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return longest;
}

static void measure(int bytes, int blocking) {
    int trips = 1;
    for (double spent = 0; spent < warm_up;) {
        double took = seconds(bytes, blocking, trips);
        spent += took;
        trips = 1 + (int)(trips * batch_time / took);
    }
    for (int batch = 0; batch < BATCHES; batch++) {
        double micros = seconds(bytes, blocking, trips) / trips / 2 * 1e6;
        if (rank == 0) printf("%s %d %.3f\n", blocking ? "recv" : "irecv", bytes, micros);
    }
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int gpus, device;
    void *context;
    if (cuInit(0) || cuDeviceGetCount(&gpus) || cuDeviceGet(&device, rank % gpus) ||
        cuDevicePrimaryCtxRetain(&context, device) || cuCtxSetCurrent(context) ||
        cuMemAlloc_v2(&out, LARGEST) || cuMemAlloc_v2(&in, LARGEST)) {
        fprintf(stderr, "pingpong: cannot allocate on a GPU\n");
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    for (int blocking = 1; blocking >= 0; blocking--)
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) measure(sizes[i], blocking);
    return MPI_Finalize();
}
