/*
 * The symbols that stand in for MPI's. Each function has two in C, because Fortran bindings mostly
 * call PMPI_NAME. Its Fortran names only note where the call comes from, and pass it on.
 */
#include <stdio.h>
#include <stdlib.h>

#include "check.h"
#include "optional.h"
#include "profile.h"
#include "threads.h"

static const struct function functions[] = {
#include "functions.inc"
};

struct symbol {
    const char *name;
    unsigned number;
    bool large, profiling;
    void *next;
    struct latest latest;
};

/* A call as the Fortran program made it. */
struct origin {
    const void *caller;
    const word *arguments;
    unsigned number;
};

static __thread struct {
    const struct symbol *running; /* the innermost that is being followed */
    const struct origin *fortran;
} thread;

/* Not in a constructor: the program may load MPI later. */
SELDOM static void resolve(struct symbol *symbol, const void *caller) {
    void *next = abi_next(symbol->name, caller);
    if (!next) {
        fprintf(stderr, "weft: the program calls %s, which its MPI does not have\n", symbol->name);
        abort();
    }
    __atomic_store_n(&symbol->next, next, __ATOMIC_RELEASE);
}

static void *next_of(struct symbol *symbol, const void *caller) {
    if (!__atomic_load_n(&symbol->next, __ATOMIC_ACQUIRE)) resolve(symbol, caller);
    return symbol->next;
}

/* Until there is a record. Spawned ranks get none: their numbers would clash with the job's. */
__attribute__((noinline)) static int unrecorded(void *next, const struct function *function,
                                                const word *arguments, const void *caller) {
    if (function->action != STARTS_MPI) return forward(next, function, arguments);
    struct baseline before = profile_baseline();
    threads_before_init();
    int status = forward(next, function, arguments);
    /* One way to start MPI may call another. */
    if (status != 0 || record || !abi_learn(caller) || abi_was_spawned()) return status;
    record_create(abi_rank(abi.world), abi_size(abi.world), abi_has_threads());
    if (checks) check_start();
    if (profile) profile_start(before);
    return status;
}

static inline int from_c(unsigned number, struct symbol *symbol, word *arguments,
                         const void *caller) {
    void *next = next_of(symbol, caller);
    const struct function *function = &functions[number];
    const struct symbol *outer = thread.running;
    const struct origin *fortran = thread.fortran;
    if (!record) return unrecorded(next, function, arguments, fortran ? fortran->caller : caller);
    if (profile) {
        /* What is called within a call is part of that one's time. */
        if (outer) return forward(next, function, arguments);
        struct call call = {.function = function, .number = number, .arguments = arguments,
                            .large = symbol->large, .latest = &symbol->latest};
        thread.running = symbol;
        int status = profile_call(&call, next, fortran ? fortran->caller : caller);
        thread.running = NULL;
        return status;
    }
    /* A profiling tool behind the shim hands the same call on by its other name. */
    if (outer && outer->number == number && symbol->profiling && !outer->profiling && !fortran)
        return forward(next, function, arguments);

    struct scratch scratch;
    struct call call = {.function = function, .number = number, .arguments = arguments,
                        .large = symbol->large, .latest = &symbol->latest,
                        .wait_state = INSIDE, .scratch = &scratch,
                        .nested = outer && outer->number != NUMBER_Finalize};
    unsigned handles = function->at[ARG_HANDLES] + function->at[ARG_MADE];
    if (fortran && fortran->number == number && handles)
        call.variables = fortran->arguments[handles - 1];
    thread.running = symbol;
    thread.fortran = NULL;
    int status = check_call(&call, next, fortran ? fortran->caller : caller);
    thread.running = outer;
    thread.fortran = fortran;
    return status;
}

/* A short message takes a tenth of a microsecond, so its functions get a from_c of their own. */
#define IS_URGENT(number) (number == NUMBER_Send || number == NUMBER_Recv)

__attribute__((flatten, noinline)) static int shared_path(struct symbol *symbol, word *arguments,
                                                          const void *caller) {
    return from_c(symbol->number, symbol, arguments, caller);
}

static void from_fortran(struct symbol *symbol, const word *arguments, const void *caller) {
    const struct origin *outer = thread.fortran, origin = {caller, arguments, symbol->number};
    if (!outer) thread.fortran = &origin;
    forward(next_of(symbol, caller), &functions[symbol->number], arguments);
    thread.fortran = outer;
}

#define LIST_1(type) type a0
#define LIST_2(type) LIST_1(type), type a1
#define LIST_3(type) LIST_2(type), type a2
#define LIST_4(type) LIST_3(type), type a3
#define LIST_5(type) LIST_4(type), type a4
#define LIST_6(type) LIST_5(type), type a5
#define LIST_7(type) LIST_6(type), type a6
#define LIST_8(type) LIST_7(type), type a7
#define LIST_9(type) LIST_8(type), type a8
#define LIST_10(type) LIST_9(type), type a9
#define LIST_11(type) LIST_10(type), type a10
#define LIST_12(type) LIST_11(type), type a11
#define LIST_13(type) LIST_12(type), type a12
#define LIST_14(type) LIST_13(type), type a13

#define EXPORT __attribute__((visibility("default")))

#define IN_C(export, number, arity, passed, large, profiling)                                      \
    EXPORT __attribute__((flatten)) int export(LIST_##arity(word)) {                               \
        static struct symbol symbol = {#export, number, large, profiling, NULL, {0}};              \
        word arguments[passed <= FEW ? FEW : MANY] = {LIST_##arity()};                             \
        const void *caller = __builtin_return_address(0);                                          \
        return IS_URGENT(number) ? from_c(number, &symbol, arguments, caller)                      \
                                 : shared_path(&symbol, arguments, caller);                        \
    }

#define IN_FORTRAN(export, number, arity)                                                          \
    EXPORT void export(LIST_##arity(word)) {                                                       \
        static struct symbol symbol = {#export, number, false, false, NULL, {0}};                  \
        word arguments[arity <= FEW ? FEW : MANY] = {LIST_##arity()};                              \
        from_fortran(&symbol, arguments, __builtin_return_address(0));                             \
    }

#include "symbols.inc"

#define OPTIONAL(export)                                                                           \
    static __typeof__(export) own_##export __attribute__((alias(#export)));                        \
    static void *resolve_##export(void) { return mpi_lacks(#export) ? NULL : own_##export; }
#include "optional.inc"
#undef OPTIONAL

__attribute__((constructor)) static void offer_optional_functions(void) {
#define OPTIONAL(export) {#export, resolve_##export},
    static const struct optional all[] = {
#include "optional.inc"
    };
    offer_by_resolvers(all, sizeof all / sizeof *all);
}
