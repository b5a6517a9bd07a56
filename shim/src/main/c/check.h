/* What `weft run --check` records of a call. */
#pragma once
#include "call.h"

/* Once the record exists. */
void check_start(void);

/* Runs the function, and records what it does. It takes the lock itself. */
int check_call(struct call *call, void *next, const void *caller);

/* Each of these runs under the record's lock, before or after the function itself. */

/* arguments.c */
void arguments_start(void);
void check_arguments(const struct call *call, enum action action);

/* handles.c */
void adopt_predefined(void);
APART unsigned adopt(struct call *call, struct entry entry);
APART void follow(unsigned id, word comm, uint64_t origin);

/* Before the call: after it, another thread may already have been given the same handle. */
APART unsigned withdraw(struct call *call);
APART void free_handle(struct call *call);

/* collectives.c */

/* The call's communicator, window or file, if that is followed. */
unsigned members_of(const struct call *call);

/* Whether the count and the type of what is sent, or received, mean something on that rank. */
bool is_significant(const struct call *call, bool sent, int rank);
APART void begin_collective(struct call *call, unsigned comm);
APART void end_collective(struct call *call, bool succeeded);

/* messages.c */
void begin_exchange(struct call *call);
void end_exchange(struct call *call, bool succeeded);
APART void post(struct call *call);
APART void activate(unsigned id, unsigned site);
bool needs_status(unsigned id);
void count_received(unsigned id, word status);

/* requests.c */
APART void restart(struct call *call);
APART void disown(struct call *call);
APART void begin_completion(struct call *call);
APART void end_completion(struct call *call, bool succeeded);
void free_request(unsigned id, unsigned site);

/* An operation has ended, from which the program may conclude that an earlier one has too. */
void note_progress(void);

/* At the start of MPI_Finalize. */
void settle_requests(void);

/* windows.c */
APART void open_window(const struct call *call, unsigned id);
APART void close_window(const struct call *call, unsigned id);
APART void begin_synchronization(struct call *call);
APART void end_synchronization(struct call *call, bool succeeded);
APART void begin_access(struct call *call);
