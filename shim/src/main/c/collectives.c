/* Collectives on communicators, windows and files, and what their members must agree on. */
#include "buffers.h"
#include "check.h"
#include "entries.h"
#include "log.h"

/* One direction of a call. */
struct side {
    enum role buffer, count, each, counts, type, types;
};

static const struct side SENT = {ARG_SENDBUF,    ARG_SENDCOUNT, ARG_SENDEACH,
                                 ARG_SENDCOUNTS, ARG_SENDTYPE,  ARG_SENDTYPES};
static const struct side RECEIVED = {ARG_RECVBUF,    ARG_RECVCOUNT, ARG_RECVEACH,
                                     ARG_RECVCOUNTS, ARG_RECVTYPE,  ARG_RECVTYPES};

unsigned members_of(const struct call *call) {
    if (has(call, ARG_COMM)) return entry_followed(COMMUNICATOR, handle_of(call, ARG_COMM));
    if (has(call, ARG_WIN)) return entry_followed(WINDOW, handle_of(call, ARG_WIN));
    return has(call, ARG_FILE) ? entry_followed(OPEN_FILE, handle_of(call, ARG_FILE)) : 0;
}

/* In a broadcast and a reduction, one count and one type describe both directions. */
static bool has_one_type(const struct call *call) {
    const unsigned char *at = call->function->at;
    return at[ARG_SENDTYPE] && at[ARG_SENDTYPE] == at[ARG_RECVTYPE];
}

bool is_significant(const struct call *call, bool sent, int rank) {
    const struct side *side = sent ? &SENT : &RECEIVED;
    if (!has(call, side->buffer)) return false;
    if (has_one_type(call)) return sent;
    bool of_root = has(call, ARG_ROOT) && !has(call, side->count);
    return argument(call, side->buffer) != abi.in_place &&
           (!of_root || integer(call, ARG_ROOT) == rank);
}

/* What goes to that member, or comes from it. */
static struct payload share(const struct call *call, const struct side *side, int member) {
    bool lacks_array = (has(call, side->counts) && !argument(call, side->counts)) ||
                       (has(call, side->types) && !argument(call, side->types));
    if (lacks_array) return (struct payload){0};
    word type = has(call, side->type) ? handle_of(call, side->type)
                                      : handle_at(argument(call, side->types), member);
    int64_t count = has(call, side->counts) ? count_at(call, side->counts, member)
                    : count_in(call, has(call, side->each) ? side->each : side->count);
    return payload_of(datatype_of(type), count);
}

static void vouch(struct site *site, uint64_t weight, uint64_t seed, struct payload payload) {
    site->sizes_checksum += weight * mix(seed, payload.bytes);
    site->types_checksum += payload.bytes ? weight * mix(seed, signature_of(payload)) : 0;
    site->unsized |= payload.basic == BASIC_UNKNOWN;
    site->untyped |= payload.basic == BASIC_UNKNOWN || (payload.bytes && !is_typed(payload));
}

/* With a count for each member: a sender adds each message, and its receiver takes it away. */
static void vouch_for_pairs(const struct call *call, const struct entry *comm, bool sent) {
    const struct side *side = sent ? &SENT : &RECEIVED;
    int rank = comm->tag;
    bool in_place = argument(call, ARG_SENDBUF) == abi.in_place;
    bool mirrored = sent && in_place && !has(call, ARG_ROOT);
    if (!mirrored && !is_significant(call, sent, rank)) return;
    /* What a rank would send to itself stays where it is. */
    bool skips_own = in_place || argument(call, ARG_RECVBUF) == abi.in_place;
    bool root_only = has(call, ARG_ROOT) && has(call, side->count);
    int first = root_only ? integer(call, ARG_ROOT) : 0, end = root_only ? first + 1 : comm->peer;
    uint64_t turn = mix(comm->comm, comm->turn);
    for (int member = first; member < end; member++) {
        if (skips_own && member == rank) continue;
        struct payload payload =
            mirrored ? share(call, &RECEIVED, has(call, ARG_SENDCOUNT) ? rank : member)
                                          : share(call, side, member);
        uint64_t pair = (uint64_t)(sent ? rank : member) << 32 | (uint32_t)(sent ? member : rank);
        if (payload.bytes || payload.basic == BASIC_UNKNOWN)
            vouch(&record->sites[call->site], sent ? 1 : (uint64_t)-1, turn + pair, payload);
    }
}

/* Pairs that the standard lacks and that mean nothing. Others, such as a sum of chars, work. */
static bool is_undefined(enum reduction op, enum basic basic) {
    enum basic kind = representation(basic);
    if (op >= OP_MAX && op <= OP_PROD) return kind == BASIC_C_BOOL || kind == BASIC_LOGICAL;
    if (op >= OP_LAND && op <= OP_BXOR)
        return kind == BASIC_FLOAT || kind == BASIC_DOUBLE || kind == BASIC_LONG_DOUBLE;
    return op == OP_REPLACE || op == OP_NO_OP;
}

