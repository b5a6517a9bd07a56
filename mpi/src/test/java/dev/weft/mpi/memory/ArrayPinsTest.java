package dev.weft.mpi.memory;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArrayPinsTest {
  @TempDir private Path folder;

  @Test
  void aPinnedArrayStaysInPlaceWhileAnotherThreadCollects() throws Exception {
    assertThat(runWith("-XX:+UseG1GC")).isEqualTo("stayed in place");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC -Xcheck:jni"})
  void isNotAvailableWhereAPinWouldStopTheCollectorOrCopy(String flags) throws Exception {
    assertThat(runWith(flags)).isEqualTo("not available");
  }

  @Test
  void refusesWhatIsNoPrimitiveArray() {
    assertThatIllegalArgumentException().isThrownBy(() -> ArrayPins.pin(new double[1][1]));
    assertThatIllegalArgumentException().isThrownBy(() -> ArrayPins.pin("text"));
  }

  private String runWith(String flags) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(System.getProperty("java.home") + "/bin/java");
    command.addAll(List.of(flags.split(" ", -1)));
    command.addAll(List.of("-Xmx32m", "--enable-native-access=ALL-UNNAMED"));
    command.addAll(List.of("-cp", "target/classes:target/test-classes", Pinner.class.getName()));
    Path output = folder.resolve("output");
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("the collector went on").isTrue();
    } finally {
      process.destroyForcibly();
    }
    return Files.readString(output, UTF_8).strip();
  }

  /** Runs in a JVM of its own, for the sake of its collector. */
  static final class Pinner {
    @SuppressWarnings("unused") // keeps the compiler from dropping the allocations
    private static volatile Object garbage = "";

    private Pinner() {}

    public static void main(String[] arguments) {
      if (!ArrayPins.isAvailable()) {
        System.out.println("not available");
        return;
      }
      for (int length : new int[] {1, 1000, 1 << 18}) {
        long[] array = new long[length];
        long address = ArrayPins.pin(array);
        ArrayPins.unpin(array, ArrayPins.pin(array));
        CompletableFuture.runAsync(Pinner::collect).join();
        MEMORY.set(JAVA_LONG, address + (length - 1L) * Long.BYTES, 42);
        if (array[length - 1] != 42) {
          throw new AssertionError("the array has moved: length=" + length);
        }
        CompletableFuture.runAsync(() -> ArrayPins.unpin(array, address)).join();
      }
      // These would fill the heap if unpin left their regions pinned.
      for (int i = 0; i < 100; i++) {
        byte[] array = new byte[2 << 20];
        ArrayPins.unpin(array, ArrayPins.pin(array));
      }
      System.out.println("stayed in place");
    }

    /** Young collections, and then a full one. */
    private static void collect() {
      WeakReference<Object> witness = new WeakReference<>(new Object());
      for (int i = 0; i < 100_000; i++) {
        garbage = new byte[1000];
      }
      System.gc();
      if (!witness.refersTo(null)) {
        throw new AssertionError("nothing was collected");
      }
    }
  }
}
