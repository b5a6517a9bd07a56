/* The memory that pending operations use. */
#pragma once
#include "datatypes.h"

/* Marks the data in an entry's detail as in use, or no longer. Either may be repeated. */
void buffers_take(unsigned id);
void buffers_release(unsigned id);

/* Notes in the record if a receive at that site writes to memory in use, or to some byte twice. */
void buffers_receive(unsigned site, struct region data);

/* digests.c */

/* Whether a check that reads whole buffers or type maps is due: at first always, later rarely. */
static inline bool is_sampled(uint32_t *calls) { return ++*calls <= 32 || *calls % 1024 == 0; }

/* A hash of the data that a site starts to send, if one is due and they can be read; else 0. */
uint64_t digest_of_send(unsigned site, struct region data);

bool has_changed(struct region data, uint64_t digest);
