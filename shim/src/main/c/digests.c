/* Hashes of send buffers. The kernel reads those, since a GPU's memory would crash the shim. */
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#include "buffers.h"

enum { PIECES = 256, ROOM = 1 << 16, MOST_READS = 64 };

static uint64_t digest(struct region data) {
    static uint64_t copy[ROOM / 8 + 1];
    static struct iovec pieces[PIECES];
    uint64_t hash = 0;
    int64_t index = 0;
    struct span next = region_next(data, &index);
    for (int reads = 0; reads < MOST_READS && next.start < next.end; reads++) {
        size_t count = 0, bytes = 0;
        while (count < PIECES && bytes < ROOM && next.start < next.end) {
            size_t length = (size_t)(next.end - next.start);
            if (length > ROOM - bytes) length = ROOM - bytes;
            pieces[count++] = (struct iovec){(void *)next.start, length};
            bytes += length;
            next.start += (intptr_t)length;
            if (next.start == next.end) next = region_next(data, &index);
        }
        struct iovec into = {copy, bytes};
        if (process_vm_readv(getpid(), &into, 1, pieces, count, 0) != (ssize_t)bytes) {
            record->header.flags |= UNREADABLE;
            return 0;
        }
        memset((char *)copy + bytes, 0, 8);
        for (size_t i = 0; i < (bytes + 7) / 8; i++) hash = mix(hash, copy[i]);
    }
    return hash;
}

uint64_t digest_of_send(unsigned site, struct region data) {
    static uint32_t calls[SITES];
    return is_sampled(&calls[site]) ? digest(data) : 0;
}

bool has_changed(struct region data, uint64_t earlier) {
    uint64_t now = earlier ? digest(data) : 0;
    return now && now != earlier;
}
