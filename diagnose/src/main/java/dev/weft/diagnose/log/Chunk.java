package dev.weft.diagnose.log;

/**
 * A piece of a long log. Neighbours overlap, so that a thread sees whole messages without waiting
 * for the next piece, and no line is too long.
 *
 * <pre>
 *   | MARGIN: the previous chunk's | own bytes: from..to | MARGIN: the next chunk's |
 * </pre>
 *
 * @param offset of {@code bytes[0]} in the log
 */
@SuppressWarnings("ArrayRecordComponent") // the point is to reuse the array
record Chunk(byte[] bytes, int length, long offset, int from, int to) {
  static final int MARGIN = 4 << 10;
}
