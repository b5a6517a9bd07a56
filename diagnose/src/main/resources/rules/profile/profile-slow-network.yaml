title: "The slow network {slow} costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  After the job, weft's probe got {speed} on {slow}, and {possible} through {better}.
