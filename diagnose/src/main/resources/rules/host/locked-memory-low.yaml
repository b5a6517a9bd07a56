title: The limit on locked memory is too low for RDMA
raised-by: LimitsCheck
severity: degraded
why: >
  An adapter sends only from locked memory. Under a low limit, jobs fail to start, fall back to
  TCP, or hang while they print errors. What counts is the limit that the ranks inherit from the
  daemon or shell that starts them.
fixes:
  - text: Start the container without the limit.
    command: docker run --ulimit memlock=-1 ...
    when: {sign: [container]}
  - text: >
      Ask an admin to set LimitMEMLOCK=infinity in the systemd unit of the batch daemon (slurmd,
      pbs_mom). Slurm also needs PropagateResourceLimitsExcept=MEMLOCK.
  - text: >
      For ranks that ssh starts, ask an admin to add '* - memlock unlimited' to
      /etc/security/limits.conf. In the job, this must then print 'unlimited'.
    command: ulimit -l
explains: [hosts-differ-limits, tool-hung, rdma-port-unused, probe-hung, probe-died]
cases:
  - when:
      fired: [probe-hung, probe-died]
      any: [{medium: [rdma]}, {layer: [pml ucx, netmod ucx]}]
    severity: failed
sources:
  - open-mpi/ompi docs/tuning-apps/networking/ib-and-roce.rst
  - SchedMD/slurm doc/html/faq.shtml
examples:
  - text: |
      CA 'mlx5_0'
          Port 1:
              State: Active
              Physical state: LinkUp
              Rate: 100
              Link layer: InfiniBand
      max locked memory       (kbytes, -l) 64
    expect: degraded
  - text: |
      CA 'mlx5_0'
          Port 1:
              State: Active
              Physical state: LinkUp
              Rate: 100
              Link layer: InfiniBand
      max locked memory       (kbytes, -l) unlimited
    expect: silent
  - text: |
      max locked memory       (kbytes, -l) 64
    expect: silent
