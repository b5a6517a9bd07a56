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

/* The roles' positions are worked out at compile time, so that the paths below fold them in. */
#define IS(roles, i, role) ((roles "             ")[i] == role) * (i + 1)
#define AT(r, role)                                                                                \
    [role] = IS(r, 0, role) + IS(r, 1, role) + IS(r, 2, role) + IS(r, 3, role) + IS(r, 4, role) +  \
             IS(r, 5, role) + IS(r, 6, role) + IS(r, 7, role) + IS(r, 8, role) + IS(r, 9, role) +  \
             IS(r, 10, role) + IS(r, 11, role) + IS(r, 12, role)
#define POSITIONS(r)                                                                               \
    AT(r, 'b'), AT(r, 'n'), AT(r, 't'), AT(r, 'c'), AT(r, 'r'), AT(r, 'S'), AT(r, 'd'),            \
        AT(r, 'g'), AT(r, 's'), AT(r, 'h'), AT(r, 'f'), AT(r, 'i'), AT(r, 'H'), AT(r, 'k'),        \
        AT(r, 'o'), AT(r, 'N')

static const struct function functions[] = {
#define PLAIN(name, fortran, arity, action, traits, roles)                                         \
    {"MPI_" #name, arity, action, traits, {POSITIONS(roles)}},
#include "calls.def"
#undef PLAIN
};

#undef COUNTED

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

static inline int from_c(unsigned number, struct symbol *symbol, word *arguments,
                         const void *caller) {
    void *next = next_of(symbol, caller);
    const struct function *function = &functions[number];
    const struct symbol *outer = thread.running;
    const struct origin *fortran = thread.fortran;
    /* A profiling tool behind the shim hands the same call on by its other name. */
    if (outer && outer->number == number && symbol->profiling && !outer->profiling && !fortran)
        return forward(next, function, arguments);

    struct scratch scratch;
    struct call call = {.function = function, .number = number, .arguments = arguments,
                        .large = symbol->large, .latest = &symbol->latest,
                        .stance = INSIDE, .scratch = &scratch,
                        .nested = outer && outer->number != NUMBER_Finalize};
    if (fortran && fortran->number == number && (has(&call, 'H') || has(&call, 'N')))
        call.variables = fortran->arguments[function->at['H'] + function->at['N'] - 1];
    thread.running = symbol;
    thread.fortran = NULL;
    int status = follow(&call, next, fortran ? fortran->caller : caller);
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

#define EXPORT __attribute__((visibility("default")))

#define IN_C(export, name, arity, large, profiling)                                                \
    EXPORT __attribute__((flatten)) int export(LIST_##arity(word)) {                               \
        static struct symbol symbol = {#export, NUMBER_##name, large, profiling, NULL, {0}};       \
        word arguments[arity < FEW ? FEW : MANY] = {LIST_##arity()};                               \
        const void *caller = __builtin_return_address(0);                                          \
        return IS_URGENT(NUMBER_##name) ? from_c(NUMBER_##name, &symbol, arguments, caller)        \
                                        : shared_path(&symbol, arguments, caller);                 \
    }

#define IN_FORTRAN(export, name, arity)                                                            \
    EXPORT void export(LIST_##arity(word), word error) {                                           \
        static struct symbol symbol = {#export, NUMBER_##name, false, false, NULL, {0}};           \
        word arguments[arity < FEW ? FEW : MANY] = {LIST_##arity(), error};                        \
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
