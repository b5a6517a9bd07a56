package dev.weft.mpi.memory;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.weft.mpi.os.Libc;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a primitive array at one address, so that C can use it without a copy.
 *
 * <p>G1 and Shenandoah answer JNI's {@code GetPrimitiveArrayCritical} by pinning one region, and go
 * on collecting the others. Any other collector waits for the release, which could deadlock a job.
 *
 * <p>JNI knows an array by a handle, which only a native method is given. So a native method is
 * bound to an upcall stub, and the Java code behind that stub passes the handle on to JNI.
 */
public final class ArrayPins {
  private static final long NO_ADDRESS = 0;

  private ArrayPins() {}

  /** Whether this JVM can pin. The first call sets that up, which takes tens of milliseconds. */
  public static boolean isAvailable() {
    return Bridge.PIN_OR_UNPIN != null;
  }

  /**
   * Gives the address of element 0, which holds until {@link #unpin}. Pins of one array may nest.
   *
   * @throws IllegalArgumentException unless it is an array of a primitive type
   * @throws IllegalStateException unless pinning {@linkplain #isAvailable is available}
   */
  public static long pin(Object array) {
    return pinOrUnpin(array, NO_ADDRESS);
  }

  /** Undoes one {@link #pin}, on any thread. */
  public static void unpin(Object array, long address) {
    if (address == NO_ADDRESS) {
      throw new IllegalArgumentException("unpin needs the address that pin gave: address=0");
    }
    pinOrUnpin(array, address);
  }

  private static long pinOrUnpin(Object array, long address) {
    Class<?> element = array.getClass().componentType();
    if (element == null || !element.isPrimitive()) {
      throw new IllegalArgumentException(
          "only a primitive array can be pinned: class=" + array.getClass().getTypeName());
    }
    if (Bridge.PIN_OR_UNPIN == null) {
      throw new IllegalStateException("this JVM cannot pin arrays");
    }
    return invoke(Bridge.PIN_OR_UNPIN, array, address);
  }

