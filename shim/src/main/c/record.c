#include "record.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct record *record;
static bool shared_by_threads, locked;

/* The space is reserved, or a full file system would end the program with SIGBUS. */
static struct record *map_in(const char *folder, const char *job, size_t bytes) {
    char host[HOST_NAME_MAX + 1] = "", path[PATH_MAX];
    gethostname(host, sizeof host - 1);
    snprintf(path, sizeof path, "%s/weft-check.%s.%s+XXXXXX", folder, job, host);
    int file = mkostemp(path, O_CLOEXEC);
    if (file < 0) return NULL;
    /* The kernel drops this lock when the rank ends, which is how the reader learns of that. */
    struct flock life = {.l_type = F_WRLCK};
    if (fcntl(file, F_SETLK, &life) == 0 && posix_fallocate(file, 0, (off_t)bytes) == 0) {
        void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (memory != MAP_FAILED) return memory;
    }
    unlink(path);
    close(file);
    return NULL;
}

void record_create(int rank, int size, bool threads) {
    const char *job = getenv("WEFT_CHECK");
    if (!job) return;
    size_t bytes = sizeof(struct record) + (size_t)size * sizeof(struct traffic);
    struct record *created = map_in("/dev/shm", job, bytes);
    if (!created) created = map_in("/tmp", job, bytes);
    if (!created) return;
    shared_by_threads = threads;
    created->header = (struct header){.pid = getpid(), .rank = rank, .size = size,
                                      .flags = threads ? UNPREDICTABLE : 0,
                                      .sites = 1, .entries = 1, .text = 1};
    __atomic_store_n(&created->header.magic, RECORD_MAGIC, __ATOMIC_RELEASE);
    record = created;
}

/* A forked child shares the mapping, but is not the rank. */
__attribute__((destructor)) static void note_exit(void) {
    if (record && record->header.pid == getpid()) record->header.flags |= EXITED;
}

void record_lock(void) {
    while (shared_by_threads && __atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) sched_yield();
}

void record_unlock(void) {
    if (shared_by_threads) __atomic_clear(&locked, __ATOMIC_RELEASE);
}

static bool opened_in_this_step;

void record_opened(unsigned site, unsigned kind) {
    record->sites[site].holds = kind;
    record->sites[site].open++;
    opened_in_this_step = true;
}

void record_restarted(void) { opened_in_this_step = true; }

void record_closed(unsigned site) {
    struct site *at = &record->sites[site];
    if (--at->open < at->lowest) at->lowest = at->open;
}

static uint64_t steps, steps_per_window = 1;

/* When the windows are used up, each two become one, so that they always span the whole run. */
SELDOM static void close_window(void) {
    steps = 0;
    unsigned window = record->header.windows;
    bool full = window + 1 == WINDOWS;
    for (struct site *at = record->sites; at < record->sites + record->header.sites; at++) {
        at->floors[window] = at->lowest;
        at->lowest = at->open;
        for (unsigned i = 0; full && i < WINDOWS; i += 2)
            at->floors[i / 2] = at->floors[i + (at->floors[i + 1] < at->floors[i])];
    }
    record->header.windows = full ? WINDOWS / 2 : window + 1;
    if (full) steps_per_window *= 2;
}

void record_step(void) {
    if (opened_in_this_step && ++steps == steps_per_window) close_window();
    opened_in_this_step = false;
}

void record_collective(struct entry *comm, unsigned site, unsigned function, int root) {
    uint32_t turn = ++comm->turn;
    record->recent[record->header.collectives % RECENT] =
        (struct collective){.comm = comm->comm, .turn = turn, .root = root, .site = site};
    /* The rank may be killed at any point. */
    __atomic_store_n(&record->header.collectives, record->header.collectives + 1, __ATOMIC_RELEASE);
    /* The first member weighs as much as all the others together. */
    uint64_t weight = (uint64_t)(comm->tag == 0 ? comm->peer - 1 : -1);
    record->sites[site].balance +=
        weight * mix(mix(comm->comm, turn), (uint64_t)function << 32 | (uint32_t)root);
}
