package dev.weft.mpi;

import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes that a receiver names by naming one: see {@link Communicator#recvObject}. */
final class AllowedClasses {
  private static final List<Class<?>> ALWAYS =
      List.of(
          String.class,
          Boolean.class,
          Byte.class,
          Character.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          Object.class);

  /** What a list, a set or a map of the JDK is written as. */
  private static final List<String> COLLECTIONS =
      List.of(
          ("ArrayList LinkedList ArrayDeque HashSet LinkedHashSet TreeSet HashMap LinkedHashMap TreeMap EnumMap CollSer Arrays$ArrayList"
                  + " Collections$EmptyList Collections$EmptySet Collections$EmptyMap Collections$SingletonList Collections$SingletonSet Collections$SingletonMap"
                  + " Collections$UnmodifiableCollection Collections$UnmodifiableList Collections$UnmodifiableSet Collections$UnmodifiableMap")
              .split(" "));

  private static final ClassValue<AllowedClasses> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected AllowedClasses computeValue(Class<?> named) {
          return new AllowedClasses(named);
        }
      };

  private final Map<String, Class<?>> classes = new HashMap<>();
  private final Set<Type> seen = new HashSet<>();
  private boolean hasCollections;

  private AllowedClasses(Class<?> named) {
    ALWAYS.forEach(this::add);
    add(named);
  }

  static AllowedClasses namedBy(Class<?> named) {
    return BY_CLASS.get(named);
  }

  Optional<Class<?>> find(String name) {
    if (hasCollections
        && name.startsWith("java.util.")
        && COLLECTIONS.contains(name.substring("java.util.".length()))) {
      return Optional.ofNullable(Class.forName(List.class.getModule(), name));
    }
    return Optional.ofNullable(classes.get(name));
  }

  private void add(@Nullable Type type) {
    if (type == null || !seen.add(type)) {
      return;
    }
    switch (type) {
      case Class<?> plain -> addClass(plain);
      case ParameterizedType generic ->
          Stream.concat(
                  Stream.of(generic.getRawType()), Stream.of(generic.getActualTypeArguments()))
              .forEach(this::add);
      case GenericArrayType array -> add(array.getGenericComponentType());
      case WildcardType wildcard -> Stream.of(wildcard.getUpperBounds()).forEach(this::add);
      case TypeVariable<?> variable -> Stream.of(variable.getBounds()).forEach(this::add);
      default -> {}
    }
  }

  private void addClass(Class<?> type) {
    if (type.isArray()) {
      add(type.getComponentType());
      return;
    }
    classes.put(type.getName(), type);
    hasCollections |= Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    add(type.getGenericSuperclass());
    if (type.isSealed()) {
      Stream.of(type.getPermittedSubclasses()).forEach(this::add);
    }
    // The JDK's values, such as a Duration, are written as a class Ser of their package.
    if (type.getClassLoader() == null && type.getPackageName().startsWith("java.time")) {
      add(Class.forName(type.getModule(), type.getPackageName() + ".Ser"));
    }
    Stream.of(type.getDeclaredFields())
        .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
        .forEach(field -> add(field.getGenericType()));
    if (!type.isRecord() && Serializable.class.isAssignableFrom(type) && !type.isInterface()) {
      Stream.of(ObjectStreamClass.lookupAny(type).getFields())
          .forEach(field -> add(field.getType()));
    }
  }
}
