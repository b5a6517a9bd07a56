/**
 * What must hold for any input to weft's parsers. {@code scripts/fuzz} gives these checks to
 * Jazzer, and {@code MutatedInputTest} runs them on seeded mutations. None starts a process, or
 * opens a file or a connection that its input names.
 */
package dev.weft.cli.fuzz;
