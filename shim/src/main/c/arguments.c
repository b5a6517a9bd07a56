/*
 * Finds an argument that MPI should refuse. The record has it while the call lasts, so it is
 * reported only if the rank dies there: a program that handles MPI's error hears nothing of it.
 */
#include "check.h"
#include "entries.h"

static int tag_limit;

void arguments_start(void) { tag_limit = abi_tag_limit(); }

SELDOM static void blame(unsigned position, enum bad_argument kind, int64_t value) {
    struct progress *progress = &checks->progress;
    if (progress->bad_kind) return;
    progress->bad_kind = kind;
    progress->bad_position = position;
    progress->bad_value = (uint64_t)value;
}

#define REFUSE(role, kind, value, test)                                                            \
    do {                                                                                           \
        if (has(call, role) && (test)) blame(call->function->at[role], kind, value);               \
    } while (0)

#define REFUSE_NULL(role, kind, null)                                                              \
    REFUSE(role, kind, 0, !handle_of(call, role) || handle_of(call, role) == (null))

#define REFUSE_NEGATIVE(role)                                                                      \
    REFUSE(role, BAD_COUNT, count_in(call, role), count_in(call, role) < 0)

static inline void check_data(const struct call *call, enum role buffer, enum role count,
                              enum role type, bool uses_buffer) {
    REFUSE_NEGATIVE(count);
    REFUSE_NULL(type, BAD_DATATYPE, abi.null_type);
    if (!has(call, type) || !has(call, count)) return;
    const struct datatype *known = datatype_of(handle_of(call, type));
    REFUSE(type, BAD_UNCOMMITTED, 0, known && !known->committed);
    /* MPI_BOTTOM is null too, but goes with a type of addresses. */
    REFUSE(buffer, BAD_BUFFER, 0,
           !argument(call, buffer) && uses_buffer && known && known->size && !known->bounds.start &&
               count_in(call, count) > 0);
}

static inline void check_rank(const struct call *call, enum role role, unsigned comm) {
    int rank = has(call, role) ? integer(call, role) : 0;
    bool special = rank == abi.no_rank || (role == ARG_SOURCE && rank == abi.any_source);
    REFUSE(role, BAD_RANK, rank, comm && !special &&
           (rank < 0 || rank >= checks->entries[comm].peer));
}

static inline void check_tag(const struct call *call, enum role role) {
    int tag = has(call, role) ? integer(call, role) : 0;
    REFUSE(role, BAD_TAG, tag, (tag < 0 || tag > tag_limit) &&
           !(role == ARG_RECVTAG && tag == abi.any_tag));
}

static struct span first_piece(const struct call *call, enum role buffer, enum role count,
                               enum role each, enum role type, int members) {
    struct region data = region_in(call, buffer, has(call, each) ? each : count, type);
    if (has(call, each)) data.count *= members;
    return region_next(data, &(int64_t){0});
}

APART static void check_collective(const struct call *call, const struct entry *comm) {
    int root = has(call, ARG_ROOT) ? integer(call, ARG_ROOT) : comm->tag;
    REFUSE(ARG_ROOT, BAD_ROOT, root, root < 0 || root >= comm->peer);
    bool reduces = has(call, ARG_OP), gets_result = root == comm->tag && !has(call, ARG_PREFIX);
    if (is_significant(call, true, comm->tag))
        check_data(call, ARG_SENDBUF, has(call, ARG_SENDEACH) ? ARG_SENDEACH : ARG_SENDCOUNT,
                   ARG_SENDTYPE, true);
    if (is_significant(call, false, comm->tag) || (reduces && gets_result))
        check_data(call, ARG_RECVBUF, has(call, ARG_RECVEACH) ? ARG_RECVEACH : ARG_RECVCOUNT,
                   ARG_RECVTYPE, true);
    bool uses_both = reduces ? gets_result && argument(call, ARG_SENDBUF) != abi.in_place
                             : is_significant(call, true, comm->tag) &&
                                 is_significant(call, false, comm->tag);
    if (!uses_both || has(call, ARG_SENDCOUNTS) || has(call, ARG_RECVCOUNTS)) return;
    struct span sent =
        first_piece(call, ARG_SENDBUF, ARG_SENDCOUNT, ARG_SENDEACH, ARG_SENDTYPE, comm->peer);
    struct span received =
        first_piece(call, ARG_RECVBUF, ARG_RECVCOUNT, ARG_RECVEACH, ARG_RECVTYPE, comm->peer);
    REFUSE(ARG_RECVBUF, BAD_ALIAS, 0, sent.start < received.end && received.start < sent.end);
}

