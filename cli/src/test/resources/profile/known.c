/* Programs whose profile is known by construction. A test finds a line by the mark that it bears. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <mpi.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD

static int rank, size, next, previous, in[1 << 18], out[1 << 18];

/* On three ranks. */
static void messages(void) {
    MPI_Request two[2];
    for (int i = 0; i < 10; i++) {
        MPI_Irecv(in, 300, MPI_INT, previous, 0, WORLD, two); /* @irecv */
        MPI_Isend(out, i < 4 ? 2 : 256, MPI_INT, next, 0, WORLD, two + 1); /* @isend */
        MPI_Waitall(2, two, MPI_STATUSES_IGNORE); /* @waitall */
    }
    MPI_Send(out, 5, MPI_INT, MPI_PROC_NULL, 0, WORLD); /* @nobody */

    /* The second communicator is likely to get the first one's handle. */
    MPI_Datatype column;
    MPI_Type_vector(5, 1, 3, MPI_INT, &column);
    MPI_Type_commit(&column);
    for (int reversed = 1; reversed >= 0; reversed--) {
        MPI_Comm other;
        int own;
        MPI_Comm_split(WORLD, 0, reversed ? -rank : rank, &other);
        MPI_Comm_rank(other, &own);
        MPI_Sendrecv(out, 2, column, (own + 1) % size, 0, in, 10, MPI_INT, MPI_ANY_SOURCE, 0, other, MPI_STATUS_IGNORE); /* @column */
        MPI_Comm_free(&other);
    }
    MPI_Type_free(&column);

    MPI_Recv_init(in, 3, MPI_INT, previous, 1, WORLD, two);
    MPI_Send_init(out, 3, MPI_INT, next, 1, WORLD, two + 1); /* @send_init */
    for (int i = 0; i < 7; i++) {
        MPI_Startall(2, two); /* @startall */
        MPI_Waitall(2, two, MPI_STATUSES_IGNORE);
    }
    MPI_Request_free(two);
    MPI_Request_free(two + 1);

    MPI_Pcontrol(0);
    MPI_Sendrecv_replace(in, 1000, MPI_INT, next, 0, previous, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Pcontrol(1);
}

/* Arguments that mean nothing on a rank are null there. */
static void collectives(void) {
    int counts[] = {1, 2, 3}, starts[] = {0, 10, 20}, own[] = {rank + 1, rank + 1, rank + 1};
    int root = rank == 0, periodic = 1;
    for (int i = 0; i < 100; i++) MPI_Allreduce(MPI_IN_PLACE, in, 1, MPI_INT, MPI_SUM, WORLD); /* @allreduce */
    MPI_Scatterv(out, root ? counts : NULL, root ? starts : NULL, root ? MPI_INT : MPI_DATATYPE_NULL, in, rank + 1, MPI_INT, 0, WORLD); /* @scatterv */
    MPI_Gather(root ? MPI_IN_PLACE : out, root ? 0 : 4, root ? MPI_DATATYPE_NULL : MPI_INT, in, 4, root ? MPI_INT : MPI_DATATYPE_NULL, 0, WORLD); /* @gather */
    MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, in, counts, starts, MPI_INT, WORLD); /* @allgatherv */
    MPI_Alltoall(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, in, 2, MPI_INT, WORLD); /* @alltoall */
    MPI_Alltoallv(out, counts, starts, MPI_INT, in, own, starts, MPI_INT, WORLD); /* @alltoallv */
    MPI_Datatype types[] = {MPI_CHAR, MPI_CHAR, MPI_CHAR};
    MPI_Alltoallw(out, counts, starts, types, in, own, starts, types, WORLD); /* @alltoallw */
    MPI_Reduce_scatter_block(out, in, 5, MPI_INT, MPI_SUM, WORLD); /* @block */
    MPI_Comm ring;
    MPI_Cart_create(WORLD, 1, &size, &periodic, 0, &ring);
    MPI_Neighbor_alltoall(out, 3, MPI_INT, in, 3, MPI_INT, ring); /* @neighbours */
    MPI_Comm_free(&ring);
}

