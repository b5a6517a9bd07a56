package dev.weft.ranks.program;

import dev.weft.mpi.output.LineBuffer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Runs a main class as {@code java} would, with output that reaches the launcher in whole lines.
 */
public final class ProgramMain {
  /** A message that names a class of MPJ Express or of Open MPI's bindings. */
  private static final String OTHER_BINDINGS =
      "(?s)(.*[^\\w./])?(mpi|mpjbuf|mpjdev|xdev)[./][A-Z].*";

  private ProgramMain() {}

  /** The first argument names the class; the others are its own. */
  public static void main(String[] arguments) throws Throwable {
    try {
      run(arguments);
    } catch (LinkageError e) {
      if (String.valueOf(e.getMessage()).matches(OTHER_BINDINGS)) {
        System.err.println(
            "weft: the program was compiled against another library's package mpi;"
                + " recompile it against weft-mpijava.jar");
      }
      throw e;
    }
  }

  private static void run(String[] arguments) throws Throwable {
    MethodHandle main;
    try {
      main = entryOf(Class.forName(arguments[0], false, ClassLoader.getSystemClassLoader()));
    } catch (ClassNotFoundException | NoSuchMethodException e) {
      String lack =
          e instanceof ClassNotFoundException ? "is not on the class path" : "has no main";
      System.err.println("weft: the class " + arguments[0] + " " + lack);
      System.exit(2);
      return;
    }
    writeWholeLines();
    main.invoke(Arrays.copyOfRange(arguments, 1, arguments.length));
  }

  /** {@code printf} writes each of its pieces apart, and a launcher puts other ranks' between. */
  private static void writeWholeLines() {
    LineBuffer out = linesTo(FileDescriptor.out);
    LineBuffer err = linesTo(FileDescriptor.err);
    System.setOut(new PrintStream(out, false, System.out.charset()));
    System.setErr(new PrintStream(err, false, System.err.charset()));
    Runnable release =
        () -> {
          out.release();
          err.release();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(release));
    // As in C, a prompt appears when the program waits for its answer.
    System.setIn(
        new FilterInputStream(System.in) {
          @Override
          public int read() throws IOException {
            release.run();
            return super.read();
          }

          @Override
          public int read(byte[] into, int from, int length) throws IOException {
            release.run();
            return super.read(into, from, length);
          }
        });
  }

  private static LineBuffer linesTo(FileDescriptor stream) {
    FileOutputStream target = new FileOutputStream(stream);
    return LineBuffer.lineByLine(
        line -> {
          try {
            target.write(line);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /** A handle that takes the arguments, whether main is static or not, and takes them or not. */
  private static MethodHandle entryOf(Class<?> type) throws ReflectiveOperationException {
    Method main = mainOf(type);
    main.setAccessible(true);
    MethodHandle handle = MethodHandles.lookup().unreflect(main).asFixedArity();
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      MethodHandle create = MethodHandles.lookup().unreflectConstructor(constructor);
      handle = handle.asType(handle.type().changeParameterType(0, type));
      handle = MethodHandles.collectArguments(handle, 0, create);
    }
    return main.getParameterCount() == 1
        ? handle
        : MethodHandles.dropArguments(handle, 0, String[].class);
  }

  /** Without streams and lambdas, whose linking would delay every rank's start. */
  private static Method mainOf(Class<?> type) throws NoSuchMethodException {
    for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
      for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
        for (Method method : owner.getDeclaredMethods()) {
          if (method.getName().equals("main")
              && !Modifier.isPrivate(method.getModifiers())
              && Arrays.equals(method.getParameterTypes(), parameters)) {
            return method;
          }
        }
      }
    }
    throw new NoSuchMethodException();
  }
}
