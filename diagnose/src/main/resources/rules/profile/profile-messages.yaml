title: "Messages take about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  Even the rank with the most work spends that long on them, most of all in {waiting}. They are too
  large for the time between them.
fixes:
  - text: Give each rank more of the problem. This shows at how many ranks the job stops gaining.
    command: weft profile --ranks 1,2,4,8 -- PROGRAM
  - text: See whether the network is sound, and the fastest that the hosts have.
    when: {nodes: many}
    first: {fired: [job-timed-out]}
    command: weft doctor
  - text: Start transfers early with MPI_Isend and MPI_Irecv, and compute while they are under way.
