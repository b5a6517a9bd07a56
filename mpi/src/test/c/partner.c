/* Rank 1 of a job whose rank 0 is the Java program Partner. */
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
    double values[3], mine = 0.5, sum;
    int count;
    MPI_Status status;
    MPI_Init(&argc, &argv);
    MPI_Recv(values, 3, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &status);
    MPI_Get_count(&status, MPI_DOUBLE, &count);
    int answer[] = {count, status.MPI_TAG, (int)(values[0] * values[1])};
    MPI_Send(answer, 3, MPI_INT, 0, 0, MPI_COMM_WORLD);
    MPI_Allreduce(&mine, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    static double many[5000] = {[4999] = 2};
    MPI_Allreduce(MPI_IN_PLACE, many, 5000, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    MPI_Bcast(answer, 2, MPI_INT, 0, MPI_COMM_WORLD);
    printf("C has the sum %.2f and %d from Java\n", sum, answer[0] + answer[1]);
    return MPI_Finalize();
}
