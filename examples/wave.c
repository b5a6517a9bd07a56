// A plucked string, cut into one piece for each rank. In every step, neighbours exchange the
// points at their ends. docs/walkthrough.md diagnoses a slow run of it.
//
//   mpicc -g -O2 examples/wave.c -o wave && mpirun -n 2 ./wave [STEPS]

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { POINTS = 4000 }; // the points of one rank, at u[1] to u[POINTS]

static void exchange(double *u, int left, int right) {
    MPI_Sendrecv(&u[1], 1, MPI_DOUBLE, left, 0, &u[POINTS + 1], 1, MPI_DOUBLE, right, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(&u[POINTS], 1, MPI_DOUBLE, right, 0, &u[0], 1, MPI_DOUBLE, left, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void advance(double *u, double *speed) {
    for (int i = 1; i <= POINTS; i++) speed[i] += 0.5 * (u[i - 1] - 2 * u[i] + u[i + 1]);
    for (int i = 1; i <= POINTS; i++) u[i] += speed[i];
}

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int steps = argc > 1 ? atoi(argv[1]) : 400000;
    int left = rank > 0 ? rank - 1 : MPI_PROC_NULL;
    int right = rank < size - 1 ? rank + 1 : MPI_PROC_NULL;

    static double u[POINTS + 2], speed[POINTS + 2];
    for (int i = 1; i <= POINTS; i++) {
        double x = (double)(rank * POINTS + i) / (size * POINTS + 1);
        u[i] = 4 * x * (1 - x);
    }

    double start = MPI_Wtime();
    for (int step = 0; step < steps; step++) {
        exchange(u, left, right);
        advance(u, speed);
    }
    if (rank == 0) printf("height %.6f, took %.3f s\n", u[POINTS], MPI_Wtime() - start);
    MPI_Finalize();
}
