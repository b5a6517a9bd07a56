package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns objects into bytes by Java's serialization, and back into those classes that are allowed.
 */
final class ObjectCodec<T> {
  static final int MOST_BYTES = Integer.MAX_VALUE - 8;

  /** No array or hash table has more slots than this for each byte of its message. */
  private static final int SLOTS_PER_BYTE = 16;

  private final Class<T> type;
  private final List<AllowedClasses> allowed;

  /** How a record travels that is not serializable. */
  private record RecordForm(Class<?> type, List<@Nullable Object> components)
      implements Serializable {}

  @SuppressWarnings("unchecked") // int.class is a Class<Integer>
  ObjectCodec(Class<T> type, Class<?>[] others) {
    this.type = (Class<T>) MethodType.methodType(type).wrap().returnType();
    allowed =
        Stream.concat(Stream.of(type), Stream.of(others)).map(AllowedClasses::namedBy).toList();
  }

  static byte[] encode(String call, @Nullable Object value) {
    if (value == null) {
      throw refuse(call, "value is null");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new Writer(bytes)) {
      out.writeObject(value);
    } catch (NotSerializableException e) {
      throw refuse(call, "%s is neither a record nor Serializable", e.getMessage());
    } catch (IOException e) {
      throw refuse(call, "cannot serialize %s: %s", value.getClass().getName(), e.getMessage());
    }
    return bytes.toByteArray();
  }

  T decode(String call, int source, byte[] bytes, int offset, int length) {
    Object value;
    try (ObjectInputStream in = new Reader(new ByteArrayInputStream(bytes, offset, length))) {
      in.setObjectInputFilter(
          seen ->
              seen.arrayLength() > (long) SLOTS_PER_BYTE * length
                  ? ObjectInputFilter.Status.REJECTED
                  : ObjectInputFilter.Status.UNDECIDED);
      value = in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw refuse(
          call,
          "the message from rank %d is not a %s: %s",
          source,
          type.getName(),
          Objects.requireNonNullElse(e.getMessage(), "it ends early"));
    }
    if (!type.isInstance(value)) {
      throw refuse(
          call,
          "the message from rank %d is not a %s: it holds %s",
          source,
          type.getName(),
          value == null ? "null" : value.getClass().getName());
    }
    return type.cast(value);
  }

  private static final class Writer extends ObjectOutputStream {
    Writer(ByteArrayOutputStream bytes) throws IOException {
      super(bytes);
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object value) throws IOException {
      if (!(value instanceof Record) || value instanceof Serializable) {
        return value;
      }
      List<@Nullable Object> components = new ArrayList<>();
      try {
        for (RecordComponent component : value.getClass().getRecordComponents()) {
          Method accessor = component.getAccessor();
          accessor.trySetAccessible();
          components.add(accessor.invoke(value));
        }
      } catch (ReflectiveOperationException e) {
        throw new IOException(e.toString(), e);
      }
      return new RecordForm(value.getClass(), components);
    }
  }

  private final class Reader extends ObjectInputStream {
    Reader(ByteArrayInputStream bytes) throws IOException {
      super(bytes);
      enableResolveObject(true);
    }

    /** Loads nothing by a name that came in a message. */
    @Override
    protected Class<?> resolveClass(ObjectStreamClass described) throws IOException {
      return resolve(described.getName());
    }

    private Class<?> resolve(String name) throws IOException {
      if (name.startsWith("[")) {
        String component = name.substring(1);
        return component.length() == 1
            ? Class.forPrimitiveName(primitive(component)).arrayType()
            : resolve(component.replaceFirst("^L(.*);$", "$1")).arrayType();
      }
      for (Class<?> own : List.of(RecordForm.class, ArrayList.class)) {
        if (own.getName().equals(name)) {
          return own;
        }
      }
      return allowed.stream()
          .flatMap(classes -> classes.find(name).stream())
          .findFirst()
          .orElseThrow(
              () ->
                  new InvalidClassException(
                      "it holds a " + name + ", which the receiver has not named"));
    }

    private static String primitive(String descriptor) throws IOException {
      return Stream.of(
              boolean.class,
              byte.class,
              char.class,
              short.class,
              int.class,
              long.class,
              float.class,
              double.class)
          .filter(type -> type.descriptorString().equals(descriptor))
          .map(Class::getName)
          .findFirst()
          .orElseThrow(() -> new InvalidClassException("it holds an array of " + descriptor));
    }

    @Override
    protected Class<?> resolveProxyClass(String[] interfaces) throws IOException {
      throw new InvalidClassException("it holds a proxy");
    }

    @Override
    protected Object resolveObject(Object value) throws IOException {
      if (!(value instanceof RecordForm(Class<?> record, List<@Nullable Object> components))
          || !record.isRecord()) {
        return value;
      }
      try {
        Constructor<?> canonical =
            record.getDeclaredConstructor(
                Stream.of(record.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
        canonical.trySetAccessible();
        return canonical.newInstance(components.toArray());
      } catch (ReflectiveOperationException | IllegalArgumentException e) {
        throw new InvalidObjectException(
            record.getName() + " cannot be made: " + Objects.requireNonNullElse(e.getCause(), e));
      }
    }
  }
}
