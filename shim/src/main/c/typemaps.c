/* Which bytes a datatype covers. A map may lack some of them, but never has one too many. */
#include <stdlib.h>
#include <string.h>

#include "datatypes.h"

enum { MOST_BLOCKS = 16384, MOST_STEPS = 4 * MOST_BLOCKS };

static struct {
    struct span blocks[MOST_BLOCKS];
    int count, steps;
} map;

static bool has_room(void) { return map.count < MOST_BLOCKS && ++map.steps < MOST_STEPS; }

bool is_dense(const struct datatype *type) {
    return type->block_count == 1 && type->blocks->end - type->blocks->start == type->bounds.extent;
}

struct span region_bounds(struct region region) {
    const struct datatype *type = region.type;
    if (!type || !type->size || region.count <= 0) return (struct span){0, 0};
    intptr_t start = (intptr_t)region.buffer, last = (region.count - 1) * type->bounds.extent;
    return (struct span){start + type->bounds.start + (last < 0 ? last : 0),
                         start + type->bounds.end + (last > 0 ? last : 0)};
}

struct span region_next(struct region region, int64_t *index) {
    const struct datatype *type = region.type;
    if (!type || !type->block_count || *index / type->block_count >= region.count)
        return (struct span){0, 0};
    struct span block = type->blocks[*index % type->block_count];
    intptr_t base = (intptr_t)region.buffer + *index / type->block_count * type->bounds.extent;
    int64_t more = is_dense(type) ? region.count - 1 : 0;
    *index += 1 + more;
    return (struct span){base + block.start, base + block.end + more * type->bounds.extent};
}

static void add(struct datatype *old, intptr_t offset, int64_t count) {
    struct region region = {(word)offset, count, old};
    int64_t index = 0;
    for (struct span next; has_room() &&
         (next = region_next(region, &index), next.start < next.end);)
        if (map.count && map.blocks[map.count - 1].end == next.start)
            map.blocks[map.count - 1].end = next.end;
        else map.blocks[map.count++] = next;
}

/* From the slowest dimension, at `depth` 0. `offset` counts elements in the slower ones. */
static void add_subarray(const struct call *call, struct datatype *old, int depth, int64_t offset) {
    int last = integer(call, ARG_NDIMS) - 1;
    int axis = integer(call, ARG_ORDER) == abi.c_order ? depth : last - depth;
    int64_t length = count_at(call, ARG_SUBSIZES, axis);
    offset = offset * count_at(call, ARG_SIZES, axis) + count_at(call, ARG_STARTS, axis);
    if (depth == last) add(old, offset * old->bounds.extent, length);
    for (int64_t i = 0; depth < last && i < length && has_room(); i++)
        add_subarray(call, old, depth + 1, offset + i);
}

static intptr_t displacement(const struct call *call, int64_t index, intptr_t extent) {
    if (has(call, ARG_STRIDE)) return index * count_in(call, ARG_STRIDE) * extent;
    if (has(call, ARG_BYTESTRIDE)) return index * (intptr_t)argument(call, ARG_BYTESTRIDE);
    if (has(call, ARG_DISPLACEMENTS)) return count_at(call, ARG_DISPLACEMENTS, index) * extent;
    return ((const intptr_t *)argument(call, ARG_BYTEDISPLACEMENTS))[index];
}

static void add_blocks(const struct call *call, struct datatype *old) {
    for (int64_t i = 0; i < count_in(call, ARG_BLOCKS) && has_room(); i++) {
        if (has(call, ARG_OLDTYPES))
            old = datatype_of(handle_at(argument(call, ARG_OLDTYPES), (int)i));
        int64_t length = has(call, ARG_BLOCKLENGTH) ? count_in(call, ARG_BLOCKLENGTH)
                                                    : count_at(call, ARG_BLOCKLENGTHS, i);
        if (old) add(old, displacement(call, i, old->bounds.extent), length);
    }
}

static int by_start(const void *first, const void *second) {
    intptr_t one = ((const struct span *)first)->start, other =
        ((const struct span *)second)->start;
    return (one > other) - (one < other);
}

static bool is_apart(void) {
    for (int i = 1; i < map.count; i++)
        if (map.blocks[i].start < map.blocks[i - 1].end) return false;
    return true;
}

void derive_typemap(struct datatype *type, const struct call *call) {
    struct datatype *old =
        has(call, ARG_OLDTYPE) ? datatype_of(handle_of(call, ARG_OLDTYPE)) : NULL;
    map.count = map.steps = 0;
    switch (call->number) {
    case NUMBER_Type_dup:
    case NUMBER_Type_create_resized: add(old, 0, 1); break;
    case NUMBER_Type_contiguous: add(old, 0, count_in(call, ARG_BLOCKS)); break;
    case NUMBER_Type_create_darray: break;
    case NUMBER_Type_create_subarray:
        if (old && integer(call, ARG_NDIMS) > 0) add_subarray(call, old, 0, 0);
        break;
    default: add_blocks(call, old);
    }
    if (!is_apart()) {
        qsort(map.blocks, (size_t)map.count, sizeof *map.blocks, by_start);
        type->overlaps_itself = !is_apart();
    }
    if (!map.count || !(type->blocks = malloc((size_t)map.count * sizeof *map.blocks))) return;
    memcpy(type->blocks, map.blocks, (size_t)map.count * sizeof *map.blocks);
    type->block_count = map.count;
}
