package mpi;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hints, as keys and values. */
@SuppressWarnings("AvoidCommonTypeNames") // the name is Open MPI's
public final class Info implements Freeable, Cloneable {
  private @Nullable Map<String, String> entries;

  public Info() {
    this(Map.of());
  }

  Info(@Nullable Map<String, String> entries) {
    this.entries = entries == null ? null : new LinkedHashMap<>(entries);
  }

  static Map<String, String> hints(@Nullable Info info) {
    return info == null || info.entries == null ? Map.of() : Map.copyOf(info.entries);
  }

  private Map<String, String> entries() {
    if (entries == null) {
      throw new MPIException(MPI.ERR_INFO, "the info is null or freed");
    }
    return entries;
  }

  public void set(String key, String value) {
    if (key.isEmpty() || key.length() > MPI.MAX_INFO_KEY) {
      throw new MPIException(
          MPI.ERR_INFO_KEY, "Info.set: key=" + key + " is empty, or longer than MAX_INFO_KEY");
    }
    entries().put(key, value);
  }

  public @Nullable String get(String key) {
    return entries().get(key);
  }

  public void delete(String key) {
    if (entries().remove(key) == null) {
      throw new MPIException(MPI.ERR_INFO_NOKEY, "Info.delete: key=" + key + " is not set");
    }
  }

  public int size() {
    return entries().size();
  }

  public String getKey(int i) {
    if (i < 0 || i >= size()) {
      throw new MPIException(MPI.ERR_ARG, "Info.getKey: i=" + i + " is not below size=" + size());
    }
    return List.copyOf(entries().keySet()).get(i);
  }

  @Override
  public Info clone() {
    return dup();
  }

  public Info dup() {
    return new Info(entries());
  }

  @Override
  public void free() {
    entries = null;
  }

  public boolean isNull() {
    return entries == null;
  }
}
