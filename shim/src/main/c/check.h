/* What `weft run --check` records of a call. */
#pragma once
#include "call.h"

/* Once the record exists. */
void check_start(void);

/* Runs the function, and records what it does. It takes the lock itself. */
int check_call(struct call *call, void *next, const void *caller);

/* Each of these runs under the record's lock, before or after the function itself. */

/* handles.c */
void adopt_predefined(void);
unsigned adopt(struct call *call, struct entry entry);
void free_handle(struct call *call);
void begin_collective(struct call *call);
void end_collective(struct call *call, bool succeeded);

/* messages.c */
struct span span_of(const struct call *call);
void begin_exchange(struct call *call);
void end_exchange(struct call *call, bool succeeded);
void post(struct call *call);
void activate(unsigned id, unsigned site);
bool needs_status(unsigned id);
void count_received(unsigned id, word status);

/* requests.c */
void restart(struct call *call);
void disown(struct call *call);
void begin_completion(struct call *call);
void end_completion(struct call *call, bool succeeded);
