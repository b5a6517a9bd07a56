/* An interval tree, as a treap: a receive must stay cheap with thousands of requests pending. */
#include "buffers.h"

#include "entries.h"
#include "log.h"

/* How many entries and blocks one receive may be compared with. */
enum { QUICK = 64, THOROUGH = 1 << 20 };

static struct node {
    intptr_t reach; /* the greatest end in this subtree; 0 for an entry that is not in the tree */
    uint16_t child[2];
} nodes[ENTRIES];
static unsigned root;

static bool is_after(unsigned id, unsigned other) {
    intptr_t start = details[id].span.start, others = details[other].span.start;
    return start != others ? start > others : id > other;
}

static bool outranks(unsigned id, unsigned other) { return mix(0, id) > mix(0, other); }

static unsigned with_child(unsigned id, bool side, unsigned child) {
    struct node *node = &nodes[id];
    node->child[side] = (uint16_t)child;
    node->reach = details[id].span.end;
    for (int i = 0; i < 2; i++)
        if (nodes[node->child[i]].reach > node->reach) node->reach = nodes[node->child[i]].reach;
    return id;
}

static unsigned inserted(unsigned tree, unsigned id) {
    if (!tree) return with_child(id, 0, 0);
    bool side = is_after(id, tree);
    unsigned child = inserted(nodes[tree].child[side], id);
    if (child != id || !outranks(id, tree)) return with_child(tree, side, child);
    return with_child(id, !side, with_child(tree, side, nodes[id].child[!side]));
}

static unsigned joined(unsigned left, unsigned right) {
    if (!left || !right) return left + right;
    return outranks(left, right) ? with_child(left, 1, joined(nodes[left].child[1], right))
                                 : with_child(right, 0, joined(left, nodes[right].child[0]));
}

static unsigned without(unsigned tree, unsigned id) {
    if (tree == id) return joined(nodes[id].child[0], nodes[id].child[1]);
    bool side = is_after(id, tree);
    return with_child(tree, side, without(nodes[tree].child[side], id));
}

void buffers_take(unsigned id) {
    if (nodes[id].reach) return;
    details[id].span = region_bounds(details[id].data);
    if (details[id].span.start < details[id].span.end && details[id].span.end > 0)
        root = inserted(root, id);
}

void buffers_release(unsigned id) {
    details[id].digest = 0;
    if (!nodes[id].reach) return;
    root = without(root, id);
    nodes[id] = (struct node){0};
}

static bool share_a_byte(struct region first, struct region second, int *budget) {
    int64_t at = 0, other_at = 0;
    struct span one = region_next(first, &at), other = region_next(second, &other_at);
    while (one.start < one.end && other.start < other.end && --*budget > 0) {
        if (one.end <= other.start) one = region_next(first, &at);
        else if (other.end <= one.start) other = region_next(second, &other_at);
        else return true;
    }
    return false;
}

static unsigned overlapping(unsigned id, struct region data, struct span span, int *budget) {
    if (nodes[id].reach <= span.start || !id || --*budget <= 0) return 0;
    unsigned found = overlapping(nodes[id].child[0], data, span, budget);
    if (found || span.end <= details[id].span.start) return found;
    if (details[id].span.end > span.start && share_a_byte(data, details[id].data, budget))
        return id;
    return overlapping(nodes[id].child[1], data, span, budget);
}

APART static void find_overlap(unsigned site, struct region data) {
    static uint32_t calls[SITES];
    int budget = is_sampled(&calls[site]) ? THOROUGH : QUICK;
    struct span span = region_bounds(data);
    for (unsigned id; (id = overlapping(root, data, span, &budget)); buffers_release(id)) {
        /* Where handles were alike, the program may have completed this one and not its twin. */
        if (!(checks->entries[id].flags & RECEIVE) && details[id].serial <= last_guess) continue;
        log_fault(BUFFER_IN_USE, site, checks->entries[id].site);
        details[id].digest = 0;
        return;
    }
}

void buffers_receive(unsigned site, struct region data) {
    if (!data.type || data.count <= 0) return;
    if (data.type->overlaps_itself) log_fault(TYPE_OVERLAPS, site, data.type->site);
    if (root) find_overlap(site, data);
}
