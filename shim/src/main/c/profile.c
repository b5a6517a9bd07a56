#include "profile.h"

#include <fcntl.h>
#include <malloc.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* What MPI_Init took of the memory that is neither a file's nor shared. */
static uint64_t taken_privately;

/* A newer glibc would turn strtoul into a symbol that an old one lacks. */
static uint64_t next_pages(char **at) {
    while (**at && *(*at)++ != ' ') {}
    uint64_t pages = 0;
    for (; **at >= '0' && **at <= '9'; ++*at) pages = 10 * pages + (uint64_t)(**at - '0');
    return pages * (uint64_t)sysconf(_SC_PAGESIZE);
}

static struct resident resident(void) {
    char text[128] = "", *at = text;
    int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    if (file < 0) return (struct resident){0};
    if (read(file, text, sizeof text - 1) < 0) *text = 0;
    close(file);
    uint64_t all = next_pages(&at), shared = next_pages(&at);
    return (struct resident){.all = all, .anonymous = all - shared};
}

/* Cores' counters may be a little apart, and a thread may read the clock before it has the lock. */
static inline uint64_t excess(uint64_t value, uint64_t over) {
    return value > over ? value - over : 0;
}

struct baseline profile_baseline(void) {
    clock_choose();
    return (struct baseline){.moment = clock_moment(), .resident = resident()};
}

static uint64_t calibrate(struct totals *totals) {
    struct moment now = clock_moment();
    totals->nanos_per_tick =
        (double)(now.nanos - totals->origin_nanos) / (double)(now.ticks - totals->origin);
    return now.ticks;
}

void profile_start(struct baseline before) {
    struct totals *totals = &profile->totals;
    struct resident after = resident();
    totals->taken = excess(after.all, before.resident.all);
    taken_privately = excess(after.anonymous, before.resident.anonymous);
    totals->origin = before.moment.ticks;
    totals->origin_nanos = before.moment.nanos;
    totals->starting = calibrate(totals) - totals->origin;
    __atomic_store_n(&totals->changed, totals->origin + totals->starting, __ATOMIC_RELEASE);
}

/* Brings the totals up to now, and gives the time that this added. */
static inline uint64_t advance(struct totals *totals, uint64_t now) {
    uint64_t passed = excess(now, totals->changed);
    totals->changed += passed;
    if (totals->paused) return 0;
    *(totals->threads ? &totals->in_mpi : &totals->computing) += passed;
    return passed;
}

SELDOM static void pause_in(enum phase phase, bool paused) {
    record_lock();
    if (record->header.phase == RUNNING) {
        advance(&profile->totals, calibrate(&profile->totals));
        profile->totals.paused = paused;
        __atomic_store_n(&record->header.phase, phase, __ATOMIC_RELEASE);
    }
    record_unlock();
}

/* Without what malloc only keeps for later, so that a difference is what was freed in between. */
static uint64_t bytes_in_use(void) {
    malloc_trim(0);
    return resident().anonymous;
}

SELDOM static int finalize(const struct function *function, const word *arguments, void *next) {
    struct totals *totals = &profile->totals;
    pause_in(FINALIZING, true);
    uint64_t deadline = clock_nanos() + PATIENCE_MILLIS * (uint64_t)1000000;
    while (!__atomic_load_n(&totals->sampled, __ATOMIC_ACQUIRE) && clock_nanos() < deadline)
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    uint64_t held = bytes_in_use(), began = clock_ticks();
    int status = forward(next, function, arguments);
    totals->ending = excess(clock_ticks(), began);
    totals->returned = excess(excess(held, bytes_in_use()), taken_privately);
    __atomic_store_n(&record->header.phase, FINALIZED, __ATOMIC_RELEASE);
    return status;
}

static inline unsigned size_class_of(uint64_t bytes) {
    unsigned bits = bytes ? 64 - (unsigned)__builtin_clzll(bytes) : 0;
    return bits < SIZE_CLASSES ? bits : SIZE_CLASSES - 1;
}

static inline int timed(struct call *call, void *next, const void *caller) {
    struct totals *totals = &profile->totals;
    record_lock();
    if (call->function->action == FREES) forget_handle(call);
    int site = site_of(call->function->name, caller, call->latest);
    if (site == INSIDE_MPI) {
        record_unlock();
        return forward(next, call->function, call->arguments);
    }
    struct timing *timing = &profile->sites[site];
    bool counts = !totals->paused;
    uint64_t began = clock_ticks(), passed = advance(totals, began);
    if (!totals->threads) timing->computed_before += passed;
    record->header.site = (unsigned)site;
    if (++totals->threads > totals->most_threads) totals->most_threads = totals->threads;
    record_unlock();

    int status = forward(next, call->function, call->arguments);

    uint64_t ended = clock_ticks(), bytes = status == 0 ? volume_of(call) : 0;
    record_lock();
    advance(totals, ended);
    /* Where the threads that stay in MPI are, is not known. */
    if (--totals->threads && record->header.site == (unsigned)site) record->header.site = 0;
    if (status == 0 && (counts || has(call, ARG_PERSISTENT))) bytes = count_messages(call, bytes);
    if (counts) {
        struct size_class *sized = &timing->sizes[size_class_of(bytes)];
        sized->calls++;
        sized->ticks += excess(ended, began);
        sized->bytes += bytes;
    }
    record_unlock();
    return status;
}

int profile_call(struct call *call, void *next, const void *caller) {
    switch (call->number) {
    case NUMBER_Finalize: return finalize(call->function, call->arguments, next);
    case NUMBER_Abort: pause_in(ABORTED, true); break;
    case NUMBER_Pcontrol:
        /* The standard gives these two levels their meaning. */
        if (integer(call, ARG_LEVEL) == 0) pause_in(RUNNING, true);
        if (integer(call, ARG_LEVEL) == 1) pause_in(RUNNING, false);
        break;
    default: return timed(call, next, caller);
    }
    return forward(next, call->function, call->arguments);
}
