/* A MOCK of NVIDIA's libcuda.so.1: no GPU stands behind it, and its speed means nothing.
 *
 * It has the functions that weft and Open MPI 5 call. A device address is mapped without any
 * access, so the CPU faults on it; its bytes lie SPACE further on. As the real driver does, it
 * refuses calls before cuInit or without a context, and copies that leave an allocation.
 *
 *   MOCK_CUDA_GPUS  how many GPUs it shows (2)
 */
#define _GNU_SOURCE
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { OK, INVALID_VALUE, OUT_OF_MEMORY, NOT_INITIALIZED };
enum { NO_DEVICE = 100, INVALID_DEVICE = 101, INVALID_CONTEXT = 201 };
enum { HOST = 1, DEVICE = 2 };
enum { MOST_GPUS = 8, MOST_BLOCKS = 4096, DEEPEST = 16, PAGE = 4096 };

#define SPACE ((size_t)1 << 36)
#define CAPACITY ((size_t)1 << 30)
#define NEED(condition, error) \
    if (!(condition)) return error
#define NEED_CONTEXT() \
    NEED(started, NOT_INITIALIZED); \
    NEED(current(), INVALID_CONTEXT)

struct context {
    int gpu;
    bool active;
};

struct block {
    char *start;
    size_t bytes;
    struct context *owner;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bool started;
static int gpus;
static char *space;
static size_t used;
static struct context contexts[MOST_GPUS];
static struct block blocks[MOST_BLOCKS];
static int block_count;
static _Atomic long blocking_copies;
static _Thread_local struct context *stack[DEEPEST];
static _Thread_local int depth;

static struct context *current(void) { return stack[depth]; }

static bool is_device(const char *address) {
    return space && address >= space && address < space + SPACE;
}

static struct block block_at(const char *address) {
    struct block found = {0};
    if (!is_device(address)) return found;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < block_count; i++)
        if (address >= blocks[i].start && address < blocks[i].start + blocks[i].bytes)
            found = blocks[i];
    pthread_mutex_unlock(&lock);
    return found;
}

/* Where the CPU finds these bytes; null if they are on the device, but not in one allocation. */
static char *reach(char *address, size_t bytes) {
    if (!is_device(address)) return address;
    struct block block = block_at(address);
    return block.start && address + bytes <= block.start + block.bytes ? address + SPACE : NULL;
}

static int copy(char *to, char *from, size_t bytes) {
    NEED_CONTEXT();
    if (!bytes) return OK;
    NEED((to = reach(to, bytes)) && (from = reach(from, bytes)), INVALID_VALUE);
    memmove(to, from, bytes);
    return OK;
}

/* For tests: weft's copies block, and Open MPI's do not. */
long mock_blocking_copies(void) { return blocking_copies; }

long mock_allocations(void) { return block_count; }

int cuGetErrorName(int error, const char **name) {
    *name = error == INVALID_VALUE     ? "CUDA_ERROR_INVALID_VALUE"
            : error == OUT_OF_MEMORY   ? "CUDA_ERROR_OUT_OF_MEMORY"
            : error == NOT_INITIALIZED ? "CUDA_ERROR_NOT_INITIALIZED"
            : error == NO_DEVICE       ? "CUDA_ERROR_NO_DEVICE"
            : error == INVALID_DEVICE  ? "CUDA_ERROR_INVALID_DEVICE"
            : error == INVALID_CONTEXT ? "CUDA_ERROR_INVALID_CONTEXT"
                                       : NULL;
    return *name ? OK : INVALID_VALUE;
}

static void start(void) {
    const char *count = getenv("MOCK_CUDA_GPUS");
    gpus = count ? atoi(count) : 2;
    char *all = mmap(NULL, 2 * SPACE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (gpus < 1 || gpus > MOST_GPUS || all == MAP_FAILED) return;
    for (int gpu = 0; gpu < gpus; gpu++) contexts[gpu].gpu = gpu;
    space = all;
    started = true;
}

int cuInit(unsigned flags) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    NEED(!flags, INVALID_VALUE);
    pthread_once(&once, start);
    return started ? OK : NO_DEVICE;
}

