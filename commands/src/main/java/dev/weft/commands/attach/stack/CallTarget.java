package dev.weft.commands.attach.stack;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.OptionalLong;

/**
 * Which function of a library a call on x86-64 went to. One that has jumped on to another, as Intel
 * MPI's MPI_Recv does, is no longer on the stack.
 */
final class CallTarget {
  private static final byte CALL = (byte) 0xe8;
  private static final short CALL_THROUGH = 0x15ff;
  private static final short JUMP_THROUGH = 0x25ff;

  /** In the procedure linkage table, the jump may follow {@code endbr64} and {@code bnd}. */
  private static final int[] PREFIXES = {0, 4, 5};

  private CallTarget() {}

  /** Empty for a call through a variable. */
  static OptionalLong before(long returnAddress, ProcessMemory memory) {
    try {
      ByteBuffer call = memory.read(returnAddress - 6, 6);
      long operand = returnAddress + call.getInt(2);
      if (call.getShort(0) == CALL_THROUGH) {
        return pointerAt(operand, memory);
      }
      if (call.get(1) == CALL) {
        ByteBuffer stub = memory.read(operand, 16);
        for (int at : PREFIXES) {
          if (stub.getShort(at) == JUMP_THROUGH) {
            return pointerAt(operand + at + 6 + stub.getInt(at + 2), memory);
          }
        }
      }
      return OptionalLong.empty();
    } catch (IOException _) {
      return OptionalLong.empty();
    }
  }

  private static OptionalLong pointerAt(long address, ProcessMemory memory) throws IOException {
    return OptionalLong.of(memory.read(address, Long.BYTES).getLong());
  }
}
