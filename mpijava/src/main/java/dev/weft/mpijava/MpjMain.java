package dev.weft.mpijava;

import dev.weft.mpi.Mpi;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Runs a main class as MPJ Express's launcher does: the rank, the number of ranks and a device come
 * before its arguments.
 */
public final class MpjMain {
  private static final List<String> RANK =
      List.of("WEFT_RANK", "OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK", "SLURM_PROCID");
  private static final List<String> SIZE =
      List.of("WEFT_SIZE", "OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_NTASKS");

  private MpjMain() {}

  /** The first argument names the class; the others are its own. */
  public static void main(String[] arguments) throws Throwable {
    if (arguments.length == 0) {
      System.err.println("usage: java dev.weft.mpijava.MpjMain CLASS [ARGUMENT...]");
      System.exit(2);
    }
    List<String> words =
        new ArrayList<>(List.of(variable(RANK, "0"), variable(SIZE, "1"), "smpdev"));
    words.addAll(List.of(arguments).subList(1, arguments.length));
    try {
      run(Class.forName(arguments[0]), words.toArray(new String[0]));
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNullElse(e.getCause(), e);
    }
    // MPJ Express lets a program end without Finalize.
    if (Mpi.isInitialized() && !Mpi.isFinalized() && isLastThread()) {
      Mpi.finish();
    }
  }

  /** Takes every form of {@code main} that {@code java} does. */
  private static void run(Class<?> type, String[] words) throws ReflectiveOperationException {
    Method main = null;
    for (Class<?> owner = type; main == null && owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        boolean takesWords =
            Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
        if (method.getName().equals("main")
            && (takesWords || (main == null && method.getParameterCount() == 0))) {
          main = method;
        }
      }
    }
    if (main == null) {
      throw new NoSuchMethodException("the class " + type.getName() + " has no main");
    }
    Object program = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      program = constructor.newInstance();
    }
    main.setAccessible(true);
    main.invoke(program, main.getParameterCount() == 0 ? new Object[0] : new Object[] {words});
  }

  private static boolean isLastThread() {
    return Thread.getAllStackTraces().keySet().stream().filter(thread -> !thread.isDaemon()).count()
        == 1;
  }

  private static String variable(List<String> names, String otherwise) {
    for (String name : names) {
      String value = System.getenv(name);
      if (value != null) {
        return value;
      }
    }
    return otherwise;
  }
}
