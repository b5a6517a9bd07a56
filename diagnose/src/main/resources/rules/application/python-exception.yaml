title: The Python program raised {exception|an exception}; MPI is not at fault
role: application
match:
  - Traceback \(most recent call last\)
capture:
  - '\n(?<exception>[A-Z]\w{0,24}(?:Error|Exception|Interrupt))\b'
severity: failed
why: >
  The traceback's last line is the error. Under mpi4py the other ranks then wait for ever, or are
  killed by the launcher.
fixes-from: application-failed
fixes:
  - text: Install the module into the Python that the ranks run, on every node.
    when: {message: [ModuleNotFoundError, No module named]}
  - text: Fix the problem that the application's own error describes.
  - text: Let an exception in one rank end the whole job.
    command: mpirun ... python -m mpi4py SCRIPT
sources:
  - mpi4py/mpi4py docs/source/mpi4py.run.rst
examples:
  - text: |
      Traceback (most recent call last):
        File "a.py", line 3, in <module>
          x = 1 / 0
      ZeroDivisionError: division by zero
    expect: failed
  - {text: "import traceback", expect: silent}