  private static long invoke(MethodHandle pinOrUnpin, Object array, long address) {
    try {
      return (long) pinOrUnpin.invokeExact(array, address);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  /** The native method, made on first use. */
  private static final class Bridge {
    static final @Nullable MethodHandle PIN_OR_UNPIN = collectorPinsRegions() ? link() : null;

    private Bridge() {}

    /** Each collector has threads named after it, and the usual way to ask needs a module more. */
    private static boolean collectorPinsRegions() {
      try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/self/task"))) {
        for (Path thread : threads) {
          String name = nameOf(thread);
          if (name.equals("G1 Main Marker") || name.equals("Shenandoah Cont")) {
            return true;
          }
        }
        return false;
      } catch (IOException _) {
        return false;
      }
    }

    private static String nameOf(Path thread) {
      try {
        return Files.readString(thread.resolve("comm"), ISO_8859_1).strip();
      } catch (IOException _) {
        return ""; // it has just ended
      }
    }

    private static @Nullable MethodHandle link() {
      MethodHandle method = Jni.defineNativeMethod();
      return method != null && pinsInPlace(method) ? method : null;
    }

    /** Under {@code -Xcheck:jni}, each pin is a copy. */
    private static boolean pinsInPlace(MethodHandle method) {
      byte[] array = new byte[1];
      long first = invoke(method, array, NO_ADDRESS);
      long second = invoke(method, array, NO_ADDRESS);
      invoke(method, array, second);
      invoke(method, array, first);
      return first == second;
    }
  }

  /** JNI's functions, by their places in its tables. */
  private static final class Jni {
    private static final int GET_ENV = 6;
    private static final int DEFINE_CLASS = 5;
    private static final int NEW_STRING_UTF = 167;
    private static final int EXCEPTION_CLEAR = 17;
    private static final int REGISTER_NATIVES = 215;
    private static final int GET_PRIMITIVE_ARRAY_CRITICAL = 222;
    private static final int RELEASE_PRIMITIVE_ARRAY_CRITICAL = 223;
    private static final int GET_OBJECT_REF_TYPE = 232;

    private static final int VERSION_1_8 = 0x10008;
    private static final int LOCAL_REFERENCE = 1;

    private static final String METHOD = "pinOrUnpin";
    private static final MethodType TYPE =
        MethodType.methodType(long.class, Object.class, long.class);

    /** Five words in and one out, for the reason that {@link Libc} gives. */
    private static final MethodHandle CALL =
        Linker.nativeLinker()
            .downcallHandle(
                FunctionDescriptor.of(
                    JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));

    private static final long VM = findVm();
    private static final MemorySegment GET = function(environment(), GET_PRIMITIVE_ARRAY_CRITICAL);
    private static final MemorySegment RELEASE =
        function(environment(), RELEASE_PRIMITIVE_ARRAY_CRITICAL);

    private Jni() {}

    /** What the native method runs. */
    @SuppressWarnings("unused") // an upcall
    private static long pinOrUnpin(long environment, long type, long array, long address) {
      return call(address == NO_ADDRESS ? GET : RELEASE, environment, array, address, 0, 0);
    }

    /**
     * The method gets a class of its own in the boot loader, the only one that can be named without
     * a handle.
     */
    static @Nullable MethodHandle defineNativeMethod() {
      // Two class loaders may each have loaded this library.
      String name = "dev.weft.jni.ArrayPins" + System.identityHashCode(Jni.class);
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment bytes = arena.allocateFrom(JAVA_BYTE, classFile(name));
        long method = arena.allocateFrom(METHOD).address();
        long signature = arena.allocateFrom(TYPE.descriptorString()).address();
        long binding = arena.allocateFrom(JAVA_LONG, method, signature, upcall()).address();
        if (!defineAndBind(bytes.address(), bytes.byteSize(), binding, method)) {
          return null;
        }
        return MethodHandles.publicLookup()
            .findStatic(Class.forName(name, true, null), METHOD, TYPE);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("cannot find the class that was just defined", e);
      }
    }

    /**
     * The class's handle dies when any native method returns on this thread, so nothing may come
     * between its making and its use. A trial with a string shows that a downcall itself runs none.
     */
    private static boolean defineAndBind(long bytes, long length, long binding, long anyText) {
      long env = environment();
      MemorySegment newString = function(env, NEW_STRING_UTF);
      MemorySegment kindOf = function(env, GET_OBJECT_REF_TYPE);
      MemorySegment define = function(env, DEFINE_CLASS);
      MemorySegment register = function(env, REGISTER_NATIVES);
      MemorySegment clear = function(env, EXCEPTION_CLEAR);
      long string = call(newString, env, anyText, 0, 0, 0);
      if ((int) call(kindOf, env, string, 0, 0, 0) != LOCAL_REFERENCE) {
        return false;
      }
      long type = call(define, env, 0, 0, bytes, length);
      boolean bound = type != 0 && (int) call(register, env, type, binding, 1, 0) == 0;
      call(clear, env, 0, 0, 0, 0);
      return bound;
    }

    private static byte[] classFile(String name) {
      return ClassFile.of()
          .build(
              ClassDesc.of(name),
              type ->
                  type.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL)
                      .withMethod(
                          METHOD,
                          MethodTypeDesc.ofDescriptor(TYPE.descriptorString()),
                          ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC | ClassFile.ACC_NATIVE,
                          _ -> {}));
    }

    private static long upcall() throws ReflectiveOperationException {
      FunctionDescriptor shape =
          FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
      MethodHandle body =
          MethodHandles.lookup().findStatic(Jni.class, METHOD, shape.toMethodType());
      return Linker.nativeLinker().upcallStub(body, shape, Arena.global()).address();
    }

    private static long findVm() {
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment vm = arena.allocate(JAVA_LONG);
        MemorySegment getVms =
            SymbolLookup.libraryLookup("libjvm.so", arena).findOrThrow("JNI_GetCreatedJavaVMs");
        call(getVms, vm.address(), 1, arena.allocate(JAVA_INT).address(), 0, 0);
        return vm.get(JAVA_LONG, 0);
      }
    }

    /** This thread's {@code JNIEnv}. */
    private static long environment() {
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment env = arena.allocate(JAVA_LONG);
        call(function(VM, GET_ENV), VM, env.address(), VERSION_1_8, 0, 0);
        return env.get(JAVA_LONG, 0);
      }
    }

    private static MemorySegment function(long owner, int index) {
      long table = MEMORY.get(JAVA_LONG, owner);
      return MemorySegment.ofAddress(MEMORY.get(JAVA_LONG, table + (long) index * Long.BYTES));
    }

    private static long call(MemorySegment function, long a, long b, long c, long d, long e) {
      try {
        return (long) CALL.invokeExact(function, a, b, c, d, e);
      } catch (Throwable failure) {
        throw Libc.unchecked(failure);
      }
    }
  }
}
