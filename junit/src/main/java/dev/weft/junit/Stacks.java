package dev.weft.junit;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts a rank's stack trace down to the user's part. */
final class Stacks {
  private static final Pattern CALLER =
      Pattern.compile(
          "dev\\.weft\\.junit\\.(RankMain|LocalTest)|java\\.lang\\.(reflect|invoke)\\..*"
              + "|jdk\\.internal\\.reflect\\..*");

  private static final Pattern LIBRARY = Pattern.compile("dev\\.weft\\.mpi\\.[A-Z].*");

  private Stacks() {}

  static List<StackTraceElement> withoutCaller(StackTraceElement[] stack) {
    return Arrays.asList(stack).reversed().stream()
        .dropWhile(frame -> CALLER.matcher(frame.getClassName()).matches())
        .toList()
        .reversed()
        .stream()
        .toList();
  }

  /** The index of the frame by which the program entered MPI, or -1. */
  static int mpiCall(List<StackTraceElement> stack) {
    return IntStream.range(0, stack.size())
        .filter(i -> LIBRARY.matcher(stack.get(i).getClassName()).matches())
        .max()
        .orElse(-1);
  }
}
