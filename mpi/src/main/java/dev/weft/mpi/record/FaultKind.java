package dev.weft.mpi.record;

/** A fault that one rank can tell by itself. The ordinal is stored. */
public enum FaultKind {
  /** The site receives into memory that the other site's pending operation uses. */
  BUFFER_IN_USE,
  /** The site's data had changed when the other site completed it. */
  SEND_BUFFER_CHANGED,
  /** The site receives with a datatype, made at the other site, that has some byte twice. */
  TYPE_OVERLAPS,
  /** The other site frees the site's pending receive. */
  RECEIVE_FREED,
  /** The other site frees the site's pending collective, or a receive that nothing follows. */
  REQUEST_ABANDONED,
  /** The site reduces with an operator that is not defined for it, or for the first payload. */
  UNDEFINED_OPERATOR,
  /** The site accesses the other site's window with no epoch open. */
  OUTSIDE_EPOCH,
  /** The site must not come before the end of the epoch that the other site is part of. */
  EPOCH_OPEN,
  /** The site moves the first payload into room for the second. */
  ACCESS_MISMATCH
}
