package dev.weft.mpi.builtin.message;

import dev.weft.mpi.engine.Element;

/** What a message says of its contents, and what a receive expects of them, in four bits. */
@SuppressWarnings("EnumOrdinal") // all ranks run one version of the library
public final class TypeTag {
  private static final Element[] TYPES = Element.values();

  /** Stands for any type. */
  private static final int BYTES = Element.BYTE.ordinal();

  /** Bytes that a reduction takes for numbers, so that they stand for no other type. */
  private static final int SMALL_INTEGERS = TYPES.length;

  /** No data: the sender is about to use a collective operation's algorithm for long data. */
  public static final int PREAMBLE = 14;

  /** No data: the sender has learned that the ranks of a collective operation disagree. */
  public static final int FAILED = 15;

  private TypeTag() {}

  public static int of(Element type) {
    return type.ordinal();
  }

  public static int ofOperands(Element type) {
    return type == Element.BYTE ? SMALL_INTEGERS : of(type);
  }

  /** An empty message has no type, as in the standard. */
  public static boolean matches(int sent, int expected, long length) {
    return sent == expected
        || (Math.max(sent, expected) < PREAMBLE
            && (sent == BYTES || expected == BYTES || length == 0));
  }

  /** Of a signature that stands for data. */
  public static Element type(int signature) {
    return signature == SMALL_INTEGERS ? Element.BYTE : TYPES[signature];
  }
}
