package dev.weft.commands.shared.record;

/**
 * Where a call stands, as its rank knows it.
 *
 * @param file a binary, or in Java and Python a source file; empty if unknown
 * @param address in a binary, and else 0
 * @param line in a source file, and else 0
 */
public record RawCallSite(
    String call, String file, String function, long address, long line, boolean java) {}
