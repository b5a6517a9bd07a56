/* Handles as they are made and freed. */
#include "buffers.h"
#include "check.h"
#include "entries.h"

static unsigned file(struct entry entry, word handle, word variable) {
    unsigned id = entry_add(entry);
    if (!id) return 0;
    details[id].handle = handle;
    details[id].variable = variable;
    entry_index(id);
    return id;
}

/*
 * All members arrive at the same name with no message between them: from where the handle was made,
 * which is its origin, and from its first member.
 */
void follow(unsigned id, word comm, uint64_t origin) {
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
    follow(file((struct entry){.flags = COMMUNICATOR}, abi.world, 0), abi.world, 1);
    follow(file((struct entry){.flags = COMMUNICATOR}, abi.self, 0), abi.self, 2);
}

unsigned adopt(struct call *call, struct entry entry) {
    word handle = handle_at(argument(call, ARG_MADE), 0);
    if (handle == abi.null_comm || handle == abi.null_request || handle == abi.empty_group)
        return 0;
    entry.site = (uint16_t)call->site;
    entry.flags |= (uint16_t)call->function->traits;
    return file(entry, handle, variable(call, ARG_MADE, 0));
}

unsigned withdraw(struct call *call) {
    word handles = argument(call, ARG_HANDLES);
    if (!handles) return 0;
    word handle = handle_at(handles, 0);
    unsigned id = entry_find(call->function->traits, handle, variable(call, ARG_HANDLES, 0));
    if (id) entry_unindex(id);
    return id;
}

void free_handle(struct call *call) {
    unsigned id = withdraw(call);
    if (!id) return;
    if (call->function->traits == REQUEST) free_request(id, call->site);
    buffers_release(id);
    entry_remove(id);
}
