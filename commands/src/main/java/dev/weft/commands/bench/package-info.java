/** {@code weft bench}: plans launches of the benchmark ranks, and judges what they send back. */
package dev.weft.commands.bench;
