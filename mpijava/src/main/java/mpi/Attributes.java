package mpi;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The values that a program has attached to one communicator, datatype or window. */
final class Attributes {
  /** The keys below are the predefined ones. */
  private static final int FIRST_KEY = 100;

  private static final AtomicInteger NEXT_KEY = new AtomicInteger(FIRST_KEY);

  private static final Set<Integer> KEYS = ConcurrentHashMap.newKeySet();

  private final Map<Integer, Object> values = new ConcurrentHashMap<>();

  static int createKey() {
    int key = NEXT_KEY.getAndIncrement();
    KEYS.add(key);
    return key;
  }

  static void freeKey(int key) {
    KEYS.remove(checked("freeKeyval", key));
  }

  @Nullable Object get(int key) {
    return values.get(checked("getAttr", key));
  }

  void set(int key, Object value) {
    values.put(checked("setAttr", key), value);
  }

  void delete(int key) {
    values.remove(checked("deleteAttr", key));
  }

  void copyTo(Attributes other) {
    other.values.putAll(values);
  }

  private static int checked(String call, int key) {
    if (!KEYS.contains(key)) {
      // Open MPI has these two classes.
      throw new MPIException(
          key >= FIRST_KEY && key < NEXT_KEY.get() ? MPI.ERR_OTHER : MPI.ERR_KEYVAL,
          call + ": keyval=" + key + " is freed, or not from createKeyval");
    }
    return key;
  }
}
