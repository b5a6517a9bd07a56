package dev.weft.cluster.process;

import dev.weft.diagnose.stack.Command;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.util.List;

/** Passes the signals that weft gets on to a child, for as long as weft runs. */
public final class SignalRelay {
  private static final List<String> ENDING = List.of("INT", "TERM", "HUP");
  private static final List<String> OTHERS = List.of("USR1", "USR2", "TSTP", "CONT");

  private final Child child;
  private volatile boolean interrupted;

  public SignalRelay(Child child) {
    this.child = child;
    ENDING.forEach(name -> handle(name, () -> interrupt(name)));
    OTHERS.forEach(name -> handle(name, () -> pass(name)));
  }

  /** Whether somebody has asked the job to end. */
  public boolean interrupted() {
    return interrupted;
  }

  private void interrupt(String name) {
    interrupted = true;
    child.signal(name);
  }

  private void pass(String name) {
    child.signal(name);
    if (name.equals("TSTP")) {
      // The shell takes the terminal back only when weft itself stops.
      String self = Long.toString(ProcessHandle.current().pid());
      Child.capture(Command.of("/bin/sh", "-c", "kill -s STOP \"$0\"", self), Limits.NONE);
    }
  }

  /** The JDK's only way to catch a signal. Named in the source, it draws a compiler warning. */
  private static void handle(String name, Runnable action) {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      MethodHandle run =
          MethodHandles.publicLookup()
              .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
              .bindTo(action);
      signal
          .getMethod("handle", signal, handler)
          .invoke(
              null,
              signal.getConstructor(String.class).newInstance(name),
              MethodHandleProxies.asInterfaceInstance(
                  handler, MethodHandles.dropArguments(run, 0, signal)));
    } catch (InvocationTargetException _) {
      // This JVM keeps the signal to itself. If that ends weft, the guard ends the child.
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this JDK lacks the module jdk.unsupported", e);
    }
  }
}
