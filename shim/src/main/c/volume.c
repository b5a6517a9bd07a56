/*
 * The bytes of a call that has succeeded, from the roles of its arguments. An argument that means
 * nothing on this rank is never looked at: asking MPI about a bad datatype is a fatal error.
 */
#include "profile.h"

static uint64_t bytes_of(int64_t count, word type) {
    return count > 0 ? (uint64_t)count * (uint64_t)abi_type_size(type) : 0;
}

static uint64_t bytes_in(const struct call *call, enum role count, enum role type) {
    return bytes_of(count_in(call, count), handle_in(argument(call, type)));
}

/* One direction of a collective. */
struct side {
    enum role each, counts, type, types;
};

static const struct side SENT = {ARG_SENDEACH, ARG_SENDCOUNTS, ARG_SENDTYPE, ARG_SENDTYPES};
static const struct side RECEIVED = {ARG_RECVEACH, ARG_RECVCOUNTS, ARG_RECVTYPE, ARG_RECVTYPES};

/* What that side has for so many members, from the first on. */
static uint64_t shares(const struct call *call, const struct side *side, int first, int members) {
    if (has(call, side->each)) return (uint64_t)members * bytes_in(call, side->each, side->type);
    uint64_t bytes = 0;
    int64_t elements = 0;
    for (int i = first; i < first + members; i++) {
        int64_t count = count_at(call, side->counts, i);
        if (has(call, side->type)) elements += count;
        else bytes += bytes_of(count, handle_at(argument(call, side->types), i));
    }
    return elements ? bytes_of(elements, handle_in(argument(call, side->type))) : bytes;
}

/* By value: the address of a call that left MPI_Send would keep it out of registers. */
APART static uint64_t of_collective(struct call copy) {
    const struct call *call = &copy;
    word comm = handle_in(argument(call, ARG_COMM));
    if (abi_is_inter(comm)) return 0;
    /* In place, the arguments for what is received describe what is sent too. */
    const unsigned char *at = call->function->at;
    bool one_type = at[ARG_SENDTYPE] && at[ARG_SENDTYPE] == at[ARG_RECVTYPE];
    bool mirrored = argument(call, ARG_SENDBUF) == abi.in_place && !one_type;
    if (has(call, ARG_SENDCOUNT))
        return mirrored ? shares(call, &RECEIVED, abi_rank(comm), 1)
                        : bytes_in(call, ARG_SENDCOUNT, ARG_SENDTYPE);
    if (has(call, ARG_ROOT) && integer(call, ARG_ROOT) != abi_rank(comm)) return 0;
    int members = has(call, ARG_NEIGHBOURS) ? abi_neighbours(comm) : abi_size(comm);
    return shares(call, mirrored ? &RECEIVED : &SENT, 0, members);
}

/* MPI_PROC_NULL is negative everywhere. */
uint64_t volume_of(const struct call *call) {
    if (has(call, ARG_DEST))
        return integer(call, ARG_DEST) < 0 ? 0 : bytes_in(call, ARG_SENDCOUNT, ARG_SENDTYPE);
    if (has(call, ARG_TARGETTYPE)) {
        int64_t count = has(call, ARG_TARGETCOUNT) ? count_in(call, ARG_TARGETCOUNT) : 1;
        word type = handle_in(argument(call, ARG_TARGETTYPE));
        return integer(call, ARG_TARGET) < 0 ? 0 : bytes_of(count, type);
    }
    if (has(call, ARG_FILE)) {
        if (has(call, ARG_SENDCOUNT)) return bytes_in(call, ARG_SENDCOUNT, ARG_SENDTYPE);
        return has(call, ARG_RECVCOUNT) ? bytes_in(call, ARG_RECVCOUNT, ARG_RECVTYPE) : 0;
    }
    return has(call, ARG_SENDBUF) ? of_collective(*call) : 0;
}
