/* 1.2 s that the ranks share and 0.4 s that rank 0 does alone. It sleeps, so it scales on any
   machine. "crash N" and "hang N" make it do so with N ranks. */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **arguments) {
    int rank, size;
    char deck[80] = "";
    MPI_Init(&count, &arguments);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (int i = 1; i + 1 < count; i += 2) {
        if (rank != 0 || atoi(arguments[i + 1]) != size) continue;
        if (!strcmp(arguments[i], "crash")) raise(SIGKILL);
        fclose(fopen("hangs", "w"));
        pause();
    }
    usleep(1200000 / size);
    if (rank == 0) {
        usleep(400000);
        printf("%d ranks read %s\n", size, scanf("%79s", deck) == 1 ? deck : "nothing");
    }
    MPI_Bcast(deck, 80, MPI_CHAR, 0, MPI_COMM_WORLD); /* @serial */
    MPI_Finalize();
}
