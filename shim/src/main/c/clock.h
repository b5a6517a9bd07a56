/* The cheapest clock that runs evenly and agrees between cores. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

extern bool clock_has_counter;

/* Of CLOCK_MONOTONIC. */
uint64_t clock_nanos(void);

static inline uint64_t clock_ticks(void) {
#ifdef __x86_64__
    if (clock_has_counter) return __builtin_ia32_rdtsc();
#endif
    return clock_nanos();
}

/* One moment by both clocks. Two of them give the length of a tick. */
struct moment {
    uint64_t ticks, nanos;
};

/* Before any other use. */
void clock_choose(void);

struct moment clock_moment(void);