static void describe_data(const struct call *call, const struct entry *comm,
                          struct collective *it) {
    struct site *site = &record->sites[call->site];
    uint64_t weight = member_weight(comm), turn = mix(comm->comm, comm->turn);
    if (has(call, ARG_OP)) {
        it->op = reduction_of(handle_of(call, ARG_OP));
        struct payload data = share(call, &SENT, 0);
        if (is_undefined(it->op, data.basic))
            log_fault(UNDEFINED_OPERATOR, call->site, 0)->first = data;
        site->sizes_checksum += weight * mix(~turn, it->op);
    }
    if (has(call, ARG_SENDCOUNTS) && has_one_type(call)) {
        for (int member = 0; member < comm->peer; member++)
            vouch(site, weight, turn + (uint64_t)member, share(call, &SENT, member));
    } else if (has(call, ARG_SENDCOUNTS) || has(call, ARG_RECVCOUNTS)) {
        vouch_for_pairs(call, comm, true);
        vouch_for_pairs(call, comm, false);
    } else {
        bool sends = is_significant(call, true, comm->tag);
        bool receives = is_significant(call, false, comm->tag);
        if (sends) it->sent = share(call, &SENT, 0);
        if (receives) it->received = share(call, &RECEIVED, 0);
        vouch(site, weight, turn, sends ? it->sent : it->received);
        if (sends && receives) {
            vouch(site, 1, turn + (uint64_t)comm->tag + 1, it->sent);
            vouch(site, (uint64_t)-1, turn + (uint64_t)comm->tag + 1, it->received);
        }
    }
}

void begin_collective(struct call *call, unsigned id) {
    call->collective = (struct entry){.site = (uint16_t)call->site, .flags = COLLECTIVE};
    if (details[id].members) {
        struct entry *comm = &checks->entries[id];
        struct collective it = {.comm = comm->comm, .turn = ++comm->turn, .site = call->site,
                                .root = has(call, ARG_ROOT) ? integer(call, ARG_ROOT) : ANY};
        if (has(call, ARG_COMM) && has(call, ARG_SENDBUF)) describe_data(call, comm, &it);
        /* Libraries let one rank give an offset where the others use their file pointers. */
        if (!has(call, ARG_FILE))
            record->sites[call->site].checksum +=
                member_weight(comm) *
                mix(mix(it.comm, it.turn), (uint64_t)call->number << 32 | (uint32_t)it.root);
        tally_collective(it);
        call->collective.comm = it.comm;
        call->collective.turn = it.turn;
    }
    call->scratch->event = log_start(&call->collective, (struct payload){0});
    if (!call->collective.comm || call->function->traits & REQUEST) return;
    struct entry awaited = call->collective;
    awaited.flags |= AWAITED;
    call->entries[0] = entry_add(awaited);
    call->wait_state = NEEDS_ALL;
}

/* The buffer that every member fills, where one count describes it. */
static struct region result_of(const struct call *call, int members) {
    const unsigned char *at = call->function->at;
    bool fills = at[ARG_COMM] && (at[ARG_RECVCOUNT] || at[ARG_RECVEACH]) && !at[ARG_PREFIX] &&
                 (!at[ARG_ROOT] || at[ARG_SENDBUF] == at[ARG_RECVBUF]);
    /* On an intercommunicator, which is not followed, the datatype may mean nothing. */
    if (!fills || !call->collective.comm) return (struct region){0};
    struct region data = region_in(call, ARG_RECVBUF,
                                   at[ARG_RECVCOUNT] ? ARG_RECVCOUNT : ARG_RECVEACH, ARG_RECVTYPE);
    if (!at[ARG_RECVCOUNT]) data.count *= members;
    return data;
}

/* The buffer that this member sends from, where one count describes it and MPI only reads it. */
static struct region contribution_of(const struct call *call, const struct entry *comm) {
    bool counted = has(call, ARG_SENDCOUNT) || has(call, ARG_SENDEACH);
    if (!counted || !call->collective.comm || !is_significant(call, true, comm->tag))
        return (struct region){0};
    bool broadcasts = place(call, ARG_SENDBUF) == place(call, ARG_RECVBUF);
    if (broadcasts ? integer(call, ARG_ROOT) != comm->tag
                   : argument(call, ARG_SENDBUF) == abi.in_place)
        return (struct region){0};
    bool to_each = has(call, ARG_SENDEACH);
    struct region data =
        region_in(call, ARG_SENDBUF, to_each ? ARG_SENDEACH : ARG_SENDCOUNT, ARG_SENDTYPE);
    if (to_each) data.count *= comm->peer;
    return data;
}

static void adopt_shared(struct call *call) {
    unsigned id = adopt(call, (struct entry){0});
    if (!id || !call->collective.comm) return;
    word comm =
        call->function->traits == COMMUNICATOR ? details[id].handle : handle_of(call, ARG_COMM);
    follow(id, comm, mix(call->collective.comm, call->collective.turn));
    if (call->function->traits == WINDOW) open_window(call, id);
}

void end_collective(struct call *call, bool succeeded) {
    if (call->entries[0]) entry_remove(call->entries[0]);
    if (!succeeded) return;
    const struct entry *comm = &checks->entries[members_of(call)];
    struct region data = result_of(call, comm->peer);
    if (!has(call, ARG_ROOT) || integer(call, ARG_ROOT) != comm->tag)
        buffers_receive(call->site, data);
    if (call->function->traits & REQUEST) {
        unsigned id = adopt(call, call->collective);
        if (!id) return;
        details[id].event = call->scratch->event;
        entry_hold(id, data);
        buffers_take(id);
        entry_hold_sent(id, contribution_of(call, comm));
        return;
    }
    log_awaited(call->scratch->event);
    if (has(call, ARG_MADE)) adopt_shared(call);
    note_progress();
    tally_step();
}
