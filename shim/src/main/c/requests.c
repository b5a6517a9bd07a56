/* Calls that take requests. One that the ledger does not know came from a call not followed. */
#include <stdlib.h>

#include "buffers.h"
#include "check.h"
#include "ledger.h"

static int count_of(const struct call *call) {
    if (!argument(call, ARG_HANDLES)) return 0;
    return has(call, ARG_LENGTH) ? integer(call, ARG_LENGTH) : 1;
}

static bool is_null(const struct call *call, int index) {
    return handle_at(argument(call, ARG_HANDLES), index) == abi.null_request;
}

static unsigned find(const struct call *call, int index) {
    word handle = handle_at(argument(call, ARG_HANDLES), index);
    return ledger_find(REQUEST, handle, variable(call, ARG_HANDLES, index));
}

void restart(struct call *call) {
    tally_restarted();
    for (int i = 0; i < count_of(call); i++) {
        unsigned id = find(call, i);
        if (id) activate(id, call->site);
    }
}

void disown(struct call *call) {
    if (call->function->traits & PEEK) {
        /* This one takes the handle itself, and not its address. */
        word handle = handle_in(argument(call, ARG_HANDLES));
        buffers_release(ledger_find(REQUEST, handle, call->variables));
        return;
    }
    for (int i = 0; i < count_of(call); i++) {
        unsigned id = find(call, i);
        if (!id) continue;
        buffers_release(id);
        checks->entries[id].flags |= (uint16_t)call->function->traits;
    }
}

static bool has_one_status(const struct call *call) {
    return !has(call, ARG_LENGTH) || (has(call, ARG_INDEX) && !has(call, ARG_OUTCOUNT));
}

/* Only a status tells what a wildcard has matched. */
static void ask_for_statuses(struct call *call, int count) {
    if (argument(call, ARG_STATUS) != abi.ignored_status) return;
    if (has_one_status(call)) *place(call, ARG_STATUS) = (word)call->scratch->status;
    else if ((call->allocated_statuses = calloc((size_t)count, abi.status_bytes)))
        *place(call, ARG_STATUS) = (word)call->allocated_statuses;
}

/* Takes the entries out of the index, since MPI may hand their handles out again at once. */
void begin_completion(struct call *call) {
    int count = count_of(call);
    bool few = count <= (int)(sizeof call->scratch->claimed / sizeof(unsigned));
    bool polls = call->function->traits & POLLED, unknown = false, wildcards = false;
    call->claimed = few ? call->scratch->claimed : malloc((size_t)count * sizeof(unsigned));
    if (!call->claimed) record->header.flags |= OVERFLOWED;
    for (int i = 0; i < count; i++) {
        unsigned id = is_null(call, i) ? 0 : find(call, i);
        unknown |= !id && !is_null(call, i);
        if (call->claimed) call->claimed[i] = id;
        if (!id) continue;
        ledger_unfile(id);
        checks->entries[id].flags |= polls ? AWAITED | POLLED : AWAITED;
        wildcards |= needs_status(id);
    }
    if (wildcards) ask_for_statuses(call, count);
    enum wait_state needs = has(call, ARG_INDEX) ? NEEDS_ANY : NEEDS_ALL;
    call->wait_state = polls ? POLLING : unknown ? INSIDE : needs;
}

static void finish(struct call *call, int index, word status) {
    unsigned id = call->claimed[index];
    if (!id) return;
    struct entry *entry = &checks->entries[id];
    count_received(id, status);
    buffers_release(id);
    if (entry->flags & PERSISTENT && !is_null(call, index)) {
        entry->flags = (uint16_t)((entry->flags | IDLE) & ~POLLED);
    } else {
        ledger_remove(id);
        call->claimed[index] = 0;
    }
}

/* Finishes those that the function's results name. MPI_UNDEFINED is negative everywhere. */
static void finish_reported(struct call *call, int count) {
    if (count <= 0 || (has(call, ARG_FLAG) && !result(call, ARG_FLAG))) return;
    word statuses = argument(call, ARG_STATUS);
    int completed = has(call, ARG_INDEX) ? 1 : count;
    if (has(call, ARG_OUTCOUNT)) completed = result(call, ARG_OUTCOUNT);
    for (int n = 0; n < completed; n++) {
        int index = has(call, ARG_INDEX) ? ((const int *)argument(call, ARG_INDEX))[n] : n;
        word status = statuses == abi.ignored_status ? 0 : statuses + (word)n * abi.status_bytes;
        if (index >= 0 && index < count) finish(call, index, status);
    }
    if (completed > 0) tally_completion();
}

void end_completion(struct call *call, bool succeeded) {
    int count = call->claimed ? count_of(call) : 0;
    if (succeeded) finish_reported(call, count);
    for (int i = 0; i < count; i++) {
        unsigned id = call->claimed[i];
        if (id && !succeeded) {
            /* After an error, only the handle says whether the request still exists. */
            checks->entries[id].flags |= UNSURE;
            buffers_release(id);
            if (is_null(call, i)) finish(call, i, 0);
        }
        if (!call->claimed[i]) continue;
        checks->entries[id].flags &= (uint16_t)~AWAITED;
        ledger_file(id);
    }
    if (call->claimed != call->scratch->claimed) free(call->claimed);
    if (call->allocated_statuses) free(call->allocated_statuses);
}
