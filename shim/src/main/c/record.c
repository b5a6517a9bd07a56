#include "record.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct record *record;
struct checks *checks;
struct profile *profile;
static bool shared_by_threads, locked;

/* The space is reserved, or a full file system would end the program with SIGBUS. */
static struct record *map_in(const char *folder, const char *purpose, const char *job,
                             size_t bytes) {
    char host[HOST_NAME_MAX + 1] = "", path[PATH_MAX];
    gethostname(host, sizeof host - 1);
    snprintf(path, sizeof path, "%s/weft-%s.%s.%s+XXXXXX", folder, purpose, job, host);
    int file = mkostemp(path, O_CLOEXEC);
    if (file < 0) return NULL;
    /* The kernel drops this lock when the rank ends, which is how the reader learns of that. */
    struct flock life = {.l_type = F_WRLCK};
    if (fcntl(file, F_SETLK, &life) == 0 && posix_fallocate(file, 0, (off_t)bytes) == 0) {
        void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (memory != MAP_FAILED) return memory;
    }
    unlink(path);
    close(file);
    return NULL;
}

void record_create(int rank, int size, bool threads) {
    const char *checked = getenv("WEFT_CHECK"), *job = checked ? checked : getenv("WEFT_PROFILE");
    if (!job) return;
    const char *purpose = checked ? "check" : "profile";
    size_t bytes = sizeof *record;
    if (checked) bytes += sizeof *checks + (size_t)size * sizeof *checks->peers;
    else bytes += sizeof *profile + (size_t)size * sizeof *profile->peers;
    struct record *created = map_in("/dev/shm", purpose, job, bytes);
    if (!created) created = map_in("/tmp", purpose, job, bytes);
    if (!created) return;
    shared_by_threads = threads;
    created->header = (struct header){.version = RECORD_VERSION, .pid = getpid(), .rank = rank,
                                      .size = size, .flags = threads ? THREADED : 0,
                                      .sites = 1, .entries = 1, .text = 1};
    __atomic_store_n(&created->header.magic, RECORD_MAGIC, __ATOMIC_RELEASE);
    if (checked) checks = (void *)(created + 1);
    else profile = (void *)(created + 1);
    record = created;
}

/* A forked child shares the mapping, but is not the rank. */
__attribute__((destructor)) static void note_exit(void) {
    if (record && record->header.pid == getpid()) record->header.flags |= EXITED;
}

void record_lock(void) {
    while (shared_by_threads && __atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) sched_yield();
}

void record_unlock(void) {
    if (shared_by_threads) __atomic_clear(&locked, __ATOMIC_RELEASE);
}