APART static void check_constructor(const struct call *call) {
    REFUSE_NEGATIVE(ARG_BLOCKS);
    REFUSE_NEGATIVE(ARG_BLOCKLENGTH);
    REFUSE_NULL(ARG_OLDTYPE, BAD_DATATYPE, abi.null_type);
    bool has_lengths = has(call, ARG_BLOCKLENGTHS) && argument(call, ARG_BLOCKLENGTHS);
    for (int i = 0; has_lengths && i < count_in(call, ARG_BLOCKS) && !checks->progress.bad_kind;
         i++) {
        int64_t length = count_at(call, ARG_BLOCKLENGTHS, i);
        REFUSE(ARG_BLOCKLENGTHS, BAD_COUNT, length, length < 0);
        word types = has(call, ARG_OLDTYPES) ? argument(call, ARG_OLDTYPES) : 0;
        REFUSE(ARG_OLDTYPES, BAD_DATATYPE, 0,
               types && (!handle_at(types, i) || handle_at(types, i) == abi.null_type));
    }
}

void check_arguments(const struct call *call, enum action action) {
    if (record->header.phase == FINALIZED) blame(0, BAD_FINALIZED, 0);
    if (action == ABORTS) return;
    REFUSE_NULL(ARG_COMM, BAD_COMMUNICATOR, abi.null_comm);
    REFUSE_NULL(ARG_WIN, BAD_WINDOW, abi.null_window);
    REFUSE_NULL(ARG_OP, BAD_OPERATOR, abi.null_op);
    REFUSE(ARG_MADE, BAD_POINTER, 0, !argument(call, ARG_MADE));
    REFUSE(ARG_FLAG, BAD_POINTER, 0, !argument(call, ARG_FLAG));
    REFUSE(ARG_HANDLES, BAD_POINTER, 0, !argument(call, ARG_HANDLES) && !has(call, ARG_LENGTH));
    REFUSE(ARG_STATUS, BAD_POINTER, 0, !argument(call, ARG_STATUS) && abi.ignored_status &&
           !has(call, ARG_LENGTH));
    REFUSE(ARG_LENGTH, BAD_COUNT, integer(call, ARG_LENGTH), integer(call, ARG_LENGTH) < 0);
    if (action == DERIVES) check_constructor(call);
    if (action != GATHERS && action != EXCHANGES && action != POSTS && action != REACHES) return;
    unsigned comm = members_of(call);
    if (action == GATHERS) {
        intptr_t size = has(call, ARG_SIZE) ? (intptr_t)argument(call, ARG_SIZE) : 0;
        REFUSE(ARG_SIZE, BAD_SIZE, size, size < 0);
        REFUSE(ARG_DISPUNIT, BAD_UNIT, count_in(call, ARG_DISPUNIT),
               count_in(call, ARG_DISPUNIT) <= 0);
        if (comm && has(call, ARG_COMM)) check_collective(call, &checks->entries[comm]);
        return;
    }
    bool ignores_data = has(call, ARG_OP) && reduction_of(handle_of(call, ARG_OP)) == OP_NO_OP;
    if (!ignores_data) check_data(call, ARG_SENDBUF, ARG_SENDCOUNT, ARG_SENDTYPE, true);
    check_data(call, ARG_RECVBUF, ARG_RECVCOUNT, ARG_RECVTYPE, true);
    check_data(call, ARG_TARGETDISP, ARG_TARGETCOUNT, ARG_TARGETTYPE, false);
    check_rank(call, ARG_DEST, comm);
    check_rank(call, ARG_SOURCE, comm);
    check_rank(call, ARG_TARGET, comm);
    check_tag(call, ARG_SENDTAG);
    check_tag(call, ARG_RECVTAG);
}
