/* misuse CASE: calls of two ranks that do not fit. Tests find the lines by their marks. */
#include <mpi.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
#define IGNORE MPI_STATUS_IGNORE
static int rank, other, in[100], out[100];
static MPI_Request request;

static MPI_Datatype pair_of(MPI_Datatype first, MPI_Datatype second) {
    MPI_Datatype pair;
    MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 4}, (MPI_Datatype[]){first, second},
                           &pair);
    MPI_Type_commit(&pair);
    return pair;
}

/* The rings no longer hold these when the job ends. */
static void early(void) {
    if (rank == 0) MPI_Send(out, 2, MPI_INT, 1, 1, WORLD); /* @early_send */
    else MPI_Recv(in, 1, MPI_DOUBLE, 0, 1, WORLD, IGNORE); /* @early_receive */
    MPI_Gatherv(out, 1, MPI_INT, in, (int[]){1, 2}, (int[]){0, 1}, MPI_INT, 0, /* @gatherv */
                WORLD);
    for (int i = 0; i < 600; i++) MPI_Barrier(MPI_COMM_SELF);
}

static void types(void) {
    MPI_Datatype pair = rank ? pair_of(MPI_INT, MPI_FLOAT) : pair_of(MPI_FLOAT, MPI_INT);
    if (rank == 0) MPI_Send(out, 3, pair, 1, 2, WORLD); /* @struct_send */
    else MPI_Recv(in, 5, pair, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, IGNORE); /* @struct_receive */
    MPI_Type_free(&pair);
    MPI_Allreduce(out, in, 1, MPI_INT, rank ? MPI_MAX : MPI_SUM, WORLD); /* @operator */
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Allreduce(out, in, 1, MPI_FLOAT, MPI_BXOR, WORLD); /* @undefined */
    MPI_Bcast(out, 1, rank ? MPI_FLOAT : MPI_INT, 0, WORLD); /* @bcast */
}

static void buffers(void) {
    MPI_Datatype column, folded;
    MPI_Type_vector(10, 1, 10, MPI_INT, &column);
    MPI_Type_create_hvector(2, 1, 2, MPI_INT, &folded);
    MPI_Type_commit(&column);
    MPI_Type_commit(&folded);
    MPI_Issend(out, 1, column, other, 3, WORLD, &request); /* @changed */
    out[90]++;
    MPI_Recv(in, 10, MPI_INT, other, 3, WORLD, IGNORE);
    MPI_Wait(&request, IGNORE);

    MPI_Iallreduce(out, in, 4, MPI_INT, MPI_MAX, WORLD, &request); /* @contribution */
    out[3]++;
    MPI_Wait(&request, IGNORE);

    MPI_Irecv(in, 1, column, other, 4, WORLD, &request); /* @column */
    MPI_Sendrecv(out, 2, MPI_INT, other, 5, in + 49, 2, MPI_INT, other, 5, WORLD, /* @row */
                 IGNORE);
    MPI_Send(out, 10, MPI_INT, other, 4, WORLD);
    MPI_Wait(&request, IGNORE);
    MPI_Sendrecv(out, 2, MPI_INT, other, 6, in, 1, folded, other, 6, WORLD, IGNORE); /* @folded */
    MPI_Type_free(&column);
    MPI_Type_free(&folded);
}

static void windows(void) {
    MPI_Win window;
    int *memory;
    MPI_Win_allocate(400, rank ? 4 : 1, MPI_INFO_NULL, WORLD, &memory, &window);
    MPI_Win_fence(0, window);
    MPI_Put(out, 2, MPI_INT, 1, rank, 2, MPI_INT, window); /* @conflict */
    out[0]++;
    MPI_Win_fence(0, window);
    MPI_Get(in, 1, MPI_FLOAT, other, 0, 1, MPI_INT, window); /* @get */
    MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    MPI_Win_free(&window);
}

static void leftovers(void) {
    MPI_Group group;
    for (int i = 0; i < 40; i++) MPI_Comm_group(WORLD, &group); /* @group */
    if (rank == 0) MPI_Send(out, 1, MPI_INT, 1, 7, WORLD); /* @unreceived */
    MPI_Barrier(WORLD);
    MPI_Irecv(in, 1, MPI_INT, other, 8, WORLD, &request); /* @abandoned */
    MPI_Request_free(&request);
}

static void survivable(void) {
    types();
    buffers();
    windows();
    leftovers();
}

static void unsafe(void) {
    early();
    MPI_Send(out, 1, MPI_INT, other, 0, WORLD); /* @unsafe */
    MPI_Recv(in, 1, MPI_INT, other, 0, WORLD, IGNORE); /* @unsafe_receive */
}

static void truncated(void) {
    if (rank == 0) MPI_Send(out, 4, MPI_INT, 1, 0, WORLD); /* @long */
    else MPI_Recv(in, 3, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, IGNORE); /* @short */
    MPI_Barrier(WORLD);
}

static void bad_rank(void) {
    if (rank == 0) MPI_Send(out, 1, MPI_INT, 2, 0, WORLD); /* @bad_rank */
    MPI_Barrier(WORLD);
}

/* MPI is told to go on, so that one job shows them all. */
static void epochs(void) {
    MPI_Win window;
    MPI_Win_create(in, 40, rank ? 4 : 1, MPI_INFO_NULL, WORLD, &window); /* @window */
    MPI_Win_set_errhandler(window, MPI_ERRORS_RETURN);
    MPI_Put(out, 1, MPI_INT, other, 0, 1, MPI_INT, window); /* @no_epoch */
    MPI_Win_fence(0, window);
    if (rank == 0) MPI_Put(out, 2, MPI_INT, 1, 9, 2, MPI_INT, window); /* @beyond */
    MPI_Win_fence(MPI_MODE_NOPRECEDE, window); /* @no_precede */
    MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    MPI_Win_free(&window);
}

static void *idle(void *unused) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static pthread_cond_t work = PTHREAD_COND_INITIALIZER;
    for (pthread_mutex_lock(&lock);;) pthread_cond_wait(&work, &lock);
}

/* With MPI_THREAD_MULTIPLE and an idle thread, as mpi4py and NumPy have. */
static void fence(void) {
    pthread_t pool;
    MPI_Win window;
    pthread_create(&pool, NULL, idle, NULL);
    MPI_Win_create(in, 40, 4, MPI_INFO_NULL, WORLD, &window);
    if (rank == 0) MPI_Win_fence(0, window); /* @fence */
    else MPI_Recv(in, 1, MPI_INT, 0, 0, WORLD, IGNORE);
}

static void polling(void) {
    MPI_Irecv(in, 1, MPI_INT, other, 0, WORLD, &request);
    for (int done = 0; !done; usleep(1000)) MPI_Test(&request, &done, IGNORE); /* @polling */
}

#define CASE(name) if (strcmp(argv[1], #name) == 0) name()

int main(int argc, char **argv) {
    MPI_Init_thread(&argc, &argv,
                    strcmp(argv[1], "fence") ? MPI_THREAD_SINGLE : MPI_THREAD_MULTIPLE, &rank);
    MPI_Comm_rank(WORLD, &rank);
    other = 1 - rank;
    CASE(survivable);
    CASE(unsafe);
    CASE(truncated);
    CASE(bad_rank);
    CASE(epochs);
    CASE(fence);
    CASE(polling);
    return MPI_Finalize();
}
