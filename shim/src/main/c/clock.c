#include "clock.h"

#include <time.h>
#ifdef __x86_64__
#include <cpuid.h>
#endif

bool clock_has_counter;

uint64_t clock_nanos(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void clock_choose(void) {
#ifdef __x86_64__
    enum { POWER_LEAF = 0x80000007, INVARIANT_TSC = 1 << 8 };
    unsigned a, b, c, features;
    clock_has_counter = __get_cpuid(POWER_LEAF, &a, &b, &c, &features) && features & INVARIANT_TSC;
#endif
}

/* The closest of a few tries, since the rank may lose its core between two readings. */
struct moment clock_moment(void) {
    struct moment best = {0, 0};
    uint64_t closest = UINT64_MAX;
    for (int tries = 0; tries < 4; tries++) {
        uint64_t before = clock_ticks(), nanos = clock_nanos(), apart = clock_ticks() - before;
        if (apart < closest) best = (struct moment){before + apart / 2, nanos}, closest = apart;
    }
    return best;
}
