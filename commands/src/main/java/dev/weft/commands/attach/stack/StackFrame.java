package dev.weft.commands.attach.stack;

/**
 * One frame of a stack. Texts that are unknown are empty.
 *
 * @param module the name of its binary, or in Java of its class
 * @param file a binary, or in Java and Python a source file
 * @param address in a binary, and else 0
 * @param line in a source file, and else 0
 */
public record StackFrame(String function, String module, String file, long address, int line) {
  StackFrame named(String name) {
    return new StackFrame(name, module, file, address, line);
  }
}
