/* One call of an MPI function, on its way through the shim. */
#pragma once
#include "abi.h"
#include "functions.h"
#include "record.h"
#include "sites.h"

/* Numbers of arguments that are passed on. */
enum { FEW = 8, MANY = 14 };

/* What a check does about a function. */
enum action {
    STARTS_MPI,
    ENDS_MPI,
    ABORTS,
    EXCHANGES, /* sends, receives or probes, and returns when that is done */
    POSTS,     /* the same, by a request */
    RESTARTS,
    COMPLETES,
    DISOWNS, /* after it, the buffer of a pending request may be the program's again */
    FREES,
    GATHERS, /* a collective */
    CLOSES,  /* a collective that frees its handle */
    DERIVES, /* makes a datatype */
    COMMITS,
    REACHES,      /* into a window */
    SYNCHRONIZES, /* a window */
    PASSES,
};

/* A line of functions.txt. */
struct function {
    const char *name;
    unsigned arity; /* in Fortran, which has more than C */
    enum action action;
    unsigned traits;         /* flags for its entries */
    unsigned char at[ROLES]; /* for each role, its argument's position from 1; 0 if it has none */
};

/* Apart from the call, which can stay in registers as long as MPI gets no address in it. */
struct scratch {
    uint64_t status[4];
    unsigned claimed[16];
    uint64_t event; /* of a collective, in the log */
};

struct call {
    const struct function *function;
    unsigned number; /* the function's line in the table */
    word *arguments;
    bool large;     /* its count has 64 bits */
    bool nested;    /* made by a callback or a profiling tool, within any call but MPI_Finalize */
    word variables; /* in Fortran, the program's own handles; MPI gets converted copies */
    struct latest *latest;
    unsigned site;
    enum wait_state wait_state;

    /* What a check keeps from before the function until after it. */
    unsigned entries[2];
    struct entry collective;
    unsigned *claimed;
    void *allocated_statuses;
    struct scratch *scratch;
};

INLINE bool has(const struct call *call, enum role role) { return call->function->at[role]; }

INLINE word *place(const struct call *call, enum role role) {
    return &call->arguments[call->function->at[role] - 1];
}

INLINE word argument(const struct call *call, enum role role) { return *place(call, role); }

INLINE int integer(const struct call *call, enum role role) {
    return (int)argument(call, role);
}

/* An int that the function has written. */
INLINE int result(const struct call *call, enum role role) {
    return *(const int *)argument(call, role);
}

/* Where the program keeps the handle with that index. */
INLINE word variable(const struct call *call, enum role role, int index) {
    return call->variables ? call->variables + 4 * (word)index
                           : argument(call, role) + abi.handle_bytes * (word)index;
}

/* A count, which has 64 bits in NAME_c. */
INLINE int64_t count_in(const struct call *call, enum role role) {
    return call->large ? (int64_t)argument(call, role) : integer(call, role);
}

/* An element of an array of counts. */
INLINE int64_t count_at(const struct call *call, enum role role, int64_t index) {
    word array = argument(call, role);
    return call->large ? ((const int64_t *)array)[index] : ((const int *)array)[index];
}

INLINE word handle_of(const struct call *call, enum role role) {
    return handle_in(argument(call, role));
}

/* A function ignores arguments beyond its own. `a` has room for FEW or MANY, whichever it needs. */
INLINE int forward(void *next, const struct function *function, const word *a) {
    int (*few)(word, word, word, word, word, word, word, word) = next;
    int (*many)(word, word, word, word, word, word, word, word, word, word, word, word, word,
                word) = next;
    if (function->arity <= FEW) return few(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
    return many(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12],
                a[13]);
}
