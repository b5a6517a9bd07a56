title: "Messages take about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  Even the rank with the most work spends that long on them, most of all in {waiting}. The ranks
  compute too little for the amount of data that they exchange.
fixes:
  - text: Give each rank more of the problem. This shows at how many ranks the job stops gaining.
    command: weft profile --ranks 1,2,4,8 -- PROGRAM
  - text: See whether the network works properly, and is the fastest that the hosts have.
    when: {nodes: many}
    first: {fired: [job-timed-out]}
    command: weft doctor
  - text: Start transfers early with MPI_Isend and MPI_Irecv, and compute while they are under way.
