/*
 * What the shim knows of datatypes and operators. It never asks MPI about a handle that it has not
 * seen made, since a bad one would be a fatal error that the program did not cause.
 */
#pragma once
#include "call.h"

/* Addresses, or offsets, from `start` up to `end`. */
struct span {
    intptr_t start, end;
};

/* Bytes of one basic type. */
struct run {
    enum basic basic;
    int64_t bytes;
};

struct datatype {
    int users; /* its handle and pending operations; predefined ones never reach 0 */
    unsigned site;
    bool committed, overlaps_itself;
    int64_t size;
    struct bounds bounds;

    /* The signature. A mixed one repeats its runs, which make `period` bytes. */
    enum basic basic;
    int run_count;
    struct run *runs;
    int64_t period;
    struct payload latest;

    /* The type map, ascending. Of a very long one, only a part. */
    int block_count;
    struct span *blocks;
};

/* The data of a call. */
struct region {
    word buffer;
    int64_t count;
    struct datatype *type; /* null if it is not known */
};

/* datatypes.c */
void datatypes_start(void);
struct datatype *datatype_of(word handle);
enum reduction reduction_of(word handle);
APART void derive_datatype(struct call *call);
APART void commit_datatype(struct call *call);
void datatype_drop(struct datatype *type);

INLINE struct region region_in(const struct call *call, enum role buffer, enum role count,
                               enum role type) {
    return (struct region){argument(call, buffer), has(call, count) ? count_in(call, count) : 1,
                           datatype_of(handle_of(call, type))};
}

/* signatures.c */
enum basic representation(enum basic basic);
void derive_signature(struct datatype *type, const struct call *call);

/* Of the first bytes of an endless row of such elements. */
struct payload payload_of_bytes(struct datatype *type, int64_t bytes);

INLINE struct payload payload_of(struct datatype *type, int64_t count) {
    if (!count) return (struct payload){.basic = BASIC_UNTYPED};
    if (!type || count < 0) return (struct payload){.basic = BASIC_UNKNOWN};
    return payload_of_bytes(type, (int64_t)((uint64_t)count * (uint64_t)type->size));
}

INLINE bool is_typed(struct payload payload) {
    return payload.basic != BASIC_UNKNOWN && representation(payload.basic) != BASIC_UNTYPED;
}

/* The same for payloads of one length that match. */
INLINE uint64_t signature_of(struct payload payload) {
    return (uint64_t)representation(payload.basic) << 32 | payload.hash;
}

/* typemaps.c */
void derive_typemap(struct datatype *type, const struct call *call);

/* Whether its elements follow each other with no gap. */
bool is_dense(const struct datatype *type);

/* From the first byte to the last; empty if the type is not known. */
struct span region_bounds(struct region region);

/* Gives the region's pieces in turn, from `*index` = 0, and then an empty one. */
struct span region_next(struct region region, int64_t *index);
