package dev.weft.diagnose.stack;

import java.util.Map;

/**
 * What an MPI's own tool lists of its build on one host, for people.
 *
 * @param rows by their label, in order: {@code pml} to {@code cm, ob1 (20), ucx (51)}
 * @param withPriorities whether the figures in brackets are there
 */
public record BuildListing(Map<String, String> rows, boolean withPriorities) {
  public static final BuildListing NONE = new BuildListing(Map.of(), false);
}
