/* One-sided calls and their epochs. weft judges bounds and conflicts, since it sees both sides. */
#include <stdlib.h>

#include "buffers.h"
#include "check.h"
#include "entries.h"
#include "log.h"

enum { WATCHED = 32, PROBES = 16, ALL = -1 };

struct window {
    int64_t unit;
    uint32_t fence; /* the turn of the one that opened the present epoch, or 0 */
    uint32_t syncs;
    bool started, all_locked;
    int locks;
    unsigned epoch_site;   /* of the last lock or start */
    unsigned pending_site; /* of a call that only the next fence completes, or 0 */

    /* Some of the data that calls have yet to send. */
    int watched_count;
    struct watched {
        struct region data;
        uint64_t digest;
        int target;
        unsigned site;
    } watched[WATCHED];

    bool locked[]; /* for each member */
};

void open_window(const struct call *call, unsigned id) {
    const struct entry *entry = &checks->entries[id];
    struct window *window = entry->comm ? calloc(1, sizeof *window + (size_t)entry->peer) : NULL;
    if (!(details[id].window = window)) return;
    bool dynamic = !has(call, ARG_SIZE);
    window->unit = dynamic ? 1 : count_in(call, ARG_DISPUNIT);
    if (checks->progress.exposures >= EXPOSURES) record->header.flags |= ACCESSES_FULL;
    checks->exposures[checks->progress.exposures % EXPOSURES] = (struct exposure){
        entry->comm, dynamic ? -1 : (int64_t)argument(call, ARG_SIZE), window->unit, call->site};
    checks->progress.exposures++;
}

static void complete_sends(struct window *window, int target, unsigned site) {
    int kept = 0;
    for (const struct watched *one = window->watched; one < window->watched + window->watched_count;
         one++) {
        if (target != ALL && target != one->target) {
            window->watched[kept++] = *one;
            continue;
        }
        if (has_changed(one->data, one->digest)) log_fault(SEND_BUFFER_CHANGED, one->site, site);
        datatype_drop(one->data.type);
    }
    window->watched_count = kept;
}

void close_window(const struct call *call, unsigned id) {
    struct window *window = details[id].window;
    if (!window) return;
    if (window->pending_site) log_fault(EPOCH_OPEN, call->site, window->pending_site);
    else if (window->locks || window->all_locked || window->started)
        log_fault(EPOCH_OPEN, call->site, window->epoch_site);
    for (int i = 0; i < window->watched_count; i++) datatype_drop(window->watched[i].data.type);
}

static bool is_member(unsigned id, int target) {
    return target >= 0 && target < checks->entries[id].peer;
}

void begin_synchronization(struct call *call) {
    unsigned id = members_of(call);
    struct window *window = details[id].window;
    if (call->number == NUMBER_Win_fence) begin_collective(call, id);
    else log_adaptive();
    if (!window) return;
    bool expects_none = false;
    switch (call->number) {
    case NUMBER_Win_post:
    case NUMBER_Win_wait:
    case NUMBER_Win_test: return;
    case NUMBER_Win_lock:
    case NUMBER_Win_lock_all:
    case NUMBER_Win_start: expects_none = true; break;
    case NUMBER_Win_fence: expects_none =
        integer(call, ARG_ASSERTION) & abi.no_precede; /* fall through */
    default:
        if (!has(call, ARG_TARGET)) complete_sends(window, ALL, call->site);
        else if (is_member(id, integer(call, ARG_TARGET)))
            complete_sends(window, integer(call, ARG_TARGET), call->site);
    }
    if (expects_none && window->pending_site)
        log_fault(EPOCH_OPEN, call->site, window->pending_site);
}

void end_synchronization(struct call *call, bool succeeded) {
    if (call->number == NUMBER_Win_fence) end_collective(call, succeeded);
    unsigned id = members_of(call);
    struct window *window = details[id].window;
    if (!window || !succeeded) return;
    window->syncs++;
    bool opens = has(call, ARG_ASSERTION);
    if (opens && call->number != NUMBER_Win_post) window->epoch_site = call->site;
    switch (call->number) {
    case NUMBER_Win_fence:
        window->fence = integer(call, ARG_ASSERTION) & abi.no_succeed ? 0 : call->collective.turn;
        window->pending_site = 0;
        break;
    case NUMBER_Win_start:
    case NUMBER_Win_complete: window->started = opens; break;
    case NUMBER_Win_lock_all:
    case NUMBER_Win_unlock_all: window->all_locked = opens; break;
    case NUMBER_Win_lock:
    case NUMBER_Win_unlock:
        if (!is_member(id, integer(call, ARG_TARGET))) break;
        window->locks += opens - window->locked[integer(call, ARG_TARGET)];
        window->locked[integer(call, ARG_TARGET)] = opens;
        break;
    default: break;
    }
}

