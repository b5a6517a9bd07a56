/* Calls that take requests. One that has no entry came from a call not followed. */
#include <stdlib.h>

#include "buffers.h"
#include "check.h"
#include "entries.h"
#include "log.h"

static int count_of(const struct call *call) {
    if (!argument(call, ARG_HANDLES)) return 0;
    return has(call, ARG_LENGTH) ? integer(call, ARG_LENGTH) : 1;
}

static bool is_null(const struct call *call, int index) {
    return handle_at(argument(call, ARG_HANDLES), index) == abi.null_request;
}

static unsigned find(const struct call *call, int index) {
    word handle = handle_at(argument(call, ARG_HANDLES), index);
    return entry_find(REQUEST, handle, variable(call, ARG_HANDLES, index));
}

void restart(struct call *call) {
    tally_restarted();
    for (int i = 0; i < count_of(call); i++) {
        unsigned id = find(call, i);
        if (id) activate(id, call->site);
    }
}

void disown(struct call *call) {
    log_adaptive();
    if (call->function->traits & PEEK) {
        /* This one takes the handle itself, and not its address. */
        word handle = handle_in(argument(call, ARG_HANDLES));
        unsigned id = entry_find(REQUEST, handle, call->variables);
        buffers_release(id);
        details[id].peeked = true;
        return;
    }
    for (int i = 0; i < count_of(call); i++) {
        unsigned id = find(call, i);
        if (!id) continue;
        buffers_release(id);
        details[id].peeked = true;
        if (call->function->traits & UNSURE) log_doubt(&checks->entries[id]);
        checks->entries[id].flags |= (uint16_t)call->function->traits;
    }
}

/* The last receive that was freed while pending, until the rank learns something from another. */
static struct {
    unsigned site, freed_at;
    bool unconfirmed;
} freed;

void note_progress(void) { freed.unconfirmed = false; }

void free_request(unsigned id, unsigned site) {
    const struct entry *entry = &checks->entries[id];
    entry_note_twins(id);
    if (entry->flags & IDLE) return;
    if (entry->flags & RECEIVE) log_doubt(entry);
    /* A freed receive still takes a message. */
    if ((entry->flags & (RECEIVE | UNSURE)) == RECEIVE) record->header.flags |= UNPREDICTABLE;
    if (details[id].peeked) return;
    if (entry->flags & COLLECTIVE) log_fault(REQUEST_ABANDONED, entry->site, site);
    if (entry->flags & RECEIVE && details[id].data.count > 0) {
        log_fault(RECEIVE_FREED, entry->site, site);
        freed.site = entry->site;
        freed.freed_at = site;
        freed.unconfirmed = true;
    }
}

void settle_requests(void) {
    if (freed.unconfirmed) log_fault(REQUEST_ABANDONED, freed.site, freed.freed_at);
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
        entry_unindex(id);
        checks->entries[id].flags |= polls ? AWAITED | POLLED : AWAITED;
        wildcards |= needs_status(id);
    }
    for (int i = 0; call->claimed && i < count; i++)
        if (call->claimed[i]) entry_note_twins(call->claimed[i]);
    if (has(call, ARG_INDEX)) log_adaptive();
    if (wildcards) ask_for_statuses(call, count);
    enum wait_state needs = has(call, ARG_INDEX) ? NEEDS_ANY : NEEDS_ALL;
    call->wait_state = polls ? POLLING : unknown ? INSIDE : needs;
}

static void finish(struct call *call, int index, word status) {
    unsigned id = call->claimed[index];
    if (!id) return;
    struct entry *entry = &checks->entries[id];
    count_received(id, status);
    note_progress();
    /* Of sends with one handle, the program may have meant another. */
    if (entry->flags & (RECEIVE | PERSISTENT) || details[id].serial > last_twin) {
        if (!(entry->flags & (UNSURE | IDLE))) log_awaited(details[id].event);
        if (has_changed(details[id].sent, details[id].digest))
            log_fault(SEND_BUFFER_CHANGED, entry->site, call->site);
    }
    buffers_release(id);
    if (entry->flags & PERSISTENT && !is_null(call, index)) {
        entry->flags = (uint16_t)((entry->flags | IDLE) & ~POLLED);
    } else {
        entry_remove(id);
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
            log_doubt(&checks->entries[id]);
            buffers_release(id);
            if (is_null(call, i)) finish(call, i, 0);
        }
        if (!call->claimed[i]) continue;
        checks->entries[id].flags &= (uint16_t)~AWAITED;
        entry_index(id);
    }
    if (call->claimed != call->scratch->claimed) free(call->claimed);
    if (call->allocated_statuses) free(call->allocated_statuses);
}
