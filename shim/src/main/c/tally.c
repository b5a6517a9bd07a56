#include "tally.h"

static bool opened_in_this_step;

void tally_opened(unsigned site, unsigned kind) {
    record->sites[site].holds = kind;
    record->sites[site].open++;
    opened_in_this_step = true;
}

void tally_restarted(void) { opened_in_this_step = true; }

void tally_closed(unsigned site) {
    struct site *at = &record->sites[site];
    if (--at->open < at->lowest) at->lowest = at->open;
}

static uint64_t steps, steps_per_window = 1;

/* When the windows are used up, each two become one, so that they always span the whole run. */
SELDOM static void end_window(void) {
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

void tally_step(void) {
    if (++steps == steps_per_window) end_window();
    opened_in_this_step = false;
}

void tally_completion(void) {
    if (opened_in_this_step) tally_step();
}

void tally_collective(struct collective collective) {
    checks->recent[record->header.collectives % RECENT] = collective;
    /* The rank may be killed at any point. */
    __atomic_store_n(&record->header.collectives, record->header.collectives + 1, __ATOMIC_RELEASE);
}
