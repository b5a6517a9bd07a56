package dev.weft.cluster.process;

import dev.weft.diagnose.launch.Command;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Passes the signals that weft gets on to a child, for as long as weft runs. */
public final class SignalRelay {
  private static final Map<String, Integer> ENDING = Map.of("HUP", 1, "INT", 2, "TERM", 15);
  private static final List<String> OTHERS = List.of("USR1", "USR2", "TSTP", "CONT");

  /**
   * Of weft as a whole: a signal may come when one child has ended, and the next is yet to start.
   */
  private static volatile int interruption;

  private final Child child;

  public SignalRelay(Child child) {
    this.child = child;
    ENDING.keySet().forEach(name -> handle(name, () -> interrupt(name)));
    OTHERS.forEach(name -> handle(name, () -> pass(name)));
    if (interrupted()) {
      child.dismiss();
    }
  }

  /** The {@link #status}, if any relay has been asked to end its job. */
  public static OptionalInt interruption() {
    return interruption == 0 ? OptionalInt.empty() : OptionalInt.of(128 + interruption);
  }

  /** Whether somebody has asked the job to end. */
  public boolean interrupted() {
    return interruption != 0;
  }

  /** The status that a shell gives for a death by the signal that asked for it. */
  public int status() {
    return interruption().orElseThrow();
  }

  private void interrupt(String name) {
    note(name);
    child.signal(name);
  }

  private static void note(String name) {
    interruption = ENDING.getOrDefault(name, 0);
  }

  private void pass(String name) {
    child.signal(name);
    if (name.equals("TSTP")) {
      // The shell takes the terminal back only when weft itself stops.
      String self = Long.toString(ProcessHandle.current().pid());
      Child.capture(Command.of("/bin/sh", "-c", "kill -s STOP \"$0\"", self), ChildLimits.NONE);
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
