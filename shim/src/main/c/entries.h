/* The record's entries, and how to find them by handle. An entry's id is its index; 0 is none. */
#pragma once
#include "datatypes.h"
#include "tally.h"

/* What only this process needs to know about an entry. */
struct detail {
    word handle;
    word variable;   /* where the program had the handle written */
    uint64_t serial; /* rises with each entry */
    struct region data; /* of a message; of a datatype, only the type */
    struct span span;   /* the bounds of that */
    uint64_t event;     /* its number in the log, from 1 */
    struct region sent; /* what a pending send or collective reads */
    uint64_t digest;    /* of that; 0 if none was taken */
    bool peeked;        /* the program may know that it is complete */
    struct window *window;
    int *members;  /* of a followed communicator: the world's rank of each */
    unsigned comm; /* of a message: its communicator's id */
};

extern struct detail details[ENTRIES];

/* The serial at the last time that several entries fitted a handle. */
extern uint64_t last_guess;

/* The serial at the last time that a request was released while another had the same handle. */
extern uint64_t last_twin;

/* Gives 0, and notes that in the record, if there is no room. */
unsigned entry_add(struct entry entry);
void entry_remove(unsigned id);

/* Makes the entry findable by the handle and the variable in its detail, or no longer. */
void entry_index(unsigned id);
void entry_unindex(unsigned id);

/*
 * Most MPIs give one and the same handle to all sends that are complete at once. Among such, this
 * is the newest that was written to this variable, or else the newest.
 */
unsigned entry_find(unsigned kind, word handle, word variable);

/* Call it for a request that is no longer indexed. */
void entry_note_twins(unsigned id);

/* The communicator, window or file with that handle, if it is followed. */
unsigned entry_followed(unsigned kind, word handle);

/* Keeps the data's type for as long as the entry has it. */
void entry_hold(unsigned id, struct region data);

/* The same for data that must not change until the request is complete, and takes their digest. */
void entry_hold_sent(unsigned id, struct region data);
