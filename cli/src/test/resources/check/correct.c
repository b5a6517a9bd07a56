/* correct CASE: programs that tempt a checker to a false alarm. They abort if a result is wrong. */
#include <mpi.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
#define EXPECT(truth) ((truth) ? 0 : MPI_Abort(WORLD, 100 + printf("line %d\n", __LINE__)))
enum { MANY = 1000, SECONDS = 7, THREADS = 3, LONG_MESSAGE = 25 << 20 };
static int rank, size, next, previous, in[MANY], out[MANY];
static MPI_Request requests[2 * MANY];

static void high_and_steady(void) {
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < MANY; i++) {
            MPI_Irecv(&in[i], 1, MPI_INT, previous, i, WORLD, &requests[i]);
            MPI_Isend(&rank, 1, MPI_INT, next, i, WORLD, &requests[MANY + i]);
        }
        MPI_Waitall(2 * MANY, requests, MPI_STATUSES_IGNORE);
        EXPECT(in[MANY - 1] == previous);
    }
}

/* The handles move, so their addresses tell nothing. Each buffer is free again when it is used. */
static void copied_handles(void) {
    MPI_Request request;
    for (int i = 0; i < 10; i++) {
        MPI_Isend(&out[i], 1, MPI_INT, next, i, WORLD, &request);
        requests[i] = request;
    }
    for (int i = 0; i < 10; i++) {
        request = requests[i];
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        MPI_Recv(&out[i], 1, MPI_INT, previous, i, WORLD, MPI_STATUS_IGNORE);
    }
}

static void every_completion(void) {
    for (int way = 0; way < 6; way++) {
        int left = 40, done, index, indices[40];
        MPI_Status status;
        for (int i = 0; i < 20; i++) {
            MPI_Irecv(&in[i], 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &requests[i]);
            MPI_Issend(&rank, 1, MPI_INT, next, i, WORLD, &requests[20 + i]);
        }
        for (; left; left -= done) {
            done = 1;
            if (way == 0) MPI_Waitany(40, requests, &index, MPI_STATUS_IGNORE);
            if (way == 1) MPI_Waitsome(40, requests, &done, indices, MPI_STATUSES_IGNORE);
            if (way == 2) MPI_Testany(40, requests, &index, &done, &status);
            if (way == 3) MPI_Testsome(40, requests, &done, indices, MPI_STATUSES_IGNORE);
            if (way == 4) MPI_Test(&requests[left - 1], &done, &status);
            if (way == 5) MPI_Testall(40, requests, &done, MPI_STATUSES_IGNORE), done *= 40;
        }
        MPI_Barrier(WORLD);
    }
}

static void other_endings(void) {
    int done = 0;
    MPI_Isend(&rank, 1, MPI_INT, next, 0, WORLD, &requests[0]);
    MPI_Request_free(&requests[0]);
    MPI_Irecv(in, 1, MPI_INT, previous, 0, WORLD, &requests[0]);
    while (!done) MPI_Request_get_status(requests[0], &done, MPI_STATUS_IGNORE);
    MPI_Sendrecv(&rank, 1, MPI_INT, next, 0, in, 1, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&requests[0], MPI_STATUS_IGNORE);

    MPI_Irecv(in, 1, MPI_INT, previous, 99, WORLD, &requests[0]);
    MPI_Cancel(&requests[0]);
    MPI_Wait(&requests[0], MPI_STATUS_IGNORE);

    for (int i = 0; i < 2; i++) MPI_Irecv(in, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &requests[i]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);

    MPI_Recv_init(in, 1, MPI_INT, previous, 1, WORLD, &requests[0]);
    MPI_Send_init(&rank, 1, MPI_INT, next, 1, WORLD, &requests[1]);
    for (int step = 0; step < 50; step++) {
        MPI_Startall(2, requests);
        MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
        MPI_Sendrecv_replace(in, 1, MPI_INT, next, 2, previous, 2, WORLD, MPI_STATUS_IGNORE);
    }
    for (int i = 0; i < 2; i++) MPI_Request_free(&requests[i]);
}

/* Two columns of a matrix cover the same range of addresses, and no common byte. */
static void interleaved(void) {
    MPI_Datatype column;
    MPI_Type_vector(10, 1, 10, MPI_INT, &column);
    MPI_Type_commit(&column);
    for (int i = 0; i < 2; i++) {
        MPI_Irecv(&in[i], 1, column, previous, i, WORLD, &requests[i]);
        MPI_Isend(&in[2 + i], 1, column, next, i, WORLD, &requests[2 + i]);
    }
    MPI_Type_free(&column);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
}

