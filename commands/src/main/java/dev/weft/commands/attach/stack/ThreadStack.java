package dev.weft.commands.attach.stack;

import java.util.List;
import java.util.function.IntToLongFunction;

/**
 * One thread at one moment. Frames begin with the innermost.
 *
 * @param thread the kernel's number for it
 * @param main whether the program began in it
 * @param script its Python frames, where they are known
 * @param checksum for a frame's index, of the variables of that frame and its callers; for 0, of
 *     the registers too. It is 0 where they are unknown.
 */
public record ThreadStack(
    int thread,
    boolean main,
    boolean java,
    List<StackFrame> frames,
    List<StackFrame> script,
    IntToLongFunction checksum) {
  ThreadStack withScript(List<StackFrame> python) {
    return new ThreadStack(thread, main, java, frames, python, checksum);
  }
}
