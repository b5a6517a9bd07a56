/* Calls that take requests. One that the ledger does not know came from a call not followed. */
#include <stdlib.h>

#include "buffers.h"
#include "call.h"
#include "ledger.h"

static int count_of(const struct call *call) {
    if (!argument(call, 'H')) return 0;
    return has(call, 'k') ? integer(call, 'k') : 1;
}

static bool is_null(const struct call *call, int index) {
    return handle_at(argument(call, 'H'), index) == abi.null_request;
}

static unsigned find(const struct call *call, int index) {
    return ledger_find(REQUEST, handle_at(argument(call, 'H'), index), variable(call, 'H', index));
}

void restart(struct call *call) {
    record_restarted();
    for (int i = 0; i < count_of(call); i++) {
        unsigned id = find(call, i);
        if (id) activate(id, call->site);
    }
}

void disown(struct call *call) {
    if (call->function->traits & PEEK) {
        /* This one takes the handle itself, and not its address. */
        buffers_release(ledger_find(REQUEST, handle_in(argument(call, 'H')), call->variables));
        return;
    }
    for (int i = 0; i < count_of(call); i++) {
        unsigned id = find(call, i);
        if (!id) continue;
        buffers_release(id);
        record->entries[id].flags |= (uint16_t)call->function->traits;
    }
}

static bool has_one_status(const struct call *call) {
    return !has(call, 'k') || (has(call, 'i') && !has(call, 'o'));
}

/* Only a status tells what a wildcard has matched. */
static void ask_for_statuses(struct call *call, int count) {
    if (argument(call, 'S') != abi.ignored_status) return;
    if (has_one_status(call)) *place(call, 'S') = (word)call->scratch->status;
    else if ((call->allocated_statuses = calloc((size_t)count, abi.status_bytes)))
        *place(call, 'S') = (word)call->allocated_statuses;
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
        record->entries[id].flags |= polls ? AWAITED | POLLED : AWAITED;
        wildcards |= needs_status(id);
    }
    if (wildcards) ask_for_statuses(call, count);
    call->stance = polls ? POLLING : unknown ? INSIDE : has(call, 'i') ? NEEDS_ANY : NEEDS_ALL;
}

static void finish(struct call *call, int index, word status) {
    unsigned id = call->claimed[index];
    if (!id) return;
    struct entry *entry = &record->entries[id];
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
    if (count <= 0 || (has(call, 'f') && !result(call, 'f'))) return;
    word statuses = argument(call, 'S');
    int completed = has(call, 'o') ? result(call, 'o') : has(call, 'i') ? 1 : count;
    for (int n = 0; n < completed; n++) {
        int index = has(call, 'i') ? ((const int *)argument(call, 'i'))[n] : n;
        word status = statuses == abi.ignored_status ? 0 : statuses + (word)n * abi.status_bytes;
        if (index >= 0 && index < count) finish(call, index, status);
    }
    if (completed > 0) record_step();
}

void end_completion(struct call *call, bool succeeded) {
    int count = call->claimed ? count_of(call) : 0;
    if (succeeded) finish_reported(call, count);
    for (int i = 0; i < count; i++) {
        unsigned id = call->claimed[i];
        if (id && !succeeded) {
            /* After an error, only the handle says whether the request still exists. */
            record->entries[id].flags |= UNSURE;
            buffers_release(id);
            if (is_null(call, i)) finish(call, i, 0);
        }
        if (!call->claimed[i]) continue;
        record->entries[id].flags &= (uint16_t)~AWAITED;
        ledger_file(id);
    }
    if (call->claimed != call->scratch->claimed) free(call->claimed);
    if (call->allocated_statuses) free(call->allocated_statuses);
}
