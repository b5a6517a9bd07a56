package dev.weft.diagnose.snapshot;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the nulls that a damaged file leaves where a record does not allow one. */
public final class RequiredFields {
  private record Field(String name, Method accessor, boolean optional) {}

  private final Map<Class<?>, List<Field>> fields = new HashMap<>();

  /** The name of the first field that is missing, or is no finite number, at any depth. */
  public Optional<String> missingIn(@Nullable Object value, String name) {
    return switch (value) {
      case null -> Optional.of(name);
      case Double number when !Double.isFinite(number) -> Optional.of(name);
      case Map<?, ?> map -> missingIn(map.values(), name);
      case Collection<?> items -> first(items.stream().map(item -> missingIn(item, name)));
      case Record record ->
          first(
              fields.computeIfAbsent(record.getClass(), RequiredFields::of).stream()
                  .map(field -> missingIn(record, field)));
      default -> Optional.empty();
    };
  }

  private Optional<String> missingIn(Record record, Field field) {
    try {
      Object value = field.accessor().invoke(record);
      return value == null && field.optional() ? Optional.empty() : missingIn(value, field.name());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a stored record must be public: " + record.getClass(), e);
    }
  }

  private static Optional<String> first(Stream<Optional<String>> names) {
    return names.flatMap(Optional::stream).findFirst();
  }

  private static List<Field> of(Class<?> type) {
    List<Field> found = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      boolean optional = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
      found.add(new Field(component.getName(), component.getAccessor(), optional));
    }
    return found;
  }
}
