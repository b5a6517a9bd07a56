/* An interval tree, as a treap: a receive must stay cheap with thousands of requests pending. */
#include "buffers.h"

#include "ledger.h"

static struct node {
    word reach; /* the greatest end in this subtree; 0 for an entry that is not in the tree */
    uint16_t child[2];
} nodes[ENTRIES];
static unsigned root;

static bool is_after(unsigned id, unsigned other) {
    word start = details[id].span.start, others = details[other].span.start;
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
    if (!nodes[id].reach && details[id].span.start < details[id].span.end)
        root = inserted(root, id);
}

void buffers_release(unsigned id) {
    if (!nodes[id].reach) return;
    root = without(root, id);
    nodes[id] = (struct node){0};
}

bool buffers_in_use(void) { return root; }

static unsigned overlapping(struct span span) {
    unsigned id = root;
    while (id && (details[id].span.end <= span.start || span.end <= details[id].span.start))
        id = nodes[id].child[nodes[nodes[id].child[0]].reach <= span.start];
    return id;
}

void buffers_receive(unsigned site, struct span span) {
    if (span.start >= span.end) return;
    for (unsigned id; (id = overlapping(span)); buffers_release(id)) {
        /* Where handles were alike, the program may have completed this one and not its twin. */
        if (!(checks->entries[id].flags & RECEIVE) && details[id].serial <= last_guess) continue;
        record->sites[site].overlaps++;
        record->sites[site].overlapped_site = checks->entries[id].site;
        return;
    }
}
