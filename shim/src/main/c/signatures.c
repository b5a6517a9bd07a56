/*
 * Type signatures. That of a mixed type is compared by a polynomial over its bytes, which does not
 * depend on how the type was put together.
 */
#include <stdlib.h>
#include <string.h>

#include "datatypes.h"

/* A struct with more changes of type than this matches anything. */
enum { MOST_RUNS = 256 };

static const uint64_t BASE = 0x9e3779b97f4a7c15;

struct runs {
    struct run at[MOST_RUNS];
    int count;
};

static bool add_run(struct runs *runs, struct run run) {
    if (runs->count && representation(runs->at[runs->count - 1].basic) == representation(run.basic))
        runs->at[runs->count - 1].bytes += run.bytes;
    else if (runs->count < MOST_RUNS) runs->at[runs->count++] = run;
    else return false;
    return true;
}

static bool add_member(struct runs *runs, const struct datatype *member, int64_t count) {
    if (!count || (member && !member->size)) return true;
    if (!member || representation(member->basic) == BASIC_UNTYPED) return false;
    if (member->basic != BASIC_MIXED)
        return add_run(runs, (struct run){member->basic, count * member->size});
    for (int64_t left = count * member->size; left > 0; left -= member->period)
        for (int i = 0; i < member->run_count; i++)
            if (!add_run(runs, member->runs[i])) return false;
    return true;
}

static void keep_runs(struct datatype *type, const struct run *runs, int count, int64_t period) {
    if (!(type->runs = malloc((size_t)count * sizeof *runs))) return;
    memcpy(type->runs, runs, (size_t)count * sizeof *runs);
    type->run_count = count;
    type->period = period;
    type->basic = BASIC_MIXED;
}

void derive_signature(struct datatype *type, const struct call *call) {
    type->basic = BASIC_UNTYPED;
    if (has(call, ARG_OLDTYPE)) {
        /* Every constructor but that of a struct only repeats the old type. */
        const struct datatype *old = datatype_of(handle_of(call, ARG_OLDTYPE));
        if (old && old->basic == BASIC_MIXED)
            keep_runs(type, old->runs, old->run_count, old->period);
        else if (old) type->basic = old->basic;
        return;
    }
    static struct runs runs;
    runs.count = 0;
    for (int i = 0; i < count_in(call, ARG_BLOCKS); i++) {
        const struct datatype *member = datatype_of(handle_at(argument(call, ARG_OLDTYPES), i));
        if (!add_member(&runs, member, count_at(call, ARG_BLOCKLENGTHS, i))) return;
    }
    if (runs.count == 1) type->basic = runs.at[0].basic;
    if (runs.count > 1) keep_runs(type, runs.at, runs.count, type->size);
}

/* A hash, and BASE to the power of the length that it covers. */
struct polynomial {
    uint64_t hash, shift;
};

static struct polynomial joined(struct polynomial first, struct polynomial second) {
    return (struct polynomial){first.hash + first.shift * second.hash, first.shift * second.shift};
}

static struct polynomial repeated(struct polynomial part, int64_t times) {
    struct polynomial all = {0, 1};
    for (; times; times /= 2, part = joined(part, part))
        if (times % 2) all = joined(all, part);
    return all;
}

static struct polynomial of_runs(const struct run *run, int64_t bytes) {
    struct polynomial all = {0, 1};
    for (; bytes > 0; bytes -= run++->bytes) {
        struct polynomial byte = {mix(0, representation(run->basic)), BASE};
        all = joined(all, repeated(byte, run->bytes < bytes ? run->bytes : bytes));
    }
    return all;
}

APART static struct payload mixed(struct datatype *type, int64_t bytes) {
    if (bytes <= type->runs[0].bytes)
        return (struct payload){(uint64_t)bytes, type->runs[0].basic, 0};
    if (type->latest.bytes != (uint64_t)bytes) {
        struct polynomial whole = repeated(of_runs(type->runs, type->period), bytes / type->period);
        uint64_t hash = joined(whole, of_runs(type->runs, bytes % type->period)).hash;
        type->latest = (struct payload){(uint64_t)bytes, BASIC_MIXED, (uint32_t)mix(0, hash)};
    }
    return type->latest;
}

struct payload payload_of_bytes(struct datatype *type, int64_t bytes) {
    if (bytes <= 0) return (struct payload){.basic = bytes ? BASIC_UNKNOWN : BASIC_UNTYPED};
    if (type->basic == BASIC_MIXED) return mixed(type, bytes);
    return (struct payload){(uint64_t)bytes, type->basic, 0};
}
