package mpi;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes objects as bytes, and reads them back if their classes are the program's or plain values.
 */
final class Serialization {
  private static final Set<String> JDK_PACKAGES =
      Set.of(
          "java.lang",
          "java.math",
          "java.time",
          "java.util",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "java.util.concurrent.locks",
          "java.awt.geom");
  private static final Set<String> JDK_CLASSES =
      Set.of(
          "java.io.File",
          "java.io.Serializable",
          "java.net.URI",
          "java.awt.Color",
          "java.awt.Dimension",
          "java.awt.Point",
          "java.awt.Rectangle",
          "java.sql.Date",
          "java.sql.Timestamp");

  private Serialization() {}

  static byte[] write(@Nullable Object[] elements) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(elements);
    } catch (IOException e) {
      throw new MPIException(MPI.ERR_TYPE, "MPI.OBJECT: cannot serialize: " + e, e);
    }
    return bytes.toByteArray();
  }

  static @Nullable Object[] read(byte[] bytes) {
    List<String> refused = new ArrayList<>();
    try (ObjectInputStream in = new ProgramInput(bytes)) {
      if (ObjectInputFilter.Config.getSerialFilter() == null) {
        in.setObjectInputFilter(
            found -> {
              Class<?> type = found.serialClass();
              if (type == null || isAllowed(type)) {
                return ObjectInputFilter.Status.ALLOWED;
              }
              refused.add(type.getName());
              return ObjectInputFilter.Status.REJECTED;
            });
      }
      return (Object[]) in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new MPIException(
          MPI.ERR_TYPE,
          refused.isEmpty()
              ? "MPI.OBJECT: cannot deserialize: " + e
              : "MPI.OBJECT: the message holds a "
                  + refused.getFirst()
                  + ", which is not allowed; list the classes to allow in -Djdk.serialFilter",
          e);
    }
  }

  private static boolean isAllowed(Class<?> type) {
    if (type.isArray()) {
      return isAllowed(type.getComponentType());
    }
    if (Proxy.class.isAssignableFrom(type)) {
      return false;
    }
    ClassLoader loader = type.getClassLoader();
    return (loader != null && !loader.equals(ClassLoader.getPlatformClassLoader()))
        || type.isEnum()
        || (Throwable.class.isAssignableFrom(type) && type.getPackageName().equals("java.io"))
        || JDK_PACKAGES.contains(type.getPackageName())
        || JDK_CLASSES.contains(type.getName());
  }

  /** Finds the program's classes even where they have another loader than this layer. */
  private static final class ProgramInput extends ObjectInputStream {
    ProgramInput(byte[] bytes) throws IOException {
      super(new ByteArrayInputStream(bytes));
    }

    @Override
    protected Class<?> resolveClass(ObjectStreamClass description)
        throws IOException, ClassNotFoundException {
      try {
        return Class.forName(
            description.getName(), false, Thread.currentThread().getContextClassLoader());
      } catch (ClassNotFoundException _) {
        return super.resolveClass(description);
      }
    }
  }
}
