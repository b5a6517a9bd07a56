package dev.weft.mpi.programs;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The one suite that every engine and every MPI must pass, on any number of ranks. Each public
 * method of a chapter is a case, and runs on a communicator of its own. An argument is a pattern
 * for the cases to run.
 */
public final class Conformance {
  /** What the cases of one subject share. */
  abstract static class Chapter {
    final Communicator comm;
    final int rank;
    final int size;
    final int next;
    final int previous;

    Chapter(Communicator comm) {
      this.comm = comm;
      rank = comm.rank();
      size = comm.size();
      next = (rank + 1) % size;
      previous = (rank + size - 1) % size;
    }
  }

  static final List<Class<? extends Chapter>> CHAPTERS =
      List.of(
          MessageCases.class,
          MovementCases.class,
          ReductionCases.class,
          CommunicatorCases.class,
          DatatypeCases.class,
          ObjectCases.class,
          RequestCases.class,
          NonBlockingCases.class,
          GroupCases.class,
          TopologyCases.class,
          WindowCases.class,
          FileCases.class,
          MisuseCases.class,
          DisagreementCases.class);

  private Conformance() {}

  public static void main(String[] arguments) {
    Communicator[] kept = new Communicator[1];
    Expect.refused("engine: may be called only inside Mpi.run", Mpi::engine);
    Mpi.run(
        world -> {
          kept[0] = world;
          run(world, CHAPTERS, arguments);
          if (world.rank() == 0) {
            System.out.println("conforms: " + Mpi.engine() + ", " + world.size() + " ranks");
          }
        });
    Expect.refused("barrier: called after Mpi.run has ended", kept[0]::barrier);
    Expect.refused("Mpi.run: may be called only once", () -> Mpi.run(_ -> {}));
  }

  private static List<Method> casesOf(Class<?> chapter) {
    return Arrays.stream(chapter.getDeclaredMethods())
        .filter(method -> Modifier.isPublic(method.getModifiers()))
        .sorted(Comparator.comparing(Method::getName))
        .toList();
  }

  static void run(Communicator world, List<Class<? extends Chapter>> chapters, String[] arguments)
      throws ReflectiveOperationException {
    int cases = 0;
    for (Class<? extends Chapter> chapter : chapters) {
      for (Method method : casesOf(chapter)) {
        if (arguments.length == 0 || method.getName().matches(arguments[0])) {
          run(world, chapter, method);
          cases++;
        }
      }
    }
    Expect.that(cases > 0, "the pattern matches a case");
  }

  private static void run(Communicator world, Class<? extends Chapter> chapter, Method method)
      throws ReflectiveOperationException {
    // In reverse order, so that no case passes only because its ranks are those of the world.
    try (Communicator comm = world.split(0, -world.rank())) {
      method.invoke(chapter.getDeclaredConstructor(Communicator.class).newInstance(comm));
    } catch (InvocationTargetException e) {
      throw new AssertionError(method.getName(), e.getCause());
    }
  }
}
