/*
 * overhead time: a ping-pong in batches, in turns through the symbols that a program gets and
 * straight into the library. So both see the same cores, which a virtual machine moves about.
 * overhead memory: a rank's resident memory after 1 and 100 million calls, as it leaks requests.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAIRS = 301, LONGEST = 64 << 10 };
static int rank;
static char buffer[LONGEST] __attribute__((aligned(4096)));

struct calls {
    __typeof__(&MPI_Send) send;
    __typeof__(&MPI_Recv) recv;
};

static double one_way(struct calls mpi, int bytes) {
    int trips = bytes < 1024 ? 2000 : 200;
    double start = MPI_Wtime();
    for (int i = 0; i < trips; i++) {
        if (rank == 0) mpi.send(buffer, bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD);
        mpi.recv(buffer, bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (rank == 1) mpi.send(buffer, bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
    }
    return (MPI_Wtime() - start) * 1e6 / trips / 2;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values) {
    qsort(values, PAIRS, sizeof *values, ascending);
    return values[PAIRS / 2];
}

static void compare(int bytes) {
    Dl_info file;
    dladdr(dlsym(RTLD_DEFAULT, "MPI_Wtime"), &file);
    void *library = dlopen(file.dli_fname, RTLD_LAZY);
    struct calls ways[] = {{dlsym(library, "MPI_Send"), dlsym(library, "MPI_Recv")},
                           {MPI_Send, MPI_Recv}};
    double times[2][PAIRS], ratios[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
        for (int turn = pair; turn < pair + 2; turn++)
            times[turn % 2][pair] = one_way(ways[turn % 2], bytes);
        ratios[pair] = times[1][pair] / times[0][pair];
    }
    if (rank == 0) printf("%d %.3f %.3f\n", bytes, median(times[0]), median(ratios));
}

static long resident_kib(void) {
    long pages = 0;
    FILE *statm = fopen("/proc/self/statm", "r");
    if (fscanf(statm, "%*d %ld", &pages) != 1) abort();
    fclose(statm);
    return pages * 4;
}

/* MPI allocates nothing for a send to nobody, so any growth is the checker's. */
static void leak_for_long(void) {
    MPI_Request requests[3];
    for (long calls = 4; calls <= 100000000; calls += 4) {
        MPI_Irecv(buffer, 8, MPI_BYTE, rank, 0, MPI_COMM_WORLD, &requests[0]);
        MPI_Isend(buffer + 8, 8, MPI_BYTE, rank, 0, MPI_COMM_WORLD, &requests[1]);
        MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
        MPI_Isend(buffer, 8, MPI_BYTE, MPI_PROC_NULL, 0, MPI_COMM_WORLD, &requests[2]);
        if (rank == 0 && (calls == 4 || calls == 1000000 || calls == 100000000))
            printf("%ld KiB after %ld calls\n", resident_kib(), calls);
    }
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (strcmp(argv[1], "memory") == 0) {
        leak_for_long();
    } else {
        compare(8);
        compare(LONGEST);
    }
    return MPI_Finalize();
}
