/* Around every call: the record says where the rank is, and the action does its part. */
#include "check.h"

#include "entries.h"
#include "log.h"
#include "threads.h"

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
    settle_requests();
    record->header.phase = FINALIZING;
    callbacks_site = INSIDE_MPI;
    record_unlock();
}

SELDOM void check_start(void) {
    threads_after_init();
    datatypes_start();
    arguments_start();
    abi_after_callbacks(reach_finalize);
    record_lock();
    adopt_predefined();
    record_unlock();
}

static void before(struct call *call, enum action action) {
    if (call->function->traits & POLLED) log_adaptive();
    switch (action) {
    case ENDS_MPI: callbacks_site = (int)call->site; break;
    case ABORTS: record->header.phase = ABORTED; break;
    case EXCHANGES: begin_exchange(call); break;
    case COMPLETES: begin_completion(call); break;
    case DISOWNS: disown(call); break;
    case FREES: free_handle(call); break;
    case GATHERS: begin_collective(call, members_of(call)); break;
    case CLOSES:
        call->entries[1] = withdraw(call);
        close_window(call, call->entries[1]);
        begin_collective(call, call->entries[1]);
        break;
    case REACHES: begin_access(call); break;
    case SYNCHRONIZES: begin_synchronization(call); break;
    default: break;
    }
}

static void after(struct call *call, enum action action, bool succeeded) {
    switch (action) {
    case ENDS_MPI:
        record->header.phase = FINALIZED;
        callbacks_site = INSIDE_MPI;
        break;
    case EXCHANGES: end_exchange(call, succeeded); break;
    case COMPLETES: end_completion(call, succeeded); break;
    case GATHERS: end_collective(call, succeeded); break;
    case POSTS: if (succeeded) post(call); break;
    case RESTARTS: if (succeeded) restart(call); break;
    case CLOSES:
        end_collective(call, succeeded);
        if (call->entries[1]) entry_remove(call->entries[1]);
        break;
    case DERIVES: if (succeeded) derive_datatype(call); break;
    case COMMITS: if (succeeded) commit_datatype(call); break;
    case SYNCHRONIZES: end_synchronization(call, succeeded); break;
    case REACHES:
    case PASSES:
        if (succeeded && call->function->traits & HELD) adopt(call, (struct entry){0});
        break;
    default: break;
    }
}

/* MPI's own calls, and those that a callback ends with, which look the same. */
static void pass_unseen(struct call *call, enum action action) {
    if (action == FREES) free_handle(call);
    if (action == CLOSES) {
        unsigned id = withdraw(call);
        if (id) entry_remove(id);
    }
    if ((action == EXCHANGES || action == POSTS) && members_of(call))
        record->header.flags |= UNCOUNTED;
}

/* Whether it was a poll that found nothing. */
static bool was_idle(const struct call *call, int status) {
    if (call->wait_state != POLLING || status != 0) return false;
    return !result(call, has(call, ARG_FLAG) ? ARG_FLAG : ARG_OUTCOUNT);
}

int check_call(struct call *call, void *next, const void *caller) {
    /*
     * Read before any barrier, this is a constant in MPI_Send and MPI_Recv. The compiler then sees
     * that no function gets the call's address, and keeps it in registers.
     */
    const enum action action = call->function->action;
    record_lock();
    int site = site_of(call->function->name, caller, call->latest);
    /* A callback that ends by completing or freeing a handle may return from there to MPI. */
    if (site == INSIDE_MPI && action == COMPLETES) site = callbacks_site;
    if (site == INSIDE_MPI) {
        pass_unseen(call, action);
        record_unlock();
        return forward(next, call->function, call->arguments);
    }
    unsigned outer_site = record->header.site;
    unsettle(INSIDE);
    record->header.site = call->site = (unsigned)site;
    if (!call->nested) {
        threads_enter();
        check_arguments(call, action);
    }
    before(call, action);
    if (!call->nested)
        __atomic_store_n(&record->header.wait_state, call->wait_state, __ATOMIC_RELEASE);
    record_unlock();

    int status = forward(next, call->function, call->arguments);

    record_lock();
    unsettle(call->nested ? INSIDE : call->wait_state == POLLING ? POLLING : OUTSIDE);
    if (call->nested) record->header.site = outer_site;
    else threads_leave();
    if (!call->nested) checks->progress.bad_kind = BAD_NONE;
    if (was_idle(call, status)) checks->progress.idle_epochs += 2;
    after(call, action, status == 0);
    record_unlock();
    return status;
}
