/*
 * Functions that not every MPI has. A program may look for one, by a weak reference or by dlsym, as
 * mpi4py does. It must then find the shim's only if its MPI has the function too.
 */
#pragma once
#include <stdbool.h>
#include <stddef.h>

struct optional {
    const char *name;
    void *(*resolver)(void); /* gives the shim's function, or null */
};

/* Whether an MPI is loaded and has no such function. Safe while the loader is at work. */
bool mpi_lacks(const char *name);

/*
 * Has the loader ask each one's resolver from now on. They cannot be declared so, as indirect
 * functions: at the start, libraries are bound before a preloaded one is fit to run.
 */
void offer_by_resolvers(const struct optional *functions, size_t count);
