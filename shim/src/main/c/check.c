/* Around every call: the record says where the rank is, and the action does its part. */
#include "check.h"

/* A reader that finds the same epoch before and after its copy has a consistent one. */
static void unsettle(enum wait_state wait_state) {
    record->header.epoch++;
    record->header.wait_state = wait_state;
    __atomic_thread_fence(__ATOMIC_RELEASE);
}

/* The site of MPI_Finalize while that runs the program's callbacks, and else INSIDE_MPI. */
static int callbacks_site = INSIDE_MPI;

/* Until now, a callback or a profiling tool could still compute, send and receive. */
static void reach_finalize(void) {
    if (callbacks_site == INSIDE_MPI) return;
    record_lock();
    unsettle(INSIDE);
    record->header.site = (unsigned)callbacks_site;
    record->header.phase = FINALIZING;
    callbacks_site = INSIDE_MPI;
    record_unlock();
}

SELDOM void check_start(void) {
    abi_after_callbacks(reach_finalize);
    record_lock();
    adopt_predefined();
    record_unlock();
}

static void before(struct call *call) {
    switch (call->function->action) {
    case ENDS_MPI: callbacks_site = (int)call->site; break;
    case ABORTS: record->header.phase = ABORTED; break;
    case EXCHANGES: begin_exchange(call); break;
    case COMPLETES: begin_completion(call); break;
    case DISOWNS: disown(call); break;
    case FREES: free_handle(call); break;
    case GATHERS: begin_collective(call); break;
    default: break;
    }
}

static void after(struct call *call, bool succeeded) {
    switch (call->function->action) {
    case ENDS_MPI:
        record->header.phase = FINALIZED;
        callbacks_site = INSIDE_MPI;
        break;
    case EXCHANGES: end_exchange(call, succeeded); break;
    case COMPLETES: end_completion(call, succeeded); break;
    case GATHERS: end_collective(call, succeeded); break;
    case POSTS: if (succeeded) post(call); break;
    case RESTARTS: if (succeeded) restart(call); break;
    case PASSES:
        if (succeeded && call->function->traits & HELD) adopt(call, (struct entry){0});
        break;
    default: break;
    }
}

int check_call(struct call *call, void *next, const void *caller) {
    record_lock();
    int site = site_of(call->function->name, caller, call->latest);
    /* A callback that ends by completing or freeing a handle may return from there to MPI. */
    if (site == INSIDE_MPI && call->function->action == COMPLETES) site = callbacks_site;
    if (site == INSIDE_MPI) {
        if (call->function->action == FREES) free_handle(call);
        record_unlock();
        return forward(next, call->function, call->arguments);
    }
    unsigned outer_site = record->header.site;
    unsettle(INSIDE);
    record->header.site = call->site = (unsigned)site;
    before(call);
    if (!call->nested)
        __atomic_store_n(&record->header.wait_state, call->wait_state, __ATOMIC_RELEASE);
    record_unlock();

    int status = forward(next, call->function, call->arguments);

    record_lock();
    unsettle(call->nested ? INSIDE : call->wait_state == POLLING ? POLLING : OUTSIDE);
    if (call->nested) record->header.site = outer_site;
    after(call, status == 0);
    record_unlock();
    return status;
}
