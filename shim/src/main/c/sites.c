#include "sites.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

#include "abi.h"
#include "python.h"
#include "record.h"

enum { SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS };

/* In place of a site: the caller is mpi4py, so the interpreter knows the place. */
enum { IN_PYTHON = -2 };

static struct slot {
    const char *call;
    const void *caller; /* in Python, the code of a function */
    int line, site;
} slots[SLOTS];
static unsigned used_slots;

static struct slot *slot_of(const char *call, const void *caller, int line) {
    for (unsigned at = bucket((word)caller + (word)line, SLOT_BITS);; at = (at + 1) % SLOTS) {
        struct slot *slot = &slots[at];
        if (!slot->call || (slot->call == call && slot->caller == caller && slot->line == line))
            return slot;
    }
}

static int remember(struct slot *slot, struct slot content) {
    if (used_slots < SLOTS / 2) {
        used_slots++;
        *slot = content;
    }
    return content.site;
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

/* Gives 0 if there is no room. A reader finds the site whole, or not at all. */
static int add(const char *call, const char *file, const char *function, word address, int line) {
    unsigned site = record->header.sites;
    if (site == SITES) {
        record->header.flags |= OVERFLOWED;
        return 0;
    }
    record->sites[site] = (struct site){
        .call = intern(call, FOR_CALLS), .file = intern(file, FOR_FILES),
        .function = intern(function, FOR_FUNCTIONS), .address = address, .line = (uint32_t)line};
    __atomic_store_n(&record->header.sites, site + 1, __ATOMIC_RELEASE);
    return (int)site;
}

static int add_native(const char *call, const void *caller, const Dl_info *code,
                      const struct link_map *file) {
    if (!file) return add(call, "", "", 0, 0);
    if (abi_is_mpi(code->dli_fbase, file->l_name)) return INSIDE_MPI;
    char program[PATH_MAX] = "";
    bool is_program = !*file->l_name && readlink("/proc/self/exe", program, PATH_MAX - 1) > 0;
    /* The call itself ends just before the address that it returns to. */
    return add(call, is_program ? program : file->l_name, code->dli_sname ? code->dli_sname : "",
               (word)caller - 1 - file->l_addr, 0);
}

SELDOM static int meet(const char *call, const void *caller) {
    /* This takes the loader's lock, which a thread that waits for ours may hold. */
    Dl_info code;
    struct link_map *file = NULL;
    record_unlock();
    if (!dladdr1(caller, &code, (void **)&file, RTLD_DL_LINKMAP)) file = NULL;
    bool in_python = file && python_owns(file->l_name);
    record_lock();
    struct slot *slot = slot_of(call, caller, 0);
    if (slot->call) return slot->site;
    int site = in_python ? IN_PYTHON : add_native(call, caller, &code, file);
    return remember(slot, (struct slot){call, caller, 0, site});
}

__attribute__((noinline)) static int site_in_python(const char *call) {
    record_unlock();
    struct python_frame frame = python_enter();
    record_lock();
    struct slot *slot = slot_of(call, frame.code, frame.line);
    int site = slot->site;
    if (!slot->call) {
        struct python_names names = python_names(frame);
        site = add(call, names.file, names.function, 0, frame.line);
        remember(slot, (struct slot){call, frame.code, frame.line, site});
    }
    record_unlock();
    python_leave(frame);
    record_lock();
    return site;
}

int site_of(const char *call, const void *caller, struct latest *latest) {
    if (latest->caller != caller) {
        struct slot *slot = slot_of(call, caller, 0);
        int site = slot->call ? slot->site : meet(call, caller);
        *latest = (struct latest){caller, site};
    }
    return latest->site == IN_PYTHON ? site_in_python(call) : latest->site;
}