static int free_inner(MPI_Comm comm, int key, void *inner, void *extra) {
    return MPI_Comm_free(inner);
}

static void communicators(void) {
    static MPI_Comm inner;
    MPI_Comm half, none, bridge;
    int key;
    MPI_Comm_split(WORLD, rank % 2, -rank, &half);
    if (rank % 2) MPI_Barrier(half);
    else MPI_Bcast(in, 1, MPI_INT, 0, half);
    MPI_Comm_split(WORLD, MPI_UNDEFINED, 0, &none);
    int leader = (size - 1) % 2 == rank % 2 ? size - 2 : size - 1;
    MPI_Intercomm_create(half, 0, WORLD, leader, 0, &bridge);
    MPI_Bcast(in, 1, MPI_INT, rank % 2 ? 0 : rank + 2 >= size ? MPI_ROOT : MPI_PROC_NULL, bridge);
    MPI_Comm_free(&bridge);
    MPI_Comm_free(&half);
    MPI_Comm_dup(MPI_COMM_SELF, &half);
    MPI_Comm_free(&half);
    /* As libraries do, this one is freed from within MPI_Finalize. */
    MPI_Comm_dup(WORLD, &inner);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, free_inner, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, &inner);
    MPI_Ibcast(in, 1, MPI_INT, size - 1, inner, &requests[0]);
    MPI_Ibarrier(WORLD, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}

