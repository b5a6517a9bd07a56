/* A rank's record. RecordLayout.java describes it, and layout.h is generated from that. */
#pragma once
#include <stdbool.h>

#include "layout.h"

/* Keeps a function off the path that every call takes. */
#define SELDOM __attribute__((cold, noinline))

/* Keeps one out of MPI_Send and MPI_Recv, into which all else is inlined. */
#define APART __attribute__((noinline))

/* For a function in a header. The linker would else merge its copies, and then not inline them. */
#define INLINE static inline __attribute__((always_inline))

/* Null until MPI has started, and where nothing is to be recorded. */
extern struct record *record;

/* What follows it in the file. At most one of them is set. */
extern struct checks *checks;
extern struct profile *profile;

static inline uint64_t mix(uint64_t seed, uint64_t value) {
    uint64_t mixed = (seed ^ seed >> 29) * 0xbf58476d1ce4e5b9 + value + 1;
    mixed = (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15;
    return mixed ^ mixed >> 32;
}

/* An index into a table of 2 to the power of `bits`. */
static inline unsigned bucket(uint64_t key, unsigned bits) {
    return (unsigned)(key * 0x9e3779b97f4a7c15 >> (64 - bits));
}

/* Creates the file for the job that WEFT_CHECK or WEFT_PROFILE names, if all goes well. */
void record_create(int rank, int size, bool threads);

/* Guard the record and all tables, if threads may call MPI at once. Never held across MPI. */
void record_lock(void);
void record_unlock(void);
