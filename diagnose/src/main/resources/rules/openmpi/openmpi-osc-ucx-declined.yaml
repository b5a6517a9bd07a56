title: The one-sided component for UCX stepped aside
stack: Open MPI
match:
  - priority set inside component query failed
severity: harmless
why: >-
  Open MPI 5 asks each osc component whether it can serve a new window. The one for UCX reports an
  error where UCX has no transport or device that it accepts, as on a host without RDMA. Another
  component then takes the window; if none could, the job would stop with MPI_ERR_WIN.
fixes:
  - text: 'Leave the component out: --mca osc ^ucx.'
    env: {OMPI_MCA_osc: ^ucx}
  - text: If these hosts have RDMA, find out why UCX does not see it.
    command: weft doctor
sources:
  - open-mpi/ompi ompi/mca/osc/ucx/osc_ucx_component.c
  - open-mpi/ompi ompi/mca/osc/base/osc_base_init.c
examples:
  - text: '[node1:00050] osc_ucx_component.c:375  Error: OSC UCX component priority set inside component query failed'
    expect: harmless
  - text: '[node1:00050] mca: base: components_register: found loaded component ucx'
    expect: silent
