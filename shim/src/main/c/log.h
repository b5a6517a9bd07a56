/* What a rank writes down for weft to compare with the other ranks, and the faults that it sees. */
#pragma once
#include "record.h"

/* Adds a send, a receive or a collective to the log, and gives its number, from 1. */
uint64_t log_start(const struct entry *entry, struct payload payload);

/* Null for number 0, and once the ring has moved on. */
struct event *log_event(uint64_t number);

/* Notes that the rank went on only when this had ended. */
void log_awaited(uint64_t number);

/* From here on, other timing might have led the rank to other calls. */
static inline void log_adaptive(void) { record->header.flags |= ADAPTIVE; }

/* Counts a message in its flow. */
void log_flow(const struct entry *message, unsigned kind, struct payload payload);

/* Notes a send or a receive that may or may not have moved a message. */
void log_doubt(const struct entry *message);

/* Gives the fault's row, for its values; a spare one if they are already there. */
struct fault *log_fault(enum fault_kind kind, unsigned site, unsigned other_site);