int cuDeviceGetCount(int *count) {
    NEED(started, NOT_INITIALIZED);
    *count = gpus;
    return OK;
}

int cuDeviceGet(int *device, int ordinal) {
    NEED(started, NOT_INITIALIZED);
    NEED(ordinal >= 0 && ordinal < gpus, INVALID_DEVICE);
    *device = ordinal;
    return OK;
}

int cuDeviceGetAttribute(int *value, int attribute, int device) {
    NEED(started, NOT_INITIALIZED);
    *value = 0;
    return OK;
}

int cuDeviceGetPCIBusId(char *id, int length, int device) {
    NEED(started, NOT_INITIALIZED);
    snprintf(id, (size_t)length, "0000:%02x:00.0", 0xe0 + device);
    return OK;
}

int cuDeviceCanAccessPeer(int *can, int device, int peer) {
    *can = 0;
    return OK;
}

int cuDevicePrimaryCtxRetain(struct context **context, int device) {
    NEED(started, NOT_INITIALIZED);
    NEED(device >= 0 && device < gpus, INVALID_DEVICE);
    *context = &contexts[device];
    contexts[device].active = true;
    return OK;
}

int cuDevicePrimaryCtxGetState(int device, unsigned *flags, int *active) {
    NEED(started, NOT_INITIALIZED);
    NEED(device >= 0 && device < gpus, INVALID_DEVICE);
    *flags = 0;
    *active = contexts[device].active;
    return OK;
}

int cuCtxGetCurrent(struct context **context) {
    NEED(started, NOT_INITIALIZED);
    *context = current();
    return OK;
}

int cuCtxSetCurrent(struct context *context) {
    NEED(started, NOT_INITIALIZED);
    stack[depth] = context;
    return OK;
}

int cuCtxPushCurrent_v2(struct context *context) {
    NEED(started, NOT_INITIALIZED);
    NEED(context && depth + 1 < DEEPEST, INVALID_CONTEXT);
    stack[++depth] = context;
    return OK;
}

int cuCtxPopCurrent_v2(struct context **context) {
    NEED_CONTEXT();
    if (context) *context = current();
    stack[depth] = NULL;
    if (depth > 0) depth--;
    return OK;
}

int cuCtxGetDevice(int *device) {
    NEED_CONTEXT();
    *device = current()->gpu;
    return OK;
}

/* No address is used twice, so a stale one is always refused. */
int cuMemAlloc_v2(char **address, size_t bytes) {
    NEED_CONTEXT();
    NEED(bytes > 0, INVALID_VALUE);
    NEED(bytes <= CAPACITY, OUT_OF_MEMORY);
    size_t room = (bytes / PAGE + 2) * PAGE;
    pthread_mutex_lock(&lock);
    bool fits = block_count < MOST_BLOCKS && used + room <= SPACE &&
                !mprotect(space + SPACE + used, room, PROT_READ | PROT_WRITE);
    if (fits) {
        *address = space + used;
        blocks[block_count++] = (struct block){*address, bytes, current()};
        used += room;
    }
    pthread_mutex_unlock(&lock);
    NEED(fits, OUT_OF_MEMORY);
    memset(*address + SPACE, 0xa5, bytes); /* The real driver does not clear it either. */
    return OK;
}

int cuMemFree_v2(char *address) {
    NEED_CONTEXT();
    int result = INVALID_VALUE;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < block_count && result != OK; i++) {
        if (blocks[i].start != address) continue;
        madvise(address + SPACE, blocks[i].bytes, MADV_DONTNEED);
        blocks[i] = blocks[--block_count];
        result = OK;
    }
    pthread_mutex_unlock(&lock);
    return result;
}

int cuMemGetAddressRange_v2(char **start, size_t *bytes, char *address) {
    NEED_CONTEXT();
    struct block block = block_at(address);
    NEED(block.start, INVALID_VALUE);
    if (start) *start = block.start;
    if (bytes) *bytes = block.bytes;
    return OK;
}

