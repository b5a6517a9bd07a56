/* A check's running counts: the open handles of each site, and the collectives. */
#pragma once
#include "record.h"

static inline unsigned lane(const struct entry *message, int tag) {
    return ((uint32_t)message->comm / 2 + (uint32_t)tag) % LANES;
}

/* Count a site's handles. */
void tally_opened(unsigned site, unsigned kind);
void tally_closed(unsigned site);

/* Starting a persistent request begins a step, as making a handle does. */
void tally_restarted(void);

/* Growth is measured over steps. Each blocking call is one. */
void tally_step(void);

/* Completing requests is a step only after one was started, so that a final clean-up is none. */
void tally_completion(void);

/* Adds it to the recent ones. */
void tally_collective(struct collective collective);

/* A rank's weight in a checksum: the first member weighs as much as all the others together. */
static inline uint64_t member_weight(const struct entry *comm) {
    return (uint64_t)(comm->tag == 0 ? comm->peer - 1 : -1);
}
