#include "abi.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

struct abi abi;

static const struct abi OPEN_MPI = {
    .handle_bytes = 8, .any_source = -1, .any_tag = -1, .status_bytes = 24, .thread_multiple = 3,
    .in_place = 1, .cartesian = 1, .graph = 2, .no_rank = -2, .no_precede = 2, .no_succeed = 16};

static const struct abi MPICH = {
    .handle_bytes = 4, .world = 0x44000000, .self = 0x44000001, .null_comm = 0x04000000,
    .null_request = 0x2c000000, .ignored_status = 1, .any_source = -2, .any_tag = -1,
    .status_bytes = 20, .source_offset = 8, .thread_multiple = 3, .in_place = (word)-1,
    .cartesian = 2, .graph = 1, .null_type = 0x0c000000, .null_op = 0x18000000,
    .null_window = 0x20000000, .empty_group = 0x48000000, .byte = 0x4c00010d, .no_rank = -1,
    .tag_limit_key = 0x64400001, .c_order = 56, .no_precede = 8192, .no_succeed = 16384};

static const struct abi STANDARD = {
    .handle_bytes = 8, .world = 0x101, .self = 0x102, .null_comm = 0x100, .null_request = 0x180,
    .any_source = -1, .any_tag = -2, .status_bytes = 32, .thread_multiple = 4096, .in_place = 1,
    .cartesian = 211, .graph = 212, .null_type = 0x200, .null_op = 0x20, .null_window = 0x110,
    .empty_group = 0x109, .byte = 0x247, .no_rank = -3, .tag_limit_key = 501, .c_order = 12,
    .no_precede = 2048, .no_succeed = 16384};

static struct {
    int (*rank)(word, int *), (*size)(word, int *), (*thread_level)(int *), (*parent)(word *);
    int (*group)(word, word *), (*free_group)(word *);
    int (*translate)(word, int, const int *, word, int *);
    int (*type_size)(word, int64_t *);
    int (*extent)(word, intptr_t *, intptr_t *), (*true_extent)(word, intptr_t *, intptr_t *);
    int (*create_key)(void *, void *, int *, void *), (*free_key)(int *);
    int (*set_attribute)(word, int, void *);
    int (*is_inter)(word, int *), (*remote_group)(word, word *), (*topology)(word, int *);
    int (*dimensions)(word, int *), (*degree)(word, int, int *);
    int (*degrees)(word, int *, int *, int *);
    int (*attribute)(word, int, int **, int *), (*count)(word, word, int *);
    const void *base;
} mpi;

