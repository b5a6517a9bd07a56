/* Which threads could call MPI, for a rank that has MPI_THREAD_MULTIPLE. */
#pragma once

/* Those that appear between these two are MPI's own. */
void threads_before_init(void);
void threads_after_init(void);

/* Around each outermost call, under the lock. */
void threads_enter(void);
void threads_leave(void);
