package dev.weft.mpijava;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which library a program was written for. They differ in its arguments and its thread level. */
public enum Dialect {
  /** MPJ Express or mpiJava 1.2. */
  MPJ,
  OPEN_MPI,
  /** It calls only what both have, or does not use the package {@code mpi}. */
  UNKNOWN;

  /** Bounds the delay for a large program that does not use the package. */
  private static final int MOST_CLASSES = 300;

  private static final Set<String> SHARED_CALLS = Set.of("Init", "InitThread", "Finalize");
  private static final Set<String> OPEN_MPI_CALLS = Set.of("getRank", "getSize", "InitThread");

  /** Reads the class file, and then those that it refers to, until a call gives the answer. */
  public static Dialect of(String className, ClassLoader loader) {
    Deque<String> pending = new ArrayDeque<>(List.of(className.replace('.', '/')));
    Set<String> seen = new HashSet<>(pending);
    for (int read = 0; read < MOST_CLASSES && !pending.isEmpty(); read++) {
      ConstantPool pool = ConstantPool.of(pending.removeFirst(), loader);
      Dialect found = of(pool);
      if (found != UNKNOWN) {
        return found;
      }
      for (String name : pool.classes()) {
        if (name.startsWith("dev/weft/mpi/")) {
          return UNKNOWN;
        }
        if (!name.startsWith("java/")
            && !name.startsWith("[")
            && !isOfTheLayer(name)
            && seen.add(name)) {
          pending.addLast(name);
        }
      }
    }
    return UNKNOWN;
  }

  private static Dialect of(ConstantPool pool) {
    Dialect found = UNKNOWN;
    for (ConstantPool.Call call : pool.calls()) {
      if (!isOfTheLayer(call.owner())) {
        continue;
      }
      if (Character.isUpperCase(call.name().charAt(0)) && !SHARED_CALLS.contains(call.name())) {
        return MPJ;
      }
      if (OPEN_MPI_CALLS.contains(call.name())) {
        found = OPEN_MPI;
      }
    }
    return found;
  }

  private static boolean isOfTheLayer(String name) {
    return name.startsWith("mpi/") && name.lastIndexOf('/') == "mpi".length();
  }
}
