/* The line of a Python program that has called MPI through mpi4py. */
#pragma once
#include <stdbool.h>

struct python_frame {
    void *code; /* null where no Python code runs */
    int line;
    bool entered;
    int lock_state;
};

struct python_names {
    const char *file, *function;
};

/* Whether that library is mpi4py, in an interpreter that can be asked. */
bool python_owns(const char *library);

/* Takes the interpreter's lock, which mpi4py gives up around most calls, until python_leave. */
struct python_frame python_enter(void);
void python_leave(struct python_frame frame);

/* Also keeps the code for good, so that no other gets its address. */
struct python_names python_names(struct python_frame frame);
