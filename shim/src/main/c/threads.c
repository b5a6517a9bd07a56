#include "threads.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "record.h"

enum { MOST = 1024 };

static uint32_t earlier[MOST];
static int earlier_count;

/* Gives MOST if the list is not whole. */
static int list_threads(uint32_t ids[MOST]) {
    DIR *tasks = opendir("/proc/self/task");
    if (!tasks) return MOST;
    int count = 0;
    for (const struct dirent *task; count < MOST && (task = readdir(tasks));) {
        uint32_t id = 0;
        for (const char *at = task->d_name; *at >= '0' && *at <= '9'; at++)
            id = 10 * id + (uint32_t)(*at - '0');
        if (id) ids[count++] = id;
    }
    closedir(tasks);
    return count;
}

void threads_before_init(void) {
    earlier_count = getenv("WEFT_CHECK") ? list_threads(earlier) : MOST;
}

void threads_after_init(void) {
    static uint32_t now[MOST];
    int count = list_threads(now), found = 0;
    if (count == MOST || earlier_count == MOST) return;
    for (int i = 0; i < count && found < MPI_THREADS; i++) {
        int same = 0;
        while (same < earlier_count && earlier[same] != now[i]) same++;
        if (same == earlier_count) checks->progress.mpi_threads[found++] = now[i];
    }
}

void threads_enter(void) {
    static __thread uint32_t own;
    if (!(record->header.flags & THREADED)) return;
    if (!own) own = (uint32_t)syscall(SYS_gettid);
    struct progress *progress = &checks->progress;
    if (progress->caller && progress->caller != own) record->header.flags |= UNORDERED;
    progress->caller = own;
    progress->callers++;
}

void threads_leave(void) {
    if (record->header.flags & THREADED) checks->progress.callers--;
}
