/*
 * A correct program. Rank 0 alone calls MPI from functions whose names are as long as those of C++
 * templates: 8, 16 and so on up to 32,768 letters, which would fill a record's text to its end.
 */
#include <mpi.h>

#define TWICE(text) text text
#define FUNCTION(name, symbol)                                                                     \
    void name(void) __asm__(symbol);                                                               \
    __attribute__((noinline)) void name(void) {                                                    \
        MPI_Send(0, 0, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD);                                 \
        calls++;                                                                                   \
    }
#define TWO(name, symbol) FUNCTION(name##0, symbol) FUNCTION(name##1, TWICE(symbol))
#define FOUR(name, symbol) TWO(name##0, symbol) TWO(name##1, TWICE(TWICE(symbol)))
#define BY_16(text) TWICE(TWICE(TWICE(TWICE(text))))
#define CALL_FOUR(name) name##11(), name##10(), name##01(), name##00()

static volatile int calls;

FUNCTION(shortest, "abcdefgh")
FOUR(low, BY_16("x"))
FOUR(middle, BY_16(BY_16("x")))
FOUR(high, BY_16(BY_16(BY_16("x"))))

int main(int argc, char **argv) {
    int rank;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 0) CALL_FOUR(high), CALL_FOUR(middle), CALL_FOUR(low), shortest();
    MPI_Allreduce(MPI_IN_PLACE, &rank, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    MPI_Reduce_scatter_block(MPI_IN_PLACE, &rank, 0, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    return MPI_Finalize();
}