static int describe(void *value, int attribute, struct block block) {
    enum { CONTEXT = 1, TYPE, BUFFER_ID = 7, IS_MANAGED, ORDINAL, RANGE_START = 11, RANGE_SIZE };
    switch (attribute) {
    case CONTEXT: *(struct context **)value = block.owner; return OK;
    case TYPE: *(unsigned *)value = block.start ? DEVICE : 0; return OK;
    case IS_MANAGED: *(unsigned *)value = 0; return OK;
    case ORDINAL: *(int *)value = block.owner ? block.owner->gpu : -1; return OK;
    case BUFFER_ID:
    case RANGE_START: *(char **)value = block.start; return OK;
    case RANGE_SIZE: *(size_t *)value = block.bytes; return OK;
    default: return INVALID_VALUE;
    }
}

int cuPointerGetAttribute(void *value, int attribute, char *address) {
    NEED(started, NOT_INITIALIZED);
    struct block block = block_at(address);
    return block.start ? describe(value, attribute, block) : INVALID_VALUE;
}

/* Unlike the singular, this succeeds for memory that the driver does not know. */
int cuPointerGetAttributes(unsigned count, int *attributes, void **values, char *address) {
    NEED(started, NOT_INITIALIZED);
    struct block block = block_at(address);
    for (unsigned i = 0; i < count; i++)
        NEED(describe(values[i], attributes[i], block) == OK, INVALID_VALUE);
    return OK;
}

int cuPointerSetAttribute(const void *value, int attribute, char *address) {
    return block_at(address).start ? OK : INVALID_VALUE;
}

int cuMemsetD8_v2(char *address, unsigned char value, size_t bytes) {
    NEED_CONTEXT();
    NEED(is_device(address) && reach(address, bytes), INVALID_VALUE);
    memset(address + SPACE, value, bytes);
    return OK;
}

int cuMemcpyHtoD_v2(char *to, char *from, size_t bytes) {
    NEED(is_device(to) && !is_device(from), INVALID_VALUE);
    blocking_copies++;
    return copy(to, from, bytes);
}

int cuMemcpyDtoH_v2(char *to, char *from, size_t bytes) {
    NEED(!is_device(to) && is_device(from), INVALID_VALUE);
    blocking_copies++;
    return copy(to, from, bytes);
}

int cuMemcpyAsync(char *to, char *from, size_t bytes, void *stream) { return copy(to, from, bytes); }

struct side {
    size_t x, y;
    int type;
    char *host, *device, *array;
    size_t pitch;
};

struct rectangle {
    struct side from, to;
    size_t width, height;
};

static char *row(struct side side, size_t index) {
    return (side.type == DEVICE ? side.device : side.host) + (side.y + index) * side.pitch + side.x;
}

int cuMemcpy2DUnaligned_v2(const struct rectangle *r) {
    NEED(r->width <= r->from.pitch && r->width <= r->to.pitch, INVALID_VALUE);
    blocking_copies++;
    int result = OK;
    for (size_t i = 0; i < r->height && result == OK; i++)
        result = copy(row(r->to, i), row(r->from, i), r->width);
    return result;
}

/* Every copy is complete when its call returns, so streams and events have nothing to do. */
static int create(void **handle) {
    NEED_CONTEXT();
    *handle = current();
    return OK;
}

int cuStreamCreate(void **stream, unsigned flags) { return create(stream); }
int cuEventCreate(void **event, unsigned flags) { return create(event); }

#define ANSWER(name, result) \
    int name(void) { return result; }

ANSWER(cuStreamSynchronize, OK)
ANSWER(cuStreamDestroy_v2, OK)
ANSWER(cuEventRecord, OK)
ANSWER(cuEventQuery, OK)
ANSWER(cuEventDestroy_v2, OK)
ANSWER(cuMemHostRegister_v2, OK)
ANSWER(cuMemHostUnregister, OK)

/* No address belongs to a pool, or to the interface for virtual memory. */
ANSWER(cuMemRetainAllocationHandle, INVALID_VALUE)
ANSWER(cuMemGetAllocationPropertiesFromHandle, INVALID_VALUE)
ANSWER(cuMemGetAccess, INVALID_VALUE)
ANSWER(cuMemPoolGetAccess, INVALID_VALUE)
ANSWER(cuMemRelease, INVALID_VALUE)
