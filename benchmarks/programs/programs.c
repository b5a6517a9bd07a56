/* The twins of the three programs in Programs.java. */
#include <mpi.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = 128, SWEEPS = 200000, KEYS = 1 << 20, SORTS = 100, SAMPLES = 64 };
enum { BINS = 4096, DRAWS = 20000000, WIDTH = CELLS + 2 };

static int rank, size;
static uint64_t seed;
static double in_mpi;

static int draw_one(void) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (int)(seed >> 33);
}

static void relax(const double *old, double *next) {
    for (int row = 1; row <= CELLS; row++)
        for (int i = row * WIDTH + 1; i <= row * WIDTH + CELLS; i++)
            next[i] = 0.25 * (old[i - 1] + old[i + 1] + old[i - WIDTH] + old[i + WIDTH]);
}

static long stencil(void) {
    static double grids[2][WIDTH * WIDTH];
    int left = rank == 0 ? MPI_PROC_NULL : rank - 1;
    int right = rank == size - 1 ? MPI_PROC_NULL : rank + 1;
    MPI_Datatype column;
    MPI_Type_vector(CELLS, 1, WIDTH, MPI_DOUBLE, &column);
    MPI_Type_commit(&column);
    for (int i = 0; i < WIDTH * WIDTH; i++) grids[0][i] = grids[1][i] = i < WIDTH ? 100 : 1;
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        in_mpi -= MPI_Wtime();
        double *grid = grids[sweep % 2];
        MPI_Sendrecv(grid + WIDTH + 1, 1, column, left, 0, grid + 2 * WIDTH - 1, 1, column, right, 0,
                     MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Sendrecv(grid + 2 * WIDTH - 2, 1, column, right, 0, grid + WIDTH, 1, column, left, 0,
                     MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        in_mpi += MPI_Wtime();
        relax(grid, grids[1 - sweep % 2]);
    }
    MPI_Type_free(&column);
    return (long)grids[0][CELLS / 2 * WIDTH + CELLS / 2] + (long)(1e6 * grids[0][2 * WIDTH - 2]);
}

static void distribute(const int *from, int *to, int count, int shift) {
    int starts[257] = {0};
    for (int i = 0; i < count; i++) starts[(from[i] >> shift & 255) + 1]++;
    for (int digit = 0; digit < 256; digit++) starts[digit + 1] += starts[digit];
    for (int i = 0; i < count; i++) to[starts[from[i] >> shift & 255]++] = from[i];
}

static void radix_sort(int *keys, int *spare, int count) {
    for (int shift = 0; shift < 32; shift += 16) {
        distribute(keys, spare, count, shift);
        distribute(spare, keys, count, shift + 8);
    }
}

static long sort(void) {
    static int keys[KEYS], own[2 * KEYS], spare[2 * KEYS];
    int samples[SAMPLES * size], send_counts[size], send_starts[size];
    int recv_counts[size], recv_starts[size];
    long checksum = 0;
    for (int round = 0; round < SORTS; round++) {
        for (int i = 0; i < KEYS; i++) keys[i] = draw_one();
        MPI_Allgather(keys, SAMPLES, MPI_INT, samples, SAMPLES, MPI_INT, MPI_COMM_WORLD);
        radix_sort(samples, spare, SAMPLES * size);
        radix_sort(keys, spare, KEYS);
        for (int to = 0, at = 0; to < size; to++) {
            send_starts[to] = at;
            while (at < KEYS && (to == size - 1 || keys[at] < samples[(to + 1) * SAMPLES])) at++;
            send_counts[to] = at - send_starts[to];
        }
        in_mpi -= MPI_Wtime();
        MPI_Alltoall(send_counts, 1, MPI_INT, recv_counts, 1, MPI_INT, MPI_COMM_WORLD);
        int count = 0;
        for (int from = 0; from < size; count += recv_counts[from++]) recv_starts[from] = count;
        MPI_Alltoallv(keys, send_counts, send_starts, MPI_INT, own, recv_counts, recv_starts,
                      MPI_INT, MPI_COMM_WORLD);
        in_mpi += MPI_Wtime();
        radix_sort(own, spare, count);
        checksum += own[count / 2];
    }
    return checksum;
}

static long histogram(void) {
    long *own, one = 1, checksum = 0;
    MPI_Win bins;
    /* The quickest kind of window on one host, which weft too asks of Open MPI. */
    MPI_Win_allocate_shared(BINS * sizeof one, sizeof one, MPI_INFO_NULL, MPI_COMM_WORLD, &own, &bins);
    memset(own, 0, BINS * sizeof one);
    MPI_Barrier(MPI_COMM_WORLD);
    in_mpi -= MPI_Wtime();
    MPI_Win_lock_all(0, bins);
    for (int draw = 1; draw <= DRAWS; draw++) {
        int bin = draw_one() % (size * BINS);
        MPI_Accumulate(&one, 1, MPI_LONG, bin / BINS, bin % BINS, 1, MPI_LONG, MPI_SUM, bins);
        if (draw % 1000 == 0) MPI_Win_flush_all(bins);
    }
    MPI_Win_unlock_all(bins);
    MPI_Win_fence(0, bins);
    in_mpi += MPI_Wtime();
    for (int bin = 0; bin < BINS; bin++) checksum += bin * own[bin];
    MPI_Win_free(&bins);
    return checksum;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    seed = rank + 1;
    MPI_Barrier(MPI_COMM_WORLD);
    double start = MPI_Wtime();
    long own = !strcmp(argv[1], "stencil") ? stencil() : !strcmp(argv[1], "sort") ? sort() : histogram();
    long checksum;
    MPI_Allreduce(&own, &checksum, 1, MPI_LONG, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0) printf("%g %g %ld\n", MPI_Wtime() - start, in_mpi, checksum);
    MPI_Finalize();
}
