/*
 * A rank's record: a mapped file of a fixed size, which outlives the rank however that ends.
 * dev.weft.mpi.check.RecordLayout describes the same bytes for Java.
 */
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define RECORD_MAGIC 0x316b686374666577 /* "weftchk1" */

/* Keeps a function off the path that every call takes. */
#define SELDOM __attribute__((cold, noinline))

enum { SITES = 2048, ENTRIES = 65536, RECENT = 256, TEXT = 65536, WINDOWS = 16, LANES = 31 };

/* As a peer or a tag: a wildcard. As a root: none. */
enum { ANY = -1 };

enum phase { RUNNING, FINALIZING, FINALIZED, ABORTED };

/* What would let the rank leave its call: all the AWAITED entries, any of them, or who knows. */
enum stance { OUTSIDE, INSIDE, NEEDS_ALL, NEEDS_ANY, POLLING };

enum rank_flag {
    EXITED = 1,        /* it called exit, and so was not killed */
    UNPREDICTABLE = 2, /* it may send or receive in ways that its entries do not show */
    OVERFLOWED = 4,    /* a table was full */
    JAVA = 8,          /* the Java library wrote it */
};

struct header {
    uint64_t magic;
    uint64_t epoch; /* changes before anything else does */
    uint64_t collectives;
    int32_t pid, rank, size;
    uint32_t flags, phase, stance;
    uint32_t site; /* of the present call, or else of the last */
    uint32_t sites, entries, text, windows; /* how many of each were ever used */
    uint32_t unused[15];
};

/* One MPI function, as called from one place. Site 0 stands for an unknown one. */
struct site {
    uint64_t address; /* in its file */
    uint64_t balance; /* of a collective: over all ranks, a function's add up to 0 if they agree */
    uint32_t call, file, function; /* where their names start in the text */
    uint32_t holds;                /* REQUEST, COMMUNICATOR or DATATYPE, if it makes one */
    uint32_t open, lowest;
    uint32_t overlaps, overlapped_site;
    uint32_t floors[WINDOWS]; /* the lowest `open` in each stretch of the run */
};

enum entry_flag {
    REQUEST = 1,
    COMMUNICATOR = 2,
    DATATYPE = 4,
    HELD = REQUEST | COMMUNICATOR | DATATYPE, /* all else lasts only as long as one call */
    SEND = 8,
    RECEIVE = 16,
    COLLECTIVE = 32,
    AWAITED = 64,
    POLLED = 128,
    PEEK = 256,   /* a probe: it leaves the message where it is */
    UNSURE = 512, /* it may complete without its peer */
    PERSISTENT = 1024,
    IDLE = 2048, /* persistent, and not started */
};

/* A handle that the program holds, or what a blocking call waits for. Free if it has no flags. */
struct entry {
    uint64_t comm; /* the same on all its members; 0 for a communicator that is not followed */
    uint32_t turn; /* a collective's number on its communicator; of a communicator, the last one */
    int32_t peer;  /* a rank of the world; of a communicator, its size */
    int32_t tag;   /* of a communicator, this rank in it */
    uint16_t site, flags;
};

struct collective {
    uint64_t comm;
    uint32_t turn;
    int32_t root;
    uint32_t site, unused;
};

/* Messages to and from one peer, by a hash of communicator and tag. The counts wrap. */
struct traffic {
    uint16_t sent[LANES + 1], received[LANES + 1];
};

struct record {
    struct header header;
    struct collective recent[RECENT];
    char text[TEXT];
    struct site sites[SITES];
    struct entry entries[ENTRIES];
    struct traffic peers[];
};

_Static_assert(sizeof(struct header) == 128 && sizeof(struct site) == 112 &&
                   sizeof(struct entry) == 24 && sizeof(struct collective) == 24,
               "RecordLayout.java states these sizes");

/* Null until MPI has started, and where nothing is to be recorded. */
extern struct record *record;

static inline uint64_t mix(uint64_t seed, uint64_t value) {
    uint64_t mixed = (seed ^ seed >> 29) * 0xbf58476d1ce4e5b9 + value + 1;
    mixed = (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15;
    return mixed ^ mixed >> 32;
}

/* An index into a table of 2 to the power of `bits`. */
static inline unsigned bucket(uint64_t key, unsigned bits) {
    return (unsigned)(key * 0x9e3779b97f4a7c15 >> (64 - bits));
}

static inline unsigned lane(const struct entry *message, int tag) {
    return ((uint32_t)message->comm / 2 + (uint32_t)tag) % LANES;
}

/* Creates the file for the job that WEFT_CHECK names, and sets `record` if all went well. */
void record_create(int rank, int size, bool threads);

/* Guard the record and the ledger, if threads may call MPI at once. Never held across MPI. */
void record_lock(void);
void record_unlock(void);

/* Count a site's handles. */
void record_opened(unsigned site, unsigned kind);
void record_closed(unsigned site);

/* Starting a persistent request begins a step, as making a handle does. */
void record_restarted(void);

/* Notes that the rank has waited for something. With a handle made before, that is one step. */
void record_step(void);

/* Gives a collective the next turn on its communicator. */
void record_collective(struct entry *comm, unsigned site, unsigned function, int root);
