package dev.weft.diagnose.log;

import java.util.Optional;

/** A message of several lines that an MPI or its launcher prints in a fixed form. */
public interface MessageShape {
  /** Whether the line looks like one of such a message, and so is not the program's own. */
  boolean holds(String line);

  /** The whole message around the matched lines; empty where the first is no part of one. */
  Optional<LineRange> around(Log log, LineRange matched);
}
