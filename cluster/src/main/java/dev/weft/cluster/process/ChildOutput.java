package dev.weft.cluster.process;

/** How a child ended, and what it had printed by then. */
public record ChildOutput(ChildExit ending, String out, String err) {}
