title: UCX did not use {name|a variable that is set}
match:
  - WARN unused env(ironment)? variable
capture:
  - variables?:\s*(?<name>UCX_\w{1,40})
severity: harmless
why: >-
  No loaded part of UCX read this variable, so it had no effect. It is misspelt, belongs to another
  version or to a transport that is not in use, or is no setting at all, like the UCX_DIR of an
  environment module.
fixes:
  - text: Unset it, or look up the right name.
    command: ucx_info -c
  - text: Silence the warning.
    env: {UCX_WARN_UNUSED_ENV_VARS: 'n'}
sources:
  - openucx/ucx src/ucs/config/parser.c
examples:
  - text: 'parser.c:1908 UCX  WARN  unused env variable: UCX_FOO (set UCX_WARN_UNUSED_ENV_VARS=n to suppress this warning)'
    expect: harmless
  - text: 'parser.c:1916 UCX  INFO  UCX_* env variables: UCX_LOG_LEVEL=info'
    expect: silent
