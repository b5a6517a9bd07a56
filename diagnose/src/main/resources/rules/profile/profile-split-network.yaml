title: "Sending a part of the traffic over {slow} costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  The MPI uses several networks, and the ranks wait for the slowest. After the job, weft's probe got
  {speed} on {slow}, and {possible} through {better}.
