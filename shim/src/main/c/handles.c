/* Handles as they are made and freed, and the collectives on communicators. */
#include "buffers.h"
#include "check.h"
#include "ledger.h"

static unsigned file(struct entry entry, word handle, word variable) {
    unsigned id = ledger_add(entry);
    if (!id) return 0;
    details[id].handle = handle;
    details[id].variable = variable;
    ledger_file(id);
    return id;
}

/*
 * All members arrive at the same name with no message between them: from where the communicator
 * was made, which is its origin, and from its first member.
 */
static void follow_communicator(unsigned id, uint64_t origin) {
    word comm = details[id].handle;
    record_unlock();
    int size = abi_size(comm), rank = abi_rank(comm), *members = abi_members(comm, size);
    record_lock();
    if (!members) {
        record->header.flags |= OVERFLOWED;
        return;
    }
    details[id].members = members;
    checks->entries[id].comm = mix(origin, (uint64_t)members[0]) | 1;
    checks->entries[id].peer = size;
    checks->entries[id].tag = rank;
}

void adopt_predefined(void) {
    /* They are nobody's to free, which site 0 says. */
    follow_communicator(file((struct entry){.flags = COMMUNICATOR}, abi.world, 0), 1);
    follow_communicator(file((struct entry){.flags = COMMUNICATOR}, abi.self, 0), 2);
}

unsigned adopt(struct call *call, struct entry entry) {
    word handle = handle_at(argument(call, ARG_MADE), 0);
    if (handle == abi.null_comm || handle == abi.null_request) return 0;
    entry.site = (uint16_t)call->site;
    entry.flags |= (uint16_t)call->function->traits;
    return file(entry, handle, variable(call, ARG_MADE, 0));
}

/* Before the call: after it, another thread may already have been given the same handle. */
void free_handle(struct call *call) {
    word handles = argument(call, ARG_HANDLES);
    if (!handles) return;
    word handle = handle_at(handles, 0);
    unsigned id = ledger_find(call->function->traits, handle, variable(call, ARG_HANDLES, 0));
    if (!id) return;
    /* A freed receive still takes a message. */
    if ((checks->entries[id].flags & (RECEIVE | IDLE | UNSURE)) == RECEIVE)
        record->header.flags |= UNPREDICTABLE;
    buffers_release(id);
    ledger_unfile(id);
    ledger_remove(id);
}

void begin_collective(struct call *call) {
    unsigned id = ledger_comm(handle_in(argument(call, ARG_COMM)));
    call->collective = (struct entry){.site = (uint16_t)call->site, .flags = COLLECTIVE};
    if (!id) return;
    struct entry *comm = &checks->entries[id];
    int root = has(call, ARG_ROOT) ? integer(call, ARG_ROOT) : ANY;
    tally_collective(comm, call->site, call->number, root);
    call->collective.comm = comm->comm;
    call->collective.turn = comm->turn;
    if (call->function->traits & REQUEST) return;
    struct entry awaited = call->collective;
    awaited.flags |= AWAITED;
    call->entries[0] = ledger_add(awaited);
    call->wait_state = NEEDS_ALL;
}

void end_collective(struct call *call, bool succeeded) {
    if (call->entries[0]) ledger_remove(call->entries[0]);
    if (!succeeded) return;
    if (call->function->traits & REQUEST) {
        /* On an intercommunicator, which is not followed, the datatype may mean nothing. */
        struct span span = call->collective.comm ? span_of(call) : (struct span){0, 0};
        unsigned id = adopt(call, call->collective);
        if (!id) return;
        details[id].span = span;
        buffers_take(id);
        return;
    }
    if (call->function->traits & COMMUNICATOR) {
        unsigned id = adopt(call, (struct entry){0});
        if (id && call->collective.comm)
            follow_communicator(id, mix(call->collective.comm, call->collective.turn));
    }
    tally_step();
}
