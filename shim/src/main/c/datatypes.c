#include "datatypes.h"

#include <stdlib.h>

#include "check.h"
#include "entries.h"

enum { SLOT_BITS = 8, SLOTS = 1 << SLOT_BITS };

static const struct {
    enum basic representation;
    int size;
    struct predefined handle;
} basics[BASICS] = {
#include "types.inc"
};

static struct slot {
    word handle;
    struct datatype type;
    struct span block;
} predefined[SLOTS];

static word operators[REDUCTIONS];

enum basic representation(enum basic basic) { return basics[basic].representation; }

static struct slot *slot_of(word handle) {
    unsigned at = bucket(handle, SLOT_BITS);
    while (predefined[at].handle && predefined[at].handle != handle) at = (at + 1) % SLOTS;
    return &predefined[at];
}

void datatypes_start(void) {
    for (enum basic basic = BASIC_MIXED + 1; basic < BASICS; basic++) {
        word handle = abi_predefined(basics[basic].handle);
        int size = basics[basic].size;
        /* Open MPI's handle does not tell if it was built for a Fortran with wider numbers. */
        bool is_address = handle != basics[basic].handle.mpich &&
            handle != basics[basic].handle.standard;
        if (!handle || (is_address && abi_type_size(handle) != size)) continue;
        struct slot *slot = slot_of(handle);
        int extent = size == 12 ? 16 : size; /* a double or a long, and an int */
        *slot = (struct slot){
            handle,
            {.users = 1, .committed = true, .size = size, .bounds = {extent, 0, size},
             .basic = basic, .block_count = 1, .blocks = &slot->block},
            {0, size}};
    }
    static const struct predefined handles[REDUCTIONS] = {
#include "ops.inc"
    };
    for (enum reduction op = OP_USER + 1; op < REDUCTIONS; op++)
        operators[op] = abi_predefined(handles[op]);
}

struct datatype *datatype_of(word handle) {
    struct slot *slot = slot_of(handle);
    return slot->handle ? &slot->type : details[entry_find(DATATYPE, handle, 0)].data.type;
}

enum reduction reduction_of(word handle) {
    for (enum reduction op = OP_USER + 1; op < REDUCTIONS; op++)
        if (operators[op] == handle) return op;
    return OP_USER;
}

void derive_datatype(struct call *call) {
    word handle = handle_at(argument(call, ARG_MADE), 0);
    record_unlock();
    struct datatype made = {.users = 1, .site = call->site, .size = abi_type_size(handle),
                            .bounds = abi_bounds(handle)};
    record_lock();
    if (call->number == NUMBER_Type_dup) {
        const struct datatype *old = datatype_of(handle_of(call, ARG_OLDTYPE));
        made.committed = !old || old->committed;
    }
    unsigned id = adopt(call, (struct entry){0});
    struct datatype *type = id ? malloc(sizeof *type) : NULL;
    if (!type) return;
    *type = made;
    derive_signature(type, call);
    derive_typemap(type, call);
    details[id].data.type = type;
}

void commit_datatype(struct call *call) {
    struct datatype *type = datatype_of(handle_at(argument(call, ARG_HANDLES), 0));
    if (type) type->committed = true;
}

void datatype_drop(struct datatype *type) {
    if (!type || --type->users) return;
    free(type->runs);
    free(type->blocks);
    free(type);
}
