/*
 * Sends and receives. A send counts from its start and a receive from its end, so equal counts on
 * two ranks prove that no message is under way. In doubt, a receive is not counted.
 */
#include "buffers.h"
#include "call.h"
#include "ledger.h"

/* One half of a call. A null peer or a bad one gives an entry that is neither send nor receive. */
static struct entry message(const struct call *call, unsigned comm, unsigned direction) {
    bool receives = direction == RECEIVE;
    int peer = integer(call, receives ? 's' : 'd'), tag = integer(call, receives ? 'h' : 'g');
    bool any_peer = receives && peer == abi.any_source;
    struct entry entry = {.site = (uint16_t)call->site};
    if (!any_peer && (peer < 0 || (comm && peer >= record->entries[comm].peer))) return entry;
    entry.flags = (uint16_t)direction;
    entry.tag = tag == abi.any_tag ? ANY : tag;
    entry.comm = record->entries[comm].comm;
    entry.peer = any_peer || !comm ? ANY : details[comm].members[peer];
    /* A tool may turn the program's receive into one of its own, which is the same message. */
    if (receives && call->nested) entry.flags |= UNSURE;
    return entry;
}

static void count_sent(const struct entry *entry) {
    if (entry->flags & SEND && entry->comm)
        record->peers[entry->peer].sent[lane(entry, entry->tag)]++;
}

static bool is_counted(const struct entry *entry) {
    return entry->comm && (entry->flags & (RECEIVE | PEEK | UNSURE | IDLE)) == RECEIVE;
}

bool needs_status(unsigned id) {
    const struct entry *entry = &record->entries[id];
    return is_counted(entry) && (entry->peer == ANY || entry->tag == ANY);
}

void count_received(unsigned id, word status) {
    const struct entry *entry = &record->entries[id], *comm = &record->entries[details[id].comm];
    if (!is_counted(entry)) return;
    int peer = entry->peer, tag = entry->tag;
    if (needs_status(id)) {
        if (!status || !(comm->flags & COMMUNICATOR) || comm->comm != entry->comm) return;
        const int *envelope = (const int *)(status + abi.source_offset);
        if (envelope[0] < 0 || envelope[0] >= comm->peer) return;
        peer = details[details[id].comm].members[envelope[0]];
        tag = envelope[1];
    }
    record->peers[peer].received[lane(entry, tag)]++;
}

/* Only after the function has accepted the datatype: asking about a bad one is a fatal error. */
struct span span_of(const struct call *call) {
    if (!has(call, 'b')) return (struct span){0, 0};
    int64_t count = call->large ? (int64_t)argument(call, 'n') : integer(call, 'n');
    record_unlock();
    struct span span = abi_span(argument(call, 'b'), count, handle_in(argument(call, 't')));
    record_lock();
    return span;
}

static unsigned await(struct call *call, unsigned comm, struct entry entry) {
    if (!entry.flags) return 0;
    entry.flags |= (uint16_t)(AWAITED | call->function->traits);
    unsigned id = ledger_add(entry);
    if (id) details[id].comm = comm;
    return id;
}

void begin_exchange(struct call *call) {
    unsigned comm = ledger_comm(handle_in(argument(call, 'c')));
    if (has(call, 'd')) {
        struct entry send = message(call, comm, SEND);
        count_sent(&send);
        call->entries[0] = await(call, comm, send);
    }
    if (has(call, 's')) {
        call->entries[1] = await(call, comm, message(call, comm, RECEIVE));
        if (needs_status(call->entries[1]) && argument(call, 'S') == abi.ignored_status)
            *place(call, 'S') = (word)call->scratch->status;
    }
    call->stance = call->function->traits & POLLED ? POLLING : NEEDS_ALL;
}

void end_exchange(struct call *call, bool succeeded) {
    unsigned send = call->entries[0], receive = call->entries[1];
    if (send) ledger_remove(send);
    if (!receive) return;
    if (succeeded && (!has(call, 'f') || result(call, 'f'))) {
        count_received(receive, argument(call, 'S'));
        if (buffers_in_use()) buffers_receive(call->site, span_of(call));
        record_step();
    }
    ledger_remove(receive);
}

void activate(unsigned id, unsigned site) {
    struct entry *entry = &record->entries[id];
    entry->flags &= (uint16_t)~IDLE;
    count_sent(entry);
    buffers_release(id);
    if (entry->flags & RECEIVE) buffers_receive(site, details[id].span);
    buffers_take(id);
}

void post(struct call *call) {
    unsigned comm = ledger_comm(handle_in(argument(call, 'c')));
    struct entry entry = message(call, comm, has(call, 's') ? RECEIVE : SEND);
    if (has(call, 's') && has(call, 'd')) {
        /* It is followed as its receive, and MPIs differ in whether its status tells of that. */
        struct entry send = message(call, comm, SEND);
        count_sent(&send);
        if (entry.peer == ANY || entry.tag == ANY) entry.flags |= UNSURE;
    }
    struct span span = entry.flags & (SEND | RECEIVE) ? span_of(call) : (struct span){0, 0};
    entry.flags |= IDLE;
    unsigned id = adopt(call, entry);
    if (!id) return;
    details[id].comm = comm;
    details[id].span = span;
    if (!(call->function->traits & PERSISTENT)) activate(id, call->site);
}