static void windows_and_files(void) {
    MPI_Win window;
    int *memory;
    MPI_Win_allocate(400, 4, MPI_INFO_NULL, WORLD, &memory, &window);
    MPI_Win_fence(0, window);
    MPI_Put(out, 25, MPI_INT, next, 0, 25, MPI_INT, window); /* @put */
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_File file;
    MPI_File_open(WORLD, "data", MPI_MODE_CREATE | MPI_MODE_WRONLY, MPI_INFO_NULL, &file);
    MPI_File_write_at_all(file, 4000 * rank, out, 1000, MPI_INT, MPI_STATUS_IGNORE); /* @write */
    MPI_File_close(&file);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

/* It says what it has really computed, since a busy machine sleeps longer than it is asked to. */
static void imbalance(void) {
    double computed = 0;
    for (int i = 0; i < 10; i++) {
        double began = now();
        usleep(rank == 1 ? 200000 : 50000);
        computed += now() - began;
        MPI_Barrier(WORLD); /* @late */
    }
    MPI_Pcontrol(0);
    usleep(500000);
    printf("computed %f\n", computed);
}

/* Each thread needs the others of its rank to go on, so their calls overlap however they are scheduled. */
static void *exchange(void *tag) {
    int data = 0;
    for (int i = 0; i < 200; i++)
        MPI_Sendrecv_replace(&data, 1, MPI_INT, next, (long)tag, previous, ((long)tag + 1) % 3, WORLD, MPI_STATUS_IGNORE); /* @threads */
    return NULL;
}

static void threads(void) {
    pthread_t all[3];
    for (long i = 0; i < 3; i++) pthread_create(all + i, NULL, exchange, (void *)i);
    for (int i = 0; i < 3; i++) pthread_join(all[i], NULL);
}

/* 4 MiB to the next rank, and 64 MiB of its own. */
static void bulk(void) {
    memset(malloc(64 << 20), 1, 64 << 20);
    for (int i = 0; i < 4; i++)
        MPI_Sendrecv(out, 1 << 18, MPI_INT, next, 0, in, 1 << 18, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE); /* @bulk */
}

/* As mpi4py does, it takes the function with the large count if there is one. */
static void optional(void) {
    int (*large)(void *, long, MPI_Datatype, int, MPI_Comm) = dlsym(RTLD_DEFAULT, "MPI_Bcast_c");
    large ? large(in, 2, MPI_INT, 0, WORLD) : MPI_Bcast(in, 1, MPI_INT, 0, WORLD); /* @optional */
}

/* Rank 1 never sends. It crashes, or else says that the job now hangs. */
static void stop(int crashes) {
    bulk();
    MPI_Barrier(WORLD);
    if (rank == 0) MPI_Recv(in, 1, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE); /* @forever */
    sleep(4);
    if (crashes) raise(SIGKILL);
    fclose(fopen("hangs", "w"));
    pause();
}

int main(int count, char **arguments) {
    const char *which = arguments[1];
    int level = strcmp(which, "threads") ? MPI_THREAD_SINGLE : MPI_THREAD_MULTIPLE;
    MPI_Init_thread(&count, &arguments, level, &level);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    next = (rank + 1) % size, previous = (rank + size - 1) % size;
    if (!strcmp(which, "counts")) messages(), collectives(), windows_and_files();
    if (!strcmp(which, "imbalance")) imbalance();
    if (!strcmp(which, "threads")) threads();
    if (!strcmp(which, "optional")) optional();
    if (!strcmp(which, "bulk")) bulk();
    if (!strcmp(which, "crash") || !strcmp(which, "hang")) stop(*which == 'c');
    MPI_Finalize();
    return count > 2 ? atoi(arguments[2]) : 0;
}
