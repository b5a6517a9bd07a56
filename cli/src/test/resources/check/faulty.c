/* faulty CASE: one fault in each case. Tests find the lines by their marks. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
enum { LONG_MESSAGE = 1 << 20 };
static int rank, size, next, previous, in, out, big[LONG_MESSAGE], other[LONG_MESSAGE];

/* Of two sends in each step, which most MPIs give the same handle, the first is forgotten. */
static void lose_one_each_step(long steps, unsigned pause) {
    for (long step = 0; step < steps; step++) {
        MPI_Request lost, kept;
        MPI_Isend(&out, 1, MPI_INT, next, 0, WORLD, &lost); /* @lost */
        MPI_Isend(&out, 1, MPI_INT, next, 1, WORLD, &kept);
        MPI_Recv(&in, 1, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE);
        MPI_Recv(&in, 1, MPI_INT, previous, 1, WORLD, MPI_STATUS_IGNORE);
        MPI_Wait(&kept, MPI_STATUS_IGNORE);
        if (pause) usleep(pause);
    }
}

static void leak(void) { lose_one_each_step(100, 0); }

static void flood(void) { lose_one_each_step(70000, 0); }

static void endless_leak(void) { lose_one_each_step(1000000, 1000); }

static void growth(void) {
    static MPI_Request requests[1500];
    for (int step = 0; step < 1500; step++) {
        MPI_Isend(&out, 1, MPI_INT, next, 0, WORLD, &requests[step]); /* @piled */
        MPI_Recv(&in, 1, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE);
    }
    MPI_Waitall(1500, requests, MPI_STATUSES_IGNORE);
}

static void handles(void) {
    MPI_Comm comm;
    MPI_Datatype type;
    MPI_Request request;
    for (int i = 0; i < 40; i++) {
        MPI_Comm_dup(WORLD, &comm); /* @communicator */
        MPI_Type_contiguous(2, MPI_INT, &type); /* @datatype */
        MPI_Send_init(&out, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &request); /* @persistent */
    }
}

static void overlap(void) {
    MPI_Request first, second;
    MPI_Irecv(big, 10, MPI_INT, previous, 0, WORLD, &first); /* @pending */
    MPI_Isend(other, 10, MPI_INT, next, 1, WORLD, &second);
    MPI_Recv(big + 9, 10, MPI_INT, previous, 1, WORLD, MPI_STATUS_IGNORE); /* @overlap */
    MPI_Send(other, 10, MPI_INT, next, 0, WORLD);
    MPI_Wait(&first, MPI_STATUS_IGNORE);
    MPI_Wait(&second, MPI_STATUS_IGNORE);
}

/* With no data, every MPI lets this through. */
static void root(void) {
    MPI_Bcast(&out, 0, MPI_INT, rank, WORLD); /* @root */
}

static void early_root(void) {
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Bcast(&out, 0, MPI_INT, rank, comm); /* @early */
    MPI_Comm_free(&comm);
    for (int i = 0; i < 300; i++) MPI_Allreduce(&out, &in, 1, MPI_INT, MPI_SUM, WORLD);
}

/* All that a job can do wrong and still come to its end. */
static void survivable(void) {
    leak();
    handles();
    overlap();
    root();
    growth();
}

static void stuck_root(void) {
    MPI_Bcast(&out, 1, MPI_INT, next, WORLD); /* @stuck_root */
}

static void collective(void) {
    if (rank == 0) MPI_Barrier(WORLD); /* @barrier */
    else MPI_Bcast(&in, 1, MPI_INT, 0, WORLD); /* @bcast */
}

static void deserter(void) {
    MPI_Barrier(WORLD);
    if (rank == 1) exit(0);
    MPI_Recv(&in, 1, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);
}

static void give_up(void) {
    if (rank == 0) MPI_Abort(WORLD, 7); /* @give_up */
    sleep(60);
}

static void left_open(void) {
    MPI_Comm comm;
    MPI_Datatype type;
    MPI_Comm_dup(WORLD, &comm);
    MPI_Type_contiguous(2, MPI_INT, &type); /* @one_type */
}

static void crash(void) {
    MPI_Barrier(WORLD); /* @before_crash */
    if (rank == size - 1) abort();
    MPI_Recv(&in, 1, MPI_INT, size - 1, 0, WORLD, MPI_STATUS_IGNORE);
}

static void ring(void) {
    MPI_Recv(&in, 1, MPI_INT, next, 0, WORLD, MPI_STATUS_IGNORE); /* @ring */
    MPI_Send(&out, 1, MPI_INT, previous, 0, WORLD);
}

static void head_to_head(void) {
    MPI_Send(big, LONG_MESSAGE, MPI_INT, next, 0, WORLD); /* @head_to_head */
    MPI_Recv(other, LONG_MESSAGE, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE);
}

/* After wildcards have taken some messages, on a communicator whose ranks are reversed. */
static void wrong_tag(void) {
    MPI_Comm reversed;
    MPI_Request request;
    MPI_Comm_split(WORLD, 0, -rank, &reversed);
    int peer = size - 1 - next;
    for (int i = 0; i < 3; i++) MPI_Send(&out, 1, MPI_INT, peer, i ? 2 : 1, reversed);
    MPI_Recv(&in, 1, MPI_INT, MPI_ANY_SOURCE, 2, reversed, MPI_STATUS_IGNORE);
    MPI_Irecv(&in, 1, MPI_INT, MPI_ANY_SOURCE, 2, reversed, &request);
    MPI_Waitall(1, &request, MPI_STATUSES_IGNORE);
    MPI_Irecv(&in, 1, MPI_INT, size - 1 - previous, 2, reversed, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE); /* @wrong_tag */
}

static void never_sent(void) {
    if (rank == 0) MPI_Recv(&in, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
}

static void straggler(void) {
    MPI_Barrier(WORLD); /* @last_call */
    fputs("past the barrier\n", stderr);
    if (rank == 0) sleep(600);
    MPI_Allreduce(&out, &in, 1, MPI_INT, MPI_SUM, WORLD); /* @waiting */
}

#define CASE(name) {#name, name}
static const struct {
    const char *name;
    void (*run)(void);
} cases[] = {
    CASE(leak),       CASE(flood),      CASE(endless_leak), CASE(growth),    CASE(handles),
    CASE(overlap),    CASE(root),       CASE(early_root),   CASE(survivable), CASE(stuck_root),
    CASE(collective), CASE(deserter),   CASE(crash),        CASE(ring),      CASE(head_to_head),
    CASE(wrong_tag),  CASE(never_sent), CASE(straggler),  CASE(give_up),   CASE(left_open),
};

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    next = (rank + 1) % size;
    previous = (rank + size - 1) % size;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        if (strcmp(argv[1], cases[i].name) == 0) cases[i].run();
    return MPI_Finalize();
}