/* Files and windows make handles inside MPI, and requests that the checker never saw. */
static void files_and_windows(void) {
    char path[4096];
    MPI_File file;
    snprintf(path, sizeof path, "%s/correct.data", getenv("TMPDIR"));
    MPI_File_open(WORLD, path, MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
    MPI_File_set_view(file, 4 * rank, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
    MPI_File_write_all(file, &rank, 1, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_iread_at(file, 0, in, 1, MPI_INT, &requests[0]);
    MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
    MPI_File_close(&file);
    EXPECT(in[0] == rank);

    MPI_Win window;
    int *shared;
    MPI_Win_allocate(64, 4, MPI_INFO_NULL, WORLD, &shared, &window);
    MPI_Win_fence(0, window);
    MPI_Put(&rank, 1, MPI_INT, next, 0, 1, MPI_INT, window);
    MPI_Win_fence(0, window);
    EXPECT(*shared == previous);
    MPI_Win_free(&window);
}

static void buffered_and_matched(void) {
    static char room[1024];
    void *detached;
    int bytes;
    MPI_Comm copy;
    MPI_Message message;
    MPI_Comm_idup(WORLD, &copy, &requests[0]);
    MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
    MPI_Buffer_attach(room, sizeof room);
    MPI_Bsend(&rank, 1, MPI_INT, next, 0, copy);
    MPI_Ibsend(&rank, 1, MPI_INT, next, 0, WORLD, &requests[0]);
    MPI_Mprobe(MPI_ANY_SOURCE, 0, copy, &message, MPI_STATUS_IGNORE);
    MPI_Mrecv(&in[0], 1, MPI_INT, &message, MPI_STATUS_IGNORE);
    MPI_Mprobe(MPI_ANY_SOURCE, 0, WORLD, &message, MPI_STATUS_IGNORE);
    MPI_Imrecv(&in[1], 1, MPI_INT, &message, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    MPI_Buffer_detach(&detached, &bytes);
    MPI_Comm_free(&copy);
    EXPECT(in[0] == previous && in[1] == previous);
}

static void since_mpi_4(void) {
#if MPI_VERSION >= 4
    MPI_Allreduce_init(&size, &in[0], 1, MPI_INT, MPI_MAX, WORLD, MPI_INFO_NULL, &requests[0]);
    MPI_Start(&requests[0]);
    MPI_Irecv_c(&in[1], 1, MPI_INT, previous, 0, WORLD, &requests[1]);
    MPI_Send_c(&rank, 1, MPI_INT, next, 0, WORLD);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    MPI_Request_free(&requests[0]);
    EXPECT(in[0] == size && in[1] == previous);
#endif
}

/* Types of different builds with one signature, a short message, and untyped data. */
static void same_signatures(void) {
    MPI_Datatype pair, two_pairs, words;
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 4},
                           (MPI_Datatype[]){MPI_INT, MPI_FLOAT}, &pair);
    MPI_Type_create_struct(3, (int[]){1, 1, 1}, (MPI_Aint[]){0, 8, 12},
                           (MPI_Datatype[]){pair, MPI_INT32_T, MPI_FLOAT}, &two_pairs);
    MPI_Type_contiguous(2, MPI_INT, &words);
    MPI_Datatype *all[] = {&pair, &two_pairs, &words};
    for (int i = 0; i < 3; i++) MPI_Type_commit(all[i]);
    struct { int count; MPI_Datatype type; } sides[][2] = {
        {{3, pair}, {9, two_pairs}}, {{1, MPI_INT}, {1, pair}}, {{1, words}, {5, MPI_INT}},
        {{0, MPI_DOUBLE}, {1, MPI_INT}}, {{2, MPI_INT}, {8, MPI_BYTE}}};
    for (int i = 0; i < 5; i++)
        MPI_Sendrecv(out, sides[i][0].count, sides[i][0].type, next, 0, in, sides[i][1].count,
                     sides[i][1].type, previous, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Bcast(in, rank ? 2 : 4, rank ? two_pairs : pair, 0, WORLD);
    MPI_Gather(rank ? out : MPI_IN_PLACE, rank ? 2 : 7, MPI_INT, in, rank ? 9 : 1, words, 0, WORLD);
    int counts[size], places[size];
    for (int i = 0; i < size; i++) counts[i] = i + 1, places[i] = i * 2 * size;
    MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, in, counts, places, MPI_INT, WORLD);
    MPI_Scatterv(out, counts, places, words, rank ? in : MPI_IN_PLACE, 2 * rank + 2, MPI_INT, 0,
                 WORLD);
    for (int i = 0; i < size; i++) counts[i] = i + rank;
    MPI_Alltoallv(MPI_IN_PLACE, NULL, NULL, MPI_INT, in, counts, places, MPI_INT, WORLD);
    for (int i = 0; i < 3; i++) MPI_Type_free(all[i]);
}

/* The handles trade places, and the receiver polls, so the order of its receives is no deadlock. */
static void swapped_and_polled(void) {
    MPI_Request first, second;
    MPI_Isend(&out[0], 1, MPI_INT, next, 0, WORLD, &first);
    MPI_Isend(&out[1], 1, MPI_INT, next, 1, WORLD, &second);
    MPI_Request spare = first;
    first = second, second = spare;
    for (int tag = 0; tag < 2; tag++)
        MPI_Recv(in, 1, MPI_INT, previous, tag, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&second, MPI_STATUS_IGNORE);
    out[0]++;
    MPI_Wait(&first, MPI_STATUS_IGNORE);

    for (int tag = 0; rank == 0 && tag < 2; tag++) MPI_Send(out, 1, MPI_INT, 1, tag, WORLD);
    if (rank == 1) usleep(100000);
    for (int left = 2, tag = 1, found; rank == 1 && left; tag = !tag) {
        MPI_Iprobe(0, tag, WORLD, &found, MPI_STATUS_IGNORE);
        if (found) MPI_Recv(in, 1, MPI_INT, 0, tag, WORLD, MPI_STATUS_IGNORE), left--;
    }
    MPI_Barrier(WORLD);
}

/* Calls on the same bytes that are atomic, only read, or have a flush between them. */
static void one_sided(void) {
    MPI_Win window;
    int *shared;
    MPI_Win_allocate(8, 4, MPI_INFO_NULL, WORLD, &shared, &window);
    MPI_Win_fence(MPI_MODE_NOPRECEDE, window);
    MPI_Accumulate(&rank, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_SUM, window);
    MPI_Get(in, 1, MPI_INT, 0, 1, 1, MPI_INT, window);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, next, 0, window);
    for (out[0] = 0; out[0] < 2; out[0]++) {
        MPI_Put(out, 1, MPI_INT, next, 1, 1, MPI_INT, window);
        MPI_Win_flush(next, window);
    }
    MPI_Win_unlock(next, window);
    MPI_Win_free(&window);
}

/* The shim is preloaded into it too. */
static void child_process(void) { EXPECT(system("true") == 0); }

static void idioms(void) {
    swapped_and_polled();
    same_signatures();
    one_sided();
    high_and_steady();
    copied_handles();
    every_completion();
    other_endings();
    interleaved();
    communicators();
    files_and_windows();
    buffered_and_matched();
    since_mpi_4();
    child_process();
}

/* Rank 1 waits for rank 0, which computes. The others wait for a send that MPI has buffered. */
static void slow_rank(void) {
    if (rank == 0) {
        sleep(SECONDS);
        MPI_Send(out, 1, MPI_INT, 1, 0, WORLD);
    } else if (rank == 1) {
        MPI_Isend(out, 1, MPI_INT, 2, 1, WORLD, &requests[0]);
        MPI_Irecv(in, 1, MPI_INT, 0, 0, WORLD, &requests[1]);
        MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
        MPI_Send(out, 1, MPI_INT, 2, 2, WORLD);
    } else if (rank == 2) {
        for (int tag = 2; tag; tag--) MPI_Recv(in, 1, MPI_INT, 1, tag, WORLD, MPI_STATUS_IGNORE);
    }
}

/* On a slow link, each rank is in a receive from the other for many seconds. */
static void slow_link(void) {
    int *data = calloc(2 * LONG_MESSAGE, sizeof(int));
    MPI_Isend(data, LONG_MESSAGE, MPI_INT, next, 0, WORLD, &requests[0]);
    MPI_Request_free(&requests[0]);
    MPI_Recv(data + LONG_MESSAGE, LONG_MESSAGE, MPI_INT, previous, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
}

/* The count rises while the requests are set up, and is steady while they are used. */
static void set_up_then_steady(void) {
    for (int i = 0; i < 2 * MANY; i++) {
        MPI_Send_init(&rank, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &requests[i]);
        MPI_Barrier(MPI_COMM_SELF);
    }
    for (int step = 0; step < 4 * MANY; step++) {
        MPI_Start(&requests[step % MANY]);
        MPI_Wait(&requests[step % MANY], MPI_STATUS_IGNORE);
    }
    for (int i = 0; i < 2 * MANY; i++) MPI_Request_free(&requests[i]);
}

/* The same, in a program that only makes blocking calls from then on. */
static void set_up_then_blocking(void) {
    static MPI_Datatype types[2 * MANY];
    for (int i = 0; i < 2 * MANY; i++) {
        MPI_Type_contiguous(2, MPI_INT, &types[i]);
        MPI_Barrier(MPI_COMM_SELF);
    }
    for (int step = 0; step < 4 * MANY; step++) MPI_Barrier(MPI_COMM_SELF);
    for (int i = 0; i < 2 * MANY; i++) MPI_Type_free(&types[i]);
}

/* Optimised, so that the last call returns straight to MPI. */
__attribute__((optimize("O2")))
static int compute_then_send(MPI_Comm comm, int key, void *value, void *extra) {
    sleep(SECONDS);
    MPI_Issend(&rank, 1, MPI_INT, 0, 0, WORLD, &requests[0]);
    return MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
}

/* Rank 0 waits for what rank 1 sends from a callback of MPI_Finalize. */
static void farewell(void) {
    int key;
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, compute_then_send, &key, NULL);
    if (rank == 0) MPI_Recv(in, 1, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);
    if (rank == 1) MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
}

static void *exchange_then_release(void *thread) {
    int tag = (int)(long)thread, got;
    MPI_Request own[2];
    for (int i = 0; i < 200; i++) {
        MPI_Irecv(&got, 1, MPI_INT, previous, tag, WORLD, &own[0]);
        MPI_Isend(&rank, 1, MPI_INT, next, tag, WORLD, &own[1]);
        MPI_Waitall(2, own, MPI_STATUSES_IGNORE);
    }
    sleep(SECONDS);
    MPI_Send(&rank, 1, MPI_INT, next, THREADS + tag, WORLD);
    return NULL;
}

/* The main threads form a cycle, which other threads break in the end. */
static void threads(void) {
    pthread_t workers[THREADS];
    for (long i = 0; i < THREADS; i++)
        pthread_create(&workers[i], NULL, exchange_then_release, (void *)i);
    sleep(1);
    for (int i = 0; i < THREADS; i++)
        MPI_Recv(in, 1, MPI_INT, previous, THREADS + i, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < THREADS; i++) pthread_join(workers[i], NULL);
}

int main(int argc, char **argv) {
    int threaded = strcmp(argv[1], "threads") == 0, level;
    MPI_Init_thread(&argc, &argv, threaded ? MPI_THREAD_MULTIPLE : MPI_THREAD_FUNNELED, &level);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    next = (rank + 1) % size;
    previous = (rank + size - 1) % size;
    if (threaded) threads();
    if (strcmp(argv[1], "idioms") == 0) idioms();
    if (strcmp(argv[1], "slow_rank") == 0) slow_rank();
    if (strcmp(argv[1], "slow_link") == 0) slow_link();
    if (strcmp(argv[1], "set_up") == 0) set_up_then_steady();
    if (strcmp(argv[1], "blocking") == 0) set_up_then_blocking();
    if (strcmp(argv[1], "farewell") == 0) farewell();
    return MPI_Finalize();
}
