/* Who sends how much to whom, in ranks of the world. Both tables have a fixed size. */
#include "profile.h"

enum { NOBODY = -1, PEER_BITS = 14, COMM_BITS = 8, REQUEST_BITS = 15 };

/* The latest translations. One is stale once its communicator's count of frees has moved on. */
static struct translation {
    word comm;
    uint32_t frees;
    int peer, rank;
} translations[1 << PEER_BITS];
static uint32_t frees[1 << COMM_BITS];

/* What a persistent request sends when it starts. MPI reuses handles, so none is ever removed. */
static struct persistent {
    word handle;
    uint64_t bytes;
    int rank;
} requests[1 << REQUEST_BITS];
static unsigned used_requests;

__attribute__((noinline)) static int translated(word comm, int peer) {
    struct translation *known =
        &translations[(bucket(comm, PEER_BITS) + (unsigned)peer) % (1 << PEER_BITS)];
    uint32_t age = frees[bucket(comm, COMM_BITS)];
    if (known->comm != comm || known->peer != peer || known->frees != age) {
        record_unlock();
        int rank = abi_world_rank(comm, peer);
        record_lock();
        *known = (struct translation){comm, age, peer, rank};
    }
    return known->rank;
}

static inline int receiver(const struct call *call) {
    if (!has(call, ARG_DEST) || integer(call, ARG_DEST) < 0) return NOBODY;
    word comm = handle_in(argument(call, ARG_COMM));
    return comm == abi.world ? integer(call, ARG_DEST) : translated(comm, integer(call, ARG_DEST));
}

static inline uint64_t sent(int rank, uint64_t bytes) {
    if (rank >= 0 && rank < record->header.size) {
        profile->peers[rank].messages++;
        profile->peers[rank].bytes += bytes;
    }
    return bytes;
}

/* Its entry, or else an empty one. */
static struct persistent *request(word handle) {
    unsigned at = bucket(handle, REQUEST_BITS);
    while (requests[at].handle && requests[at].handle != handle)
        at = (at + 1) % (1 << REQUEST_BITS);
    return &requests[at];
}

__attribute__((noinline)) static void remember(word handle, uint64_t bytes, int rank) {
    struct persistent *entry = request(handle);
    if (!entry->handle && used_requests == 3 << REQUEST_BITS >> 2) {
        record->header.flags |= OVERFLOWED;
        return;
    }
    used_requests += !entry->handle;
    *entry = (struct persistent){handle, bytes, rank};
}

static uint64_t restarted(const struct call *call) {
    uint64_t bytes = 0;
    for (int i = 0; i < (has(call, ARG_LENGTH) ? integer(call, ARG_LENGTH) : 1); i++) {
        const struct persistent *entry = request(handle_at(argument(call, ARG_HANDLES), i));
        if (entry->handle) bytes += sent(entry->rank, entry->bytes);
    }
    return bytes;
}

uint64_t count_messages(const struct call *call, uint64_t volume) {
    if (call->function->action == RESTARTS) return restarted(call);
    if (!has(call, ARG_PERSISTENT)) return sent(receiver(call), volume);
    remember(handle_at(argument(call, ARG_MADE), 0), volume, receiver(call));
    return 0;
}

void forget_handle(const struct call *call) {
    if (!argument(call, ARG_HANDLES)) return;
    word handle = handle_at(argument(call, ARG_HANDLES), 0);
    if (call->function->traits == COMMUNICATOR) frees[bucket(handle, COMM_BITS)]++;
    if (call->function->traits == REQUEST && request(handle)->handle) remember(handle, 0, NOBODY);
}
