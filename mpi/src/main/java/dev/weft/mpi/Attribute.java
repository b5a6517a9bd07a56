package dev.weft.mpi;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A key under which a library attaches its own value to communicators.
 *
 * @param <T> the type of the values
 * @see Communicator#setAttribute
 */
public final class Attribute<T> {
  private final Function<T, Optional<T>> copy;
  private final Consumer<T> delete;

  private Attribute(Function<T, Optional<T>> copy, Consumer<T> delete) {
    this.copy = Objects.requireNonNull(copy, "copy");
    this.delete = Objects.requireNonNull(delete, "delete");
  }

  /** A new key, whose values a duplicate does not get. */
  public static <T> Attribute<T> create() {
    return new Attribute<>(_ -> Optional.empty(), _ -> {});
  }

  /**
   * A new key.
   *
   * @param copy gives the value of a duplicate, if that is to have one
   * @param delete gets a value that is replaced or deleted, or whose communicator is closed. Those
   *     of {@link Mpi#self} go at the end of the job, while MPI may still be called.
   */
  public static <T> Attribute<T> create(Function<T, Optional<T>> copy, Consumer<T> delete) {
    return new Attribute<>(copy, delete);
  }

  /** The values of one communicator. The keys' functions run under no lock, and may call MPI. */
  @SuppressWarnings("unchecked") // only a T is ever put under an Attribute<T>
  static final class Values {
    private final Map<Attribute<?>, Object> values =
        Collections.synchronizedMap(new LinkedHashMap<>());

    <T> Optional<T> get(Attribute<T> key) {
      return Optional.ofNullable((T) values.get(key));
    }

    <T> void set(Attribute<T> key, T value) {
      Optional.ofNullable((T) values.put(key, Objects.requireNonNull(value, "value")))
          .ifPresent(key.delete);
    }

    <T> void delete(Attribute<T> key) {
      Optional.ofNullable((T) values.remove(key)).ifPresent(key.delete);
    }

    /** The last that was set goes first. */
    void deleteAll() {
      for (Attribute<?> key : List.copyOf(values.keySet()).reversed()) {
        delete(key);
      }
    }

    void copyTo(Values other) {
      for (Attribute<?> key : List.copyOf(values.keySet())) {
        copy(key, other);
      }
    }

    private <T> void copy(Attribute<T> key, Values other) {
      get(key).flatMap(key.copy).ifPresent(value -> other.set(key, value));
    }
  }
}
