/* The memory that pending operations use. */
#pragma once
#include "abi.h"

/* Marks the span in an entry's detail as in use, or no longer. Either may be repeated. */
void buffers_take(unsigned id);
void buffers_release(unsigned id);

bool buffers_in_use(void);

/* Notes in the record if a receive at that site writes to memory that is in use. */
void buffers_receive(unsigned site, struct span span);
