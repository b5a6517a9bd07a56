/* What `weft profile` records of a call. */
#pragma once
#include "call.h"
#include "clock.h"

/* Bytes in memory. */
struct resident {
    uint64_t all, anonymous;
};

/* The rank just before MPI_Init. */
struct baseline {
    struct moment moment;
    struct resident resident;
};

struct baseline profile_baseline(void);

/* Once the record exists. */
void profile_start(struct baseline before);

/* Runs the function, and adds its time and its bytes. It takes the lock itself. */
int profile_call(struct call *call, void *next, const void *caller);

/* volume.c: the bytes that a call sends, or moves to or from a file or a window. Needs no lock. */
uint64_t volume_of(const struct call *call);

/*
 * pairs.c: counts the messages that a call has started, given its volume, and gives the bytes that
 * count for it: a persistent request's count when it starts. May drop the lock for a while.
 */
uint64_t count_messages(const struct call *call, uint64_t volume);

/* Before a call that frees a handle, which MPI may hand out again at once. */
void forget_handle(const struct call *call);
