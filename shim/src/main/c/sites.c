#include "sites.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

#include "abi.h"
#include "record.h"

enum { SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS };

static struct slot {
    const char *call;
    const void *caller;
    int site;
} slots[SLOTS];
static unsigned used_slots;

static struct slot *slot_of(const char *call, const void *caller) {
    unsigned at = bucket((word)caller, SLOT_BITS);
    while (slots[at].call && (slots[at].call != call || slots[at].caller != caller))
        at = (at + 1) % SLOTS;
    return &slots[at];
}

/*
 * How far each kind of name may fill the text. Ranks are compared by the names of their calls, so
 * those must always fit, however long the names of C++ functions are.
 */
enum { FOR_FUNCTIONS = TEXT / 2, FOR_FILES = TEXT - 8192, FOR_CALLS = TEXT };

/* Where the name starts in the record's text. At 0 stands the empty one. */
static uint32_t intern(const char *name, uint32_t room) {
    uint32_t at = 0, bytes = (uint32_t)strlen(name) + 1;
    for (; at < record->header.text; at += (uint32_t)strlen(record->text + at) + 1)
        if (strcmp(record->text + at, name) == 0) return at;
    if (at + bytes > room) return 0;
    memcpy(record->text + at, name, bytes);
    record->header.text += bytes;
    return at;
}

static int add(const char *call, const void *caller, const Dl_info *code, struct link_map *file) {
    if (file && abi_is_mpi(code->dli_fbase, file->l_name)) return INSIDE_MPI;
    if (record->header.sites == SITES) {
        record->header.flags |= OVERFLOWED;
        return 0;
    }
    struct site *site = &record->sites[record->header.sites];
    site->call = intern(call, FOR_CALLS);
    if (file) {
        char program[PATH_MAX] = "";
        bool is_program = !*file->l_name && readlink("/proc/self/exe", program, PATH_MAX - 1) > 0;
        site->file = intern(is_program ? program : file->l_name, FOR_FILES);
        site->function = intern(code->dli_sname ? code->dli_sname : "", FOR_FUNCTIONS);
        /* The call itself ends just before the address that it returns to. */
        site->address = (word)caller - 1 - file->l_addr;
    }
    return (int)record->header.sites++;
}

SELDOM static int meet(const char *call, const void *caller) {
    /* This takes the loader's lock, which a thread that waits for ours may hold. */
    Dl_info code;
    struct link_map *file = NULL;
    record_unlock();
    if (!dladdr1(caller, &code, (void **)&file, RTLD_DL_LINKMAP)) file = NULL;
    record_lock();
    struct slot *slot = slot_of(call, caller);
    if (slot->call) return slot->site;
    int site = add(call, caller, &code, file);
    if (used_slots < SLOTS / 2) {
        used_slots++;
        *slot = (struct slot){call, caller, site};
    }
    return site;
}

int site_of(const char *call, const void *caller, struct latest *latest) {
    if (latest->caller == caller) return latest->site;
    struct slot *slot = slot_of(call, caller);
    int site = slot->call ? slot->site : meet(call, caller);
    *latest = (struct latest){caller, site};
    return site;
}
