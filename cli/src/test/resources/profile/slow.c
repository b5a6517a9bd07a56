/* Programs that are slow for one reason each. A test finds a line by the mark that it bears. */
#include <mpi.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD

static int rank, size, in[1 << 20], out[1 << 20];

/* For so many seconds of a core, however long it must wait for one. */
static void *compute(void *seconds) {
    struct timespec began, now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &began);
    do clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    while (now.tv_sec - began.tv_sec + (now.tv_nsec - began.tv_nsec) / 1e9 < *(double *)seconds);
    return NULL;
}

static void ring(int ints) {
    int next = (rank + 1) % size, previous = (rank + size - 1) % size;
    MPI_Sendrecv(out, ints, MPI_INT, next, 0, in, ints, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE); /* @ring */
}

static void threads(void) {
    pthread_t all[3];
    double seconds = 0.5;
    for (int i = 0; i < 3; i++) pthread_create(all + i, NULL, compute, &seconds);
    compute(&seconds);
    for (int i = 0; i < 3; i++) pthread_join(all[i], NULL);
    usleep(1000);
}

static void output(void) {
    FILE *file = rank ? NULL : fopen("data", "w");
    for (int i = 0; file && i < 100000; i++) fprintf(file, "%32.8f %32.8f\n", i / 7.0, i / 3.0);
    if (file) fclose(file);
}

static void step(const char *which, int number) {
    if (!strcmp(which, "healthy")) usleep(200000);
    if (!strcmp(which, "imbalance")) usleep(rank == 1 ? 200000 : 20000);
    if (!strcmp(which, "host")) usleep(rank >= size / 2 ? 200000 : 20000);
    if (!strcmp(which, "turns")) usleep(number % size == rank ? 200000 : 0);
    if (!strcmp(which, "compute")) compute(&(double){0.1});
    if (!strcmp(which, "output")) output();
    if (!strcmp(which, "halo")) usleep(10000), ring(1 << 19);
    if (!strcmp(which, "threads") && number == 0) threads();
    for (double end = MPI_Wtime() + 0.1, more = 1; more;) {
        int flood = !strcmp(which, "flood"), all = !strcmp(which, "alltoall");
        if (!flood && !all) break;
        for (int i = 0; flood && i < 1000; i++) ring(2);
        for (int i = 0; all && i < 10; i++) MPI_Alltoall(out, 1 << 16, MPI_INT, in, 1 << 16, MPI_INT, WORLD); /* @alltoall */
        more = MPI_Wtime() < end;
        MPI_Bcast(&more, 1, MPI_DOUBLE, 0, WORLD);
    }
}

int main(int count, char **arguments) {
    MPI_Init(&count, &arguments);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    for (int number = 0; number < 10; number++) {
        step(arguments[1], number);
        MPI_Allreduce(out, in, 1, MPI_INT, MPI_SUM, WORLD); /* @step */
    }
    MPI_Finalize();
}
