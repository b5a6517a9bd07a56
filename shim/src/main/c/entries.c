#include "entries.h"

#include <stdlib.h>

#include "buffers.h"

enum { BUCKET_BITS = 14 };

struct detail details[ENTRIES];
uint64_t last_guess, last_twin;
static uint64_t serial;

/* A hash table of doubly linked chains, the newest first. */
struct index {
    uint16_t first[1 << BUCKET_BITS];
    struct {
        uint16_t next, previous;
    } links[ENTRIES];
};

static struct index by_handle, by_variable;
static uint16_t free_ids[ENTRIES];
static unsigned free_count;

unsigned entry_add(struct entry entry) {
    if (!free_count && record->header.entries == ENTRIES) {
        record->header.flags |= OVERFLOWED;
        return 0;
    }
    unsigned id = free_count ? free_ids[--free_count] : record->header.entries++;
    checks->entries[id] = entry;
    if (entry.flags & HELD) {
        details[id] = (struct detail){.serial = ++serial};
        tally_opened(entry.site, entry.flags & HELD);
    }
    return id;
}

void entry_remove(unsigned id) {
    struct entry *entry = &checks->entries[id];
    if (entry->flags & HELD) tally_closed(entry->site);
    if (entry->flags & SHARED) {
        free(details[id].members);
        free(details[id].window);
    }
    if (entry->flags & REQUEST) datatype_drop(details[id].sent.type);
    datatype_drop(details[id].data.type);
    details[id].data.type = NULL;
    entry->flags = 0;
    free_ids[free_count++] = (uint16_t)id;
}

static uint16_t *chain(struct index *index, word handle, word variable) {
    word key = index == &by_variable ? mix(handle, variable) : handle;
    return &index->first[bucket(key, BUCKET_BITS)];
}

static void link_into(struct index *index, unsigned id) {
    uint16_t *first = chain(index, details[id].handle, details[id].variable);
    index->links[id].next = *first;
    index->links[id].previous = 0;
    *first = index->links[*first].previous = (uint16_t)id;
}

static void unlink_from(struct index *index, unsigned id) {
    uint16_t next = index->links[id].next, previous = index->links[id].previous;
    index->links[next].previous = previous;
    if (previous) index->links[previous].next = next;
    else *chain(index, details[id].handle, details[id].variable) = next;
}

void entry_index(unsigned id) {
    link_into(&by_handle, id);
    link_into(&by_variable, id);
}

void entry_unindex(unsigned id) {
    unlink_from(&by_handle, id);
    unlink_from(&by_variable, id);
}

/* The first entry that fits, from `id` on in its chain. */
static unsigned scan(struct index *index, unsigned id, unsigned kind, word handle, word variable) {
    for (; id; id = index->links[id].next)
        if (details[id].handle == handle && checks->entries[id].flags & kind &&
            (index == &by_handle || details[id].variable == variable))
            break;
    return id;
}

static unsigned find_in(struct index *index, unsigned kind, word handle, word variable) {
    unsigned id = scan(index, *chain(index, handle, variable), kind, handle, variable);
    if (!id || kind != REQUEST) return id;
    if (scan(index, index->links[id].next, kind, handle, variable) &&
        details[id].serial > last_guess)
        last_guess = details[id].serial;
    return id;
}

unsigned entry_find(unsigned kind, word handle, word variable) {
    unsigned id = find_in(&by_variable, kind, handle, variable);
    return id ? id : find_in(&by_handle, kind, handle, variable);
}

void entry_note_twins(unsigned id) {
    word handle = details[id].handle;
    if (scan(&by_handle, *chain(&by_handle, handle, 0), REQUEST, handle, 0)) last_twin = serial;
}

unsigned entry_followed(unsigned kind, word handle) {
    static unsigned id; /* mostly the same as last time */
    if (details[id].handle != handle || !(checks->entries[id].flags & kind))
        id = scan(&by_handle, *chain(&by_handle, handle, 0), kind, handle, 0);
    return details[id].members ? id : 0;
}

void entry_hold(unsigned id, struct region data) {
    details[id].data = data;
    if (data.type) data.type->users++;
}

void entry_hold_sent(unsigned id, struct region data) {
    if (data.type) data.type->users++;
    datatype_drop(details[id].sent.type);
    details[id].sent = data;
    details[id].digest = digest_of_send(checks->entries[id].site, data);
}
