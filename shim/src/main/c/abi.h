/* The MPI library in this process. No mpi.h is needed: what differs is learnt when MPI starts. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* Any argument. On 64-bit Linux, an int, a handle and a pointer each travel in one word. */
typedef uintptr_t word;

struct abi {
    unsigned handle_bytes;
    word world, self, null_comm, null_request, ignored_status, in_place;
    int any_source, any_tag;
    unsigned status_bytes, source_offset; /* the tag follows the source */
    int thread_multiple;
    int cartesian, graph; /* kinds of topology */
    word null_type, null_op, null_window, empty_group, byte;
    int no_rank, tag_limit_key, c_order;
    int no_precede, no_succeed; /* assertions of a fence */
};

extern struct abi abi;

/* The definition of a function that the caller would get without the shim, or null. */
void *abi_next(const char *name, const void *caller);

/* Fills `abi`, once MPI has started. False for a library that is no real MPI. */
bool abi_learn(const void *caller);

/* A predefined handle, as each ABI has it. */
struct predefined {
    const char *open_mpi;
    uint32_t mpich, standard;
};

/* 0 if this MPI has none. */
word abi_predefined(struct predefined handle);

/* Whether that code is part of MPI's implementation. */
bool abi_is_mpi(const void *base, const char *file);

/* Has MPI_Finalize call the function once the program's own callbacks have run. */
void abi_after_callbacks(void (*function)(void));

static inline word handle_in(word argument) {
    return abi.handle_bytes == 4 ? (uint32_t)argument : argument;
}

static inline word handle_at(word array, int index) {
    return abi.handle_bytes == 4 ? ((const uint32_t *)array)[index] : ((const word *)array)[index];
}

int abi_rank(word comm);
int abi_size(word comm);
bool abi_has_threads(void);
bool abi_was_spawned(void);

bool abi_is_inter(word comm);
int64_t abi_type_size(word type);

/* How many ranks a neighbourhood collective sends to. */
int abi_neighbours(word comm);

/* The world's rank of a peer on that communicator; negative if it is of another world. */
int abi_world_rank(word comm, int peer);

/* The world's rank of each member, to be freed; null if there is no memory. */
int *abi_members(word comm, int size);

int abi_tag_limit(void);

/* The bytes that a receive got; negative if they do not fit an int. */
int abi_received(word status);

/* The distance between two elements, and the first byte and the end of one. */
struct bounds {
    intptr_t extent, start, end;
};

struct bounds abi_bounds(word type);
