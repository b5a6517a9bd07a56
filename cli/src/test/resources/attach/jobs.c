/* Jobs to attach to; the argument says which. Each rank makes the file ready.RANK, and none ends. */
#include <mpi.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int rank, size, value;
static volatile double sum;
static volatile int flag;

static __attribute__((noinline)) void work(long steps) {
    for (long i = 0; i < steps; i++) sum += i;
}

static __attribute__((noinline)) void receive(int from) {
    MPI_Recv(&value, 1, MPI_INT, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE); /* @recv */
    flag = 1;
}

static void mismatch(void) {
    if (rank == 0) receive(1);
    else MPI_Barrier(MPI_COMM_WORLD); /* @barrier */
}

static void test_loop(int pause) {
    MPI_Request request;
    int done = 0;
    MPI_Irecv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &request);
    for (long polls = 0; !done; polls++) {
        MPI_Test(&request, &done, MPI_STATUS_IGNORE); /* @test */
        if (pause) usleep(pause);
    }
}

static void ping_pong(int other) {
    for (long i = 0; !flag; i++) {
        if (i > 0 || rank > other) MPI_Recv(&value, 1, MPI_INT, other, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        MPI_Send(&value, 1, MPI_INT, other, 0, MPI_COMM_WORLD);
    }
}

static void *heartbeat(void *unused) {
    for (int beat;; usleep(10000))
        MPI_Sendrecv(&rank, 1, MPI_INT, rank ^ 1, 9, &beat, 1, MPI_INT, rank ^ 1, 9, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void *sends_late(void *unused) {
    sleep(1000);
    MPI_Send(&value, 1, MPI_INT, rank ^ 1, 0, MPI_COMM_WORLD);
    return NULL;
}

#define IS(name) !strcmp(argv[1], name)

int main(int argc, char **argv) {
    int level;
    char ready[32];
    pthread_t thread;
    MPI_Init_thread(&argc, &argv, IS("heartbeat") || IS("timer") ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Barrier(MPI_COMM_WORLD);
    if (IS("heartbeat")) pthread_create(&thread, NULL, heartbeat, NULL);
    if (IS("timer")) pthread_create(&thread, NULL, sends_late, NULL);
    sprintf(ready, "ready.%d", rank);
    FILE *file = fopen(ready, "w");
    fprintf(file, "%d\n", getpid());
    fclose(file);

    /* These are stuck. */
    if (IS("mismatch") || IS("heartbeat")) mismatch();
    if (IS("receives")) receive((rank + 1) % size);
    if (IS("finalize") && rank == 0) receive(1);
    if (IS("test")) test_loop(0);
    if (IS("test-sleep")) test_loop(1000);
    if (IS("spin")) while (!flag) {}
    if (IS("blocked")) { /* A parent waits for its vfork in state D, as on a dead file system. */
        if (rank == 0 && vfork() == 0) pause();
        MPI_Barrier(MPI_COMM_WORLD);
    }
    if (IS("partly")) rank < 2 ? receive(rank ^ 1) : ping_pong(rank ^ 1);

    /* These are not. */
    if (IS("timer")) receive(rank ^ 1);
    if (IS("ping-pong")) ping_pong(rank ^ 1);
    if (IS("compute")) work(1L << 60);
    if (IS("slow")) {
        if (rank == 0) work(1L << 60); /* @slow */
        MPI_Barrier(MPI_COMM_WORLD);
    }
    if (IS("barriers")) while (!flag) MPI_Barrier(MPI_COMM_WORLD);
    if (IS("steps") || IS("naps"))
        for (int step = 0; step < 1 << 30; step++) {
            IS("naps") ? usleep(50000) : work(3000000L * (rank + 1));
            MPI_Allreduce(&step, &value, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
        }
    MPI_Finalize();
    return 0;
}