/* As for a message: the data must fit, and their signature must be the start of the room's. */
static void compare(unsigned site, struct region data, struct region room) {
    struct payload moved = payload_of(data.type, data.count), all =
        payload_of(room.type, room.count);
    if (moved.basic == BASIC_UNKNOWN || all.basic == BASIC_UNKNOWN || !moved.bytes) return;
    if (moved.bytes <= all.bytes) {
        struct payload filled = payload_of_bytes(room.type, (int64_t)moved.bytes);
        if (!is_typed(moved) || !is_typed(filled) || signature_of(moved) == signature_of(filled))
            return;
    }
    struct fault *fault = log_fault(ACCESS_MISMATCH, site, 0);
    fault->first = moved;
    fault->second = all;
}

/* The target's unit is mostly this rank's, and any call that is kept was really made. */
static void keep_if_furthest(struct access access, int64_t unit) {
    uint64_t first = mix(access.window, (uint64_t)access.target << 16 | access.site);
    for (unsigned i = 0; i < PROBES; i++) {
        struct access *row = &checks->furthest[(first + i) % ACCESSES];
        if (row->window && (row->window != access.window || row->target != access.target ||
                            row->site != access.site))
            continue;
        if (!row->window ||
            (access.displacement - row->displacement) * unit > row->end - access.end)
            *row = access;
        return;
    }
    record->header.flags |= ACCESSES_FULL;
}

static void log_access(const struct call *call, unsigned id, struct region there,
                       struct access access) {
    struct span bounds = region_bounds(there);
    int64_t index = 0;
    struct span solid = region_next(there, &index);
    if (bounds.start == bounds.end) return;
    access.window = checks->entries[id].comm;
    access.displacement = (int64_t)argument(call, ARG_TARGETDISP);
    access.start = bounds.start;
    access.end = bounds.end;
    /* A wait for its request may order it before the next call. */
    bool may_conflict = !(call->function->traits & REQUEST) && solid.start == bounds.start;
    access.solid_end = may_conflict ? solid.end : bounds.start;
    access.syncs = details[id].window->syncs;
    access.site = (uint16_t)call->site;
    checks->accesses[checks->progress.accesses % ACCESSES] = access;
    __atomic_store_n(&checks->progress.accesses, checks->progress.accesses + 1, __ATOMIC_RELEASE);
    keep_if_furthest(access, details[id].window->unit);
}

static void watch(struct window *window, const struct call *call, struct region data) {
    bool only_sends = !has(call, ARG_RECVBUF) && !(call->function->traits & REQUEST);
    if (!only_sends || window->watched_count == WATCHED) return;
    uint64_t digest = digest_of_send(call->site, data);
    if (!digest) return;
    data.type->users++;
    window->watched[window->watched_count++] =
        (struct watched){data, digest, integer(call, ARG_TARGET), call->site};
}

void begin_access(struct call *call) {
    unsigned id = members_of(call);
    struct window *window = details[id].window;
    int target = integer(call, ARG_TARGET);
    if (!window || call->nested || !is_member(id, target)) return;
    bool by_fence = !window->started && !window->all_locked && !window->locked[target];
    if (by_fence && !window->fence) log_fault(OUTSIDE_EPOCH, call->site, checks->entries[id].site);
    else if (by_fence) window->pending_site = call->site;

    bool writes = has(call, ARG_SENDBUF) &&
        !(has(call, ARG_OP) && reduction_of(handle_of(call, ARG_OP)) == OP_NO_OP);
    bool atomic = has(call, ARG_OP) || has(call, ARG_COMPAREBUF);
    struct region there = region_in(call, ARG_TARGETDISP, ARG_TARGETCOUNT, ARG_TARGETTYPE);
    there.buffer = 0;
    if (writes && has(call, ARG_SENDTYPE)) {
        struct region sent = region_in(call, ARG_SENDBUF, ARG_SENDCOUNT, ARG_SENDTYPE);
        compare(call->site, sent, there);
        watch(window, call, sent);
    }
    if (has(call, ARG_RECVTYPE))
        compare(call->site, there, region_in(call, ARG_RECVBUF, ARG_RECVCOUNT, ARG_RECVTYPE));
    log_access(call, id, there,
               (struct access){.target = details[id].members[target], .fence =
                               by_fence ? window->fence : 0,
                               .flags = (writes ? WRITES : 0) | (atomic ? ATOMIC : 0)});
}
