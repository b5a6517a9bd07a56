title: Intel MPI ignored a setting and used its default
stack: Intel MPI
match:
  - 'MPI startup\(\): (?:Warning: )?I_MPI_(?!PMI_LIBRARY)\w+ will be ignored'
  - 'MPI startup\(\): Incorrect (?:adjust value|algorithm|value of)'
  - but multi node launch is detected
  - shm transport is not supported
  - '-membind are not supported and will be ignored'
  - I_MPI_DEBUG is set to .{1,40}should be integer
severity: harmless
why: >-
  The value does not apply to this job or is not valid, as the line says. The job runs correctly,
  but without what the setting was meant to do.
fixes:
  - text: Remove the setting or correct its value. This lists the valid ones.
    command: impi_info -all
sources:
  - Intel MPI 2021.17, the texts in libmpi.so and mpiexec.hydra
examples:
  - text: |
      MPI startup(): I_MPI_FABRICS=shm, but multi node launch is detected. Fallback to shm:ofi fabric.
    expect: harmless
  - text: '[0] MPI startup(): I_MPI_PIN_DOMAIN=omp'
    expect: silent