/* Python, for one, loads MPI privately. Then only the caller's own dependencies lead to it. */
static void *look_up(void *scope, const char *name, const void *caller) {
    void *found = dlsym(scope, name);
    Dl_info own, other;
    if (found || !dladdr(caller, &other)) return found;
    void *library = dlopen(other.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
    if (!library) return NULL;
    found = dlsym(library, name);
    dlclose(library);
    bool is_ours = found && dladdr(found, &other) && dladdr(&abi, &own) &&
                   own.dli_fbase == other.dli_fbase;
    return is_ours ? NULL : found;
}

/* After a tail call, the caller is a stranger to MPI. But once that has started, it is known. */
void *abi_next(const char *name, const void *caller) {
    void *found = look_up(RTLD_NEXT, name, caller);
    return found || !mpi.base ? found : look_up(RTLD_NEXT, name, mpi.rank);
}

/* The classic libraries of MPICH 5 and Intel MPI have this function too, and answer -1. */
static bool is_standard(const void *caller) {
    int (*version)(int *, int *) = abi_next("PMPI_Abi_get_version", caller);
    int major = 0, minor;
    return version && version(&major, &minor) == 0 && major >= 1;
}

/* Open MPI's handles are addresses of its variables, which the program may have its copies of. */
static word variable(const char *name, const void *caller) {
    return (word)look_up(RTLD_DEFAULT, name, caller);
}

bool abi_learn(const void *caller) {
    if (is_standard(caller)) {
        abi = STANDARD;
    } else if (variable("ompi_mpi_comm_world", caller)) {
        abi = OPEN_MPI;
        abi.world = variable("ompi_mpi_comm_world", caller);
        abi.self = variable("ompi_mpi_comm_self", caller);
        abi.null_comm = variable("ompi_mpi_comm_null", caller);
        abi.null_request = variable("ompi_request_null", caller);
        abi.null_type = variable("ompi_mpi_datatype_null", caller);
        abi.null_op = variable("ompi_mpi_op_null", caller);
        abi.null_window = variable("ompi_mpi_win_null", caller);
        abi.empty_group = variable("ompi_mpi_group_empty", caller);
        abi.byte = variable("ompi_mpi_byte", caller);
    } else {
        abi = MPICH;
    }
    Dl_info library;
    bool complete = (mpi.rank = abi_next("PMPI_Comm_rank", caller)) &&
                    (mpi.size = abi_next("PMPI_Comm_size", caller)) &&
                    (mpi.thread_level = abi_next("PMPI_Query_thread", caller)) &&
                    (mpi.parent = abi_next("PMPI_Comm_get_parent", caller)) &&
                    (mpi.group = abi_next("PMPI_Comm_group", caller)) &&
                    (mpi.free_group = abi_next("PMPI_Group_free", caller)) &&
                    (mpi.translate = abi_next("PMPI_Group_translate_ranks", caller)) &&
                    (mpi.type_size = abi_next("PMPI_Type_size_x", caller)) &&
                    (mpi.extent = abi_next("PMPI_Type_get_extent", caller)) &&
                    (mpi.true_extent = abi_next("PMPI_Type_get_true_extent", caller)) &&
                    (mpi.create_key = abi_next("PMPI_Comm_create_keyval", caller)) &&
                    (mpi.free_key = abi_next("PMPI_Comm_free_keyval", caller)) &&
                    (mpi.set_attribute = abi_next("PMPI_Comm_set_attr", caller)) &&
                    (mpi.is_inter = abi_next("PMPI_Comm_test_inter", caller)) &&
                    (mpi.remote_group = abi_next("PMPI_Comm_remote_group", caller)) &&
                    (mpi.topology = abi_next("PMPI_Topo_test", caller)) &&
                    (mpi.dimensions = abi_next("PMPI_Cartdim_get", caller)) &&
                    (mpi.degree = abi_next("PMPI_Graph_neighbors_count", caller)) &&
                    (mpi.degrees = abi_next("PMPI_Dist_graph_neighbors_count", caller)) &&
                    (mpi.attribute = abi_next("PMPI_Comm_get_attr", caller)) &&
                    (mpi.count = abi_next("PMPI_Get_count", caller)) &&
                    dladdr(mpi.rank, &library);
    if (complete) mpi.base = library.dli_fbase;
    return complete;
}

/* Open MPI's plugins, such as those for files, call MPI as a program would. */
bool abi_is_mpi(const void *base, const char *file) {
    const char *name = strrchr(file, '/');
    return base == mpi.base || (name && (strstr(name, "/mca_") || strstr(name, "/libmca_")));
}

static int never_copy(word comm, int key, void *state, void *value, void *copy, int *copied) {
    (void)comm, (void)key, (void)state, (void)value, (void)copy;
    return *copied = 0;
}

static int run_value(word comm, int key, void *value, void *state) {
    (void)comm, (void)key, (void)state;
    ((void (*)(void))value)();
    return 0;
}

/* MPI_Finalize begins by deleting the attributes of MPI_COMM_SELF, the oldest last. */
void abi_after_callbacks(void (*function)(void)) {
    int key;
    if (mpi.create_key(never_copy, run_value, &key, NULL) != 0) return;
    mpi.set_attribute(abi.self, key, function);
    mpi.free_key(&key);
}

int abi_rank(word comm) {
    int rank = 0;
    mpi.rank(comm, &rank);
    return rank;
}

int abi_size(word comm) {
    int size = 0;
    mpi.size(comm, &size);
    return size;
}

bool abi_has_threads(void) {
    int level = 0;
    return mpi.thread_level(&level) != 0 || level >= abi.thread_multiple;
}

bool abi_was_spawned(void) {
    word parent = 0;
    return mpi.parent(&parent) == 0 && parent != abi.null_comm;
}

bool abi_is_inter(word comm) {
    int inter = 0;
    return comm != abi.world && mpi.is_inter(comm, &inter) == 0 && inter;
}

int64_t abi_type_size(word type) {
    int64_t size = 0;
    mpi.type_size(type, &size);
    return size > 0 ? size : 0;
}

int abi_neighbours(word comm) {
    int kind = 0, in, out = 0, weighted;
    mpi.topology(comm, &kind);
    if (kind == abi.cartesian) mpi.dimensions(comm, &out);
    else if (kind == abi.graph) mpi.degree(comm, abi_rank(comm), &out);
    else mpi.degrees(comm, &in, &out, &weighted);
    return kind == abi.cartesian ? 2 * out : out;
}

/* MPI_UNDEFINED is negative everywhere. */
int abi_world_rank(word comm, int peer) {
    word group = 0, world = 0;
    int rank = -1;
    (abi_is_inter(comm) ? mpi.remote_group : mpi.group)(comm, &group);
    mpi.group(abi.world, &world);
    mpi.translate(group, 1, &peer, world, &rank);
    mpi.free_group(&group);
    mpi.free_group(&world);
    return rank;
}

int *abi_members(word comm, int size) {
    int *own = calloc((size_t)size, sizeof(int)), *members = calloc((size_t)size, sizeof(int));
    if (!own || !members) {
        free(own);
        free(members);
        return NULL;
    }
    for (int i = 0; i < size; i++) members[i] = own[i] = i;
    if (comm != abi.world) {
        word group = 0, world = 0;
        mpi.group(comm, &group);
        mpi.group(abi.world, &world);
        mpi.translate(group, size, own, world, members);
        mpi.free_group(&group);
        mpi.free_group(&world);
    }
    free(own);
    return members;
}

word abi_predefined(struct predefined handle) {
    if (abi.world == STANDARD.world) return handle.standard;
    if (abi.world == MPICH.world) return handle.mpich;
    return variable(handle.open_mpi, mpi.rank);
}

int abi_tag_limit(void) {
    int *limit = NULL, found = 0;
    mpi.attribute(abi.world, abi.tag_limit_key, &limit, &found);
    return found ? *limit : INT32_MAX;
}

int abi_received(word status) {
    int bytes = -1;
    mpi.count(status, abi.byte, &bytes);
    return bytes;
}

struct bounds abi_bounds(word type) {
    intptr_t lower, extent = 0, start = 0, reach = 0;
    mpi.extent(type, &lower, &extent);
    mpi.true_extent(type, &start, &reach);
    return (struct bounds){extent, start, start + reach};
}
