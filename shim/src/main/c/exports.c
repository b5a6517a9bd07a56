/*
 * The symbols that stand in for MPI's. Each function has two in C, because Fortran bindings mostly
 * call PMPI_NAME. Its Fortran names only note where the call comes from, and pass it on.
 */
#include <stdio.h>
#include <stdlib.h>

#include "call.h"

#define COUNTED PLAIN

enum {
#define PLAIN(name, ...) NUMBER_##name,
#include "calls.def"
#undef PLAIN
    FUNCTIONS
};

static struct function functions[] = {
#define PLAIN(name, fortran, arity, action, traits, roles) {"MPI_" #name, roles, action, traits, {0}},
#include "calls.def"
#undef PLAIN
};

#undef COUNTED

struct symbol {
    const char *name;
    unsigned number;
    bool large, profiling;
    void *next;
};

static __thread struct {
    const struct symbol *running; /* the innermost that is being followed */
    struct origin {
        const void *caller;
        const word *arguments;
        unsigned number;
    } fortran;
} thread;

/* Not in a constructor: another library's may call MPI first. */
static void resolve(struct symbol *symbol, const void *caller) {
    struct function *function = &functions[symbol->number];
    for (unsigned char i = 0; function->roles[i]; i++) function->at[(int)function->roles[i]] = i + 1;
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

static int from_c(struct symbol *symbol, word *arguments, const void *caller) {
    void *next = next_of(symbol, caller);
    const struct symbol *outer = thread.running;
    struct origin fortran = thread.fortran;
    /* A profiling tool behind the shim hands the same call on by its other name. */
    if (outer && outer->number == symbol->number && symbol->profiling && !outer->profiling &&
        !fortran.caller)
        return forward(next, arguments);

    struct call call;
    call.function = &functions[symbol->number];
    call.number = symbol->number;
    call.arguments = arguments;
    call.large = symbol->large;
    call.nested = outer;
    call.variables = 0;
    if (fortran.caller && fortran.number == symbol->number) {
        unsigned position = call.function->at['H'] + call.function->at['N'];
        if (position) call.variables = fortran.arguments[position - 1];
    }
    thread.running = symbol;
    thread.fortran.caller = NULL;
    int status = follow(&call, next, fortran.caller ? fortran.caller : caller);
    thread.running = outer;
    thread.fortran = fortran;
    return status;
}

static void from_fortran(struct symbol *symbol, const word *arguments, const void *caller) {
    struct origin outer = thread.fortran;
    if (!outer.caller) thread.fortran = (struct origin){caller, arguments, symbol->number};
    forward(next_of(symbol, caller), arguments);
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

#define EXPORT __attribute__((visibility("default")))

#define IN_C(export, name, arity, large, profiling)                                                \
    EXPORT int export(LIST_##arity(word)) {                                                        \
        static struct symbol symbol = {#export, NUMBER_##name, large, profiling, NULL};            \
        word arguments[MOST_ARGUMENTS] = {LIST_##arity()};                                         \
        return from_c(&symbol, arguments, __builtin_return_address(0));                            \
    }

#define IN_FORTRAN(export, name, arity)                                                            \
    EXPORT void export(LIST_##arity(word), word error) {                                           \
        static struct symbol symbol = {#export, NUMBER_##name, false, false, NULL};                \
        word arguments[MOST_ARGUMENTS] = {LIST_##arity(), error};                                  \
        from_fortran(&symbol, arguments, __builtin_return_address(0));                             \
    }

#define PLAIN(name, fortran, arity, action, traits, roles)                                         \
    _Static_assert(sizeof roles == arity + 1, #name " needs one role for each argument");          \
    IN_C(MPI_##name, name, arity, false, false)                                                    \
    IN_C(PMPI_##name, name, arity, false, true)                                                    \
    IN_FORTRAN(mpi_##fortran##_, name, arity)                                                      \
    IN_FORTRAN(mpi_##fortran##_f08_, name, arity)

#define COUNTED(name, fortran, arity, action, traits, roles)                                       \
    PLAIN(name, fortran, arity, action, traits, roles)                                             \
    IN_C(MPI_##name##_c, name, arity, true, false)                                                 \
    IN_C(PMPI_##name##_c, name, arity, true, true)                                                 \
    IN_FORTRAN(mpi_##fortran##_f08ts_, name, arity)

#include "calls.def"
