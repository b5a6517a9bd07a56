/*
 * Sends and receives. A send counts from its start and a receive from its end, so equal counts on
 * two ranks prove that no message is under way. In doubt, a receive is not counted.
 */
#include "buffers.h"
#include "check.h"
#include "ledger.h"

/* One half of a call. A null peer or a bad one gives an entry that is neither send nor receive. */
static struct entry message(const struct call *call, unsigned comm, unsigned direction) {
    bool receives = direction == RECEIVE;
    int peer = integer(call, receives ? ARG_SOURCE : ARG_DEST);
    int tag = integer(call, receives ? ARG_RECVTAG : ARG_SENDTAG);
    bool any_peer = receives && peer == abi.any_source;
    struct entry entry = {.site = (uint16_t)call->site};
    if (!any_peer && (peer < 0 || (comm && peer >= checks->entries[comm].peer))) return entry;
    entry.flags = (uint16_t)direction;
    entry.tag = tag == abi.any_tag ? ANY : tag;
    entry.comm = checks->entries[comm].comm;
    entry.peer = any_peer || !comm ? ANY : details[comm].members[peer];
    /* A tool may turn the program's receive into one of its own, which is the same message. */
    if (receives && call->nested) entry.flags |= UNSURE;
    return entry;
}

static void count_sent(const struct entry *entry) {
    if (entry->flags & SEND && entry->comm)
        checks->peers[entry->peer].sent[lane(entry, entry->tag)]++;
}

static bool is_counted(const struct entry *entry) {
    return entry->comm && (entry->flags & (RECEIVE | PEEK | UNSURE | IDLE)) == RECEIVE;
}

bool needs_status(unsigned id) {
    const struct entry *entry = &checks->entries[id];
    return is_counted(entry) && (entry->peer == ANY || entry->tag == ANY);
}

void count_received(unsigned id, word status) {
    const struct entry *entry = &checks->entries[id], *comm = &checks->entries[details[id].comm];
    if (!is_counted(entry)) return;
    int peer = entry->peer, tag = entry->tag;
    if (needs_status(id)) {
        if (!status || !(comm->flags & COMMUNICATOR) || comm->comm != entry->comm) return;
        const int *envelope = (const int *)(status + abi.source_offset);
        if (envelope[0] < 0 || envelope[0] >= comm->peer) return;
        peer = details[details[id].comm].members[envelope[0]];
        tag = envelope[1];
    }
    checks->peers[peer].received[lane(entry, tag)]++;
}

/* Whether every rank that makes the call gets data, in a buffer that one count describes. */
static bool fills_buffer(const struct call *call) {
    const unsigned char *at = call->function->at;
    return (at[ARG_RECVCOUNT] || at[ARG_RECVEACH]) && !at[ARG_PREFIX] &&
           (!at[ARG_ROOT] || at[ARG_SENDBUF] == at[ARG_RECVBUF]);
}

/* Only after the function has accepted the datatype: asking about a bad one is a fatal error. */
struct span span_of(const struct call *call) {
    bool fills = fills_buffer(call);
    if (!fills && !has(call, ARG_DEST)) return (struct span){0, 0};
    enum role received = has(call, ARG_RECVCOUNT) ? ARG_RECVCOUNT : ARG_RECVEACH;
    record_unlock();
    struct span span = abi_span(argument(call, fills ? ARG_RECVBUF : ARG_SENDBUF),
                                count_in(call, fills ? received : ARG_SENDCOUNT),
                                handle_in(argument(call, fills ? ARG_RECVTYPE : ARG_SENDTYPE)));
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
    unsigned comm = ledger_comm(handle_in(argument(call, ARG_COMM)));
    if (has(call, ARG_DEST)) {
        struct entry send = message(call, comm, SEND);
        count_sent(&send);
        call->entries[0] = await(call, comm, send);
    }
    if (has(call, ARG_SOURCE)) {
        call->entries[1] = await(call, comm, message(call, comm, RECEIVE));
        if (needs_status(call->entries[1]) && argument(call, ARG_STATUS) == abi.ignored_status)
            *place(call, ARG_STATUS) = (word)call->scratch->status;
    }
    call->wait_state = call->function->traits & POLLED ? POLLING : NEEDS_ALL;
}

void end_exchange(struct call *call, bool succeeded) {
    unsigned send = call->entries[0], receive = call->entries[1];
    if (send) ledger_remove(send);
    if (send && !receive) tally_step();
    if (!receive) return;
    if (succeeded && (!has(call, ARG_FLAG) || result(call, ARG_FLAG))) {
        count_received(receive, argument(call, ARG_STATUS));
        if (buffers_in_use()) buffers_receive(call->site, span_of(call));
        tally_step();
    }
    ledger_remove(receive);
}

void activate(unsigned id, unsigned site) {
    struct entry *entry = &checks->entries[id];
    entry->flags &= (uint16_t)~IDLE;
    count_sent(entry);
    buffers_release(id);
    if (entry->flags & RECEIVE) buffers_receive(site, details[id].span);
    buffers_take(id);
}

void post(struct call *call) {
    unsigned comm = ledger_comm(handle_in(argument(call, ARG_COMM)));
    struct entry entry = message(call, comm, has(call, ARG_SOURCE) ? RECEIVE : SEND);
    if (has(call, ARG_SOURCE) && has(call, ARG_DEST)) {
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
