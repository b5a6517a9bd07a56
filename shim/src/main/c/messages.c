/*
 * Sends and receives. A send counts from its start and a receive from its end, so equal counts on
 * two ranks prove that no message is under way. In doubt, a receive is not counted.
 */
#include "buffers.h"
#include "check.h"
#include "entries.h"
#include "log.h"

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
    if (any_peer) log_adaptive();
    /* A tool may turn the program's call into one of its own, which is the same message. */
    if (call->nested) {
        if (receives) entry.flags |= UNSURE;
        record->header.flags |= UNCOUNTED;
    }
    return entry;
}

static struct region sent_by(const struct call *call) {
    return region_in(call, ARG_SENDBUF, ARG_SENDCOUNT, ARG_SENDTYPE);
}

/* A probe has no data. */
static struct region received_by(const struct call *call) {
    if (!has(call, ARG_RECVBUF)) return (struct region){.count = 1};
    return region_in(call, ARG_RECVBUF, ARG_RECVCOUNT, ARG_RECVTYPE);
}

/* Gives its number in the log. */
static uint64_t start(const struct entry *entry, struct region data) {
    if (!(entry->flags & (SEND | RECEIVE))) return 0;
    struct payload payload = payload_of(data.type, data.count);
    if (entry->flags & SEND && entry->comm) {
        checks->peers[entry->peer].sent[lane(entry, entry->tag)]++;
        log_flow(entry, SEND, payload);
    }
    return log_start(entry, payload);
}

static bool is_counted(const struct entry *entry) {
    return entry->comm && (entry->flags & (RECEIVE | PEEK | UNSURE | IDLE)) == RECEIVE;
}

/* A short message fills only the first members of a struct. */
static bool is_mixed(unsigned id) {
    return details[id].data.type && details[id].data.type->basic == BASIC_MIXED;
}

bool needs_status(unsigned id) {
    const struct entry *entry = &checks->entries[id];
    return is_counted(entry) && (entry->peer == ANY || entry->tag == ANY || is_mixed(id));
}

/* Fills in the wildcards. The communicator may have been freed meanwhile. */
static bool read_envelope(struct entry *entry, unsigned comm_id, word status) {
    const struct entry *comm = &checks->entries[comm_id];
    if (!status || !(comm->flags & COMMUNICATOR) || comm->comm != entry->comm) return false;
    const int *envelope = (const int *)(status + abi.source_offset);
    if (envelope[0] < 0 || envelope[0] >= comm->peer) return false;
    entry->peer = details[comm_id].members[envelope[0]];
    entry->tag = envelope[1];
    return true;
}

void count_received(unsigned id, word status) {
    struct entry entry = checks->entries[id];
    const struct detail *detail = &details[id];
    if ((entry.flags & (RECEIVE | PEEK | IDLE)) != RECEIVE) return;
    bool wildcard = entry.peer == ANY || entry.tag == ANY;
    if (!is_counted(&entry) || (wildcard && !read_envelope(&entry, detail->comm, status))) {
        log_doubt(&entry);
        return;
    }
    struct payload payload = payload_of(detail->data.type, detail->data.count);
    if (is_mixed(id)) {
        record_unlock();
        int bytes = status ? abi_received(status) : -1;
        record_lock();
        payload = payload_of_bytes(detail->data.type, bytes);
    }
    checks->peers[entry.peer].received[lane(&entry, entry.tag)]++;
    log_flow(&entry, RECEIVE, payload);
    /* A poll is logged only once it has taken a message. */
    struct event *event = log_event(detail->event ? detail->event : log_start(&entry, payload));
    if (!event) return;
    event->peer = entry.peer;
    event->tag = entry.tag;
    event->payload = payload;
    event->received = 1;
}

static unsigned await(struct call *call, unsigned comm, unsigned direction, struct region data) {
    struct entry entry = message(call, comm, direction);
    if (!entry.flags) return 0;
    entry.flags |= (uint16_t)(AWAITED | call->function->traits);
    uint64_t event = entry.flags & (PEEK | POLLED) ? 0 : start(&entry, data);
    unsigned id = entry_add(entry);
    if (!id) return 0;
    details[id].comm = comm;
    details[id].event = event;
    if (direction == RECEIVE) entry_hold(id, data);
    return id;
}

void begin_exchange(struct call *call) {
    unsigned comm = entry_followed(COMMUNICATOR, handle_of(call, ARG_COMM));
    if (has(call, ARG_DEST)) call->entries[0] = await(call, comm, SEND, sent_by(call));
    if (has(call, ARG_SOURCE)) {
        call->entries[1] = await(call, comm, RECEIVE, received_by(call));
        if (needs_status(call->entries[1]) && argument(call, ARG_STATUS) == abi.ignored_status)
            *place(call, ARG_STATUS) = (word)call->scratch->status;
    }
    call->wait_state = call->function->traits & POLLED ? POLLING : NEEDS_ALL;
}

void end_exchange(struct call *call, bool succeeded) {
    unsigned send = call->entries[0], receive = call->entries[1];
    bool done = succeeded && (!has(call, ARG_FLAG) || result(call, ARG_FLAG));
    if (send) {
        if (!succeeded) log_doubt(&checks->entries[send]);
        else if (!(call->function->traits & UNSURE)) log_awaited(details[send].event);
        entry_remove(send);
    }
    if (receive) {
        if (!succeeded) log_doubt(&checks->entries[receive]);
        if (done) {
            count_received(receive, argument(call, ARG_STATUS));
            log_awaited(details[receive].event);
            buffers_receive(call->site, details[receive].data);
        }
        entry_remove(receive);
    }
    if (done) note_progress();
    if (done) tally_step();
}

void activate(unsigned id, unsigned site) {
    struct entry *entry = &checks->entries[id];
    struct detail *detail = &details[id];
    entry->flags &= (uint16_t)~IDLE;
    detail->peeked = false;
    detail->event = start(entry, detail->data);
    buffers_release(id);
    if (entry->flags & RECEIVE) buffers_receive(site, detail->data);
    buffers_take(id);
    if (entry->flags & SEND) entry_hold_sent(id, detail->data);
}

void post(struct call *call) {
    unsigned comm = entry_followed(COMMUNICATOR, handle_of(call, ARG_COMM));
    bool receives = has(call, ARG_SOURCE);
    struct entry entry = message(call, comm, receives ? RECEIVE : SEND);
    struct region data = receives ? received_by(call) : sent_by(call);
    if (receives && has(call, ARG_DEST)) {
        /* It is followed as its receive, and MPIs differ in whether its status tells of that. */
        struct entry send = message(call, comm, SEND);
        start(&send, sent_by(call));
        if (entry.peer == ANY || entry.tag == ANY) entry.flags |= UNSURE;
        if (data.type && data.type->basic == BASIC_MIXED) data.type = NULL;
    }
    entry.flags |= IDLE;
    unsigned id = adopt(call, entry);
    if (!id) return;
    details[id].comm = comm;
    if (entry.flags & (SEND | RECEIVE)) entry_hold(id, data);
    if (!(call->function->traits & PERSISTENT)) activate(id, call->site);
}
