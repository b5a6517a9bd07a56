/*
 * Three files in one. A plugin leaks a request. LOADER opens it privately, as Python does its modules.
 * TOOL is a profiling library that counts MPI_Isend.
 */
#if defined LOADER
#include <dlfcn.h>

int main(int argc, char **argv) {
    int (*run)(void) = dlsym(dlopen(argv[1], RTLD_NOW | RTLD_LOCAL), "run");
    return run();
}
#elif defined TOOL
#include <mpi.h>
#include <stdio.h>

int MPI_Isend(const void *data, int count, MPI_Datatype type, int peer, int tag, MPI_Comm comm,
              MPI_Request *request) {
    puts("the tool saw MPI_Isend");
    return PMPI_Isend(data, count, type, peer, tag, comm, request);
}
#else
#include <mpi.h>

int run(void) {
    MPI_Request request;
    MPI_Init(0, 0);
    MPI_Isend(0, 0, MPI_INT, MPI_PROC_NULL, 0, MPI_COMM_WORLD, &request); /* @lost */
    return MPI_Finalize();
}
#endif
