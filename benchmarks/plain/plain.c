/* The twin of Plain.java. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZES = 4, BATCHES = 9 };
static const int sizes[SIZES] = {8, 4 << 10, 64 << 10, 1 << 20};
static const int round_trips[SIZES] = {20000, 20000, 2000, 200};

static int ascending(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static double measure(int peer, int bytes, int trips) {
    char *data = malloc(bytes), *into = calloc(bytes, 1);
    double micros[BATCHES];
    memset(data, 7, bytes);
    for (int batch = 0; batch < BATCHES; batch++) {
        double start = MPI_Wtime();
        for (int trip = 0; trip < trips; trip++) {
            if (peer == 1) MPI_Send(data, bytes, MPI_BYTE, peer, 0, MPI_COMM_WORLD);
            MPI_Recv(into, bytes, MPI_BYTE, peer, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            if (peer == 0) MPI_Send(data, bytes, MPI_BYTE, peer, 0, MPI_COMM_WORLD);
        }
        micros[batch] = (MPI_Wtime() - start) * 1e6 / 2 / trips;
    }
    if (memcmp(data, into, bytes) != 0) {
        fputs("the data did not arrive\n", stderr);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    free(data);
    free(into);
    qsort(micros, BATCHES, sizeof *micros, ascending);
    return micros[BATCHES / 2];
}

int main(int argc, char **argv) {
    int rank;
    double micros[SIZES];
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < SIZES; i++) micros[i] = measure(1 - rank, sizes[i], round_trips[i]);
    for (int i = 0; i < SIZES && rank == 0; i++) printf("%d %f\n", sizes[i], micros[i]);
    MPI_Finalize();
    return 0;
}
