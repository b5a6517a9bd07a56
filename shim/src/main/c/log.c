#include "log.h"

uint64_t log_start(const struct entry *entry, struct payload payload) {
    if (!entry->comm) {
        record->header.flags |= UNFOLLOWED;
        return 0;
    }
    uint64_t number = checks->progress.events;
    /* Every field is named, or the compiler first clears the event with a slow string store. */
    checks->log[number % EVENTS] = (struct event){
        .comm = entry->comm, .payload = payload, .peer = entry->peer, .site = entry->site,
        .blocks = 0, .received = 0,
        .tag = entry->flags & COLLECTIVE ? (int32_t)entry->turn : entry->tag,
        .kind = entry->flags & (SEND | RECEIVE | COLLECTIVE)};
    __atomic_store_n(&checks->progress.events, number + 1, __ATOMIC_RELEASE);
    return number + 1;
}

struct event *log_event(uint64_t number) {
    bool kept = number && checks->progress.events - number < EVENTS;
    return kept ? &checks->log[(number - 1) % EVENTS] : NULL;
}

void log_awaited(uint64_t number) {
    struct event *event = log_event(number);
    if (event && !(record->header.flags & (ADAPTIVE | UNORDERED)))
        event->blocks = checks->progress.events;
}

static bool is_same(const struct flow *one, const struct flow *other) {
    return one->comm == other->comm && one->peer == other->peer && one->tag == other->tag &&
           one->site == other->site && one->kind == other->kind && one->basic == other->basic;
}

void log_flow(const struct entry *message, unsigned kind, struct payload payload) {
    static unsigned used;
    struct flow key = {.comm = message->comm, .peer = message->peer, .tag = message->tag,
                       .site = message->site, .kind = (uint16_t)kind, .basic = payload.basic};
    uint64_t envelope = (uint64_t)key.peer << 32 | (uint32_t)key.tag;
    unsigned at = bucket(key.comm + envelope * 2053 + key.site, 32) / (0x100000000 / FLOWS);
    while (checks->flows[at].messages && !is_same(&checks->flows[at], &key)) at = (at + 1) % FLOWS;
    struct flow *flow = &checks->flows[at];
    if (!flow->messages) {
        if (used == FLOWS_USED) {
            record->header.flags |= FLOWS_FULL;
            return;
        }
        used++;
        *flow = key;
    }
    flow->messages++;
    flow->checksum += payload.hash;
}

SELDOM void log_doubt(const struct entry *message) {
    unsigned kind = message->flags & (SEND | RECEIVE);
    if (kind && message->comm && !(message->flags & PEEK))
        log_flow(message, kind | UNSURE, (struct payload){0});
}

SELDOM struct fault *log_fault(enum fault_kind kind, unsigned site, unsigned other_site) {
    static struct fault spare;
    struct fault *fault = checks->faults, *end = fault + checks->progress.faults;
    for (; fault < end; fault++) {
        if (fault->kind != kind || fault->site != site || fault->other_site != other_site) continue;
        fault->times++;
        return &spare;
    }
    if (checks->progress.faults == FAULTS) {
        record->header.flags |= OVERFLOWED;
        return &spare;
    }
    *fault = (struct fault){.kind = kind, .site = (uint16_t)site,
                            .other_site = (uint16_t)other_site, .times = 1};
    checks->progress.faults++;
    return fault;
}
