title: "A flood of small messages costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  The ranks sent {messages} messages of {size} on average, most of them from {waiting}. Each pays
  the full latency, however small it is.
fixes:
  - text: Pack what goes to one peer into one message, or use a derived datatype or a collective.
