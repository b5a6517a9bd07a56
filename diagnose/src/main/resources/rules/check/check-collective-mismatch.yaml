title: Ranks disagree on {what|a collective}
raised-by: CollectiveMismatches
severity: degraded
explains: [check-deadlock, check-timed-out, check-cut-short]
why: >
  {detail|They differ.} All ranks of a communicator must call the same collectives in the same
  order, with the same root. The job finished, but its results cannot be trusted.
fixes:
  - text: >-
      Look for a collective under a condition that differs between ranks, and for a root that
      each rank computes by itself.
cases:
  - when: {any: [{fired: [check-deadlock, check-timed-out, job-exit-status]}, {sign: [died]}]}
    severity: failed
    why: >
      {detail|They differ.} All ranks of a communicator must call the same collectives in the same
      order, with the same root. Otherwise they wait for each other for ever, or take each other's
      data.
