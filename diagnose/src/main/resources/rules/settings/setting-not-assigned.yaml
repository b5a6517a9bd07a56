title: "{name} does not reach the job: {mistake}"
raised-by: NameCheck
severity: harmless
why: >
  This line leaves the job's environment as it was, so the job runs with the default. Runs with and
  without this line therefore use the same settings.
sources:
  - https://man7.org/linux/man-pages/man1/bash.1.html
examples:
  - text: export $FI_PROVIDER=psm3
    expect: harmless
    fix: FI_PROVIDER=psm3
  - text: export UCX_TLS = rc,sm,self
    expect: harmless
    fix: UCX_TLS=rc,sm,self
  - text: |
      #!/bin/bash
      FI_PROVIDER=verbs
      mpirun -n 4 ./solver
    expect: harmless
  - text: |
      #!/bin/bash
      FI_PROVIDER=verbs
      export FI_PROVIDER
      mpirun -n 4 ./solver
    expect: silent
