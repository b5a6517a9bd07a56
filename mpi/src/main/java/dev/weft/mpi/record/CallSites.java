package dev.weft.mpi.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Site;
import dev.weft.mpi.record.RecordLayout.Text;
import java.lang.StackWalker.StackFrame;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** The places from which the program calls the library, as numbers in the record. */
final class CallSites {
  private static final Duration GLANCE = Duration.ofMillis(200);

  /** So many looks at the stack take under a hundredth of that time. */
  private static final int LOOKS_PER_GLANCE = 200;

  private static final StackTraceElement NOWHERE = new StackTraceElement("", "", "", 0);

  /** Known without a line number, which is the costly part of a frame. */
  private record Caller(String call, String type, String method, int bytecode) {}

  private record Place(String call, StackTraceElement frame) {}

  private final RecordFile file;
  private final StackWalker walker = StackWalker.getInstance();
  private final Map<Caller, Integer> callers = new HashMap<>();
  private final Map<Place, Integer> places = new HashMap<>();
  private final Map<String, Integer> unplaced = new HashMap<>();
  private final Map<String, Integer> names = new HashMap<>(Map.of("", 0));

  /** Since the last glance, for each method: a flood of sends must not hide a broadcast's line. */
  private volatile int[] looks = new int[Site.MOST];

  CallSites(RecordFile file) {
    this.file = file;
  }

  /** Takes a microsecond or two. */
  int here(String call) {
    return walker
        .walk(frames -> frames.filter(frame -> isProgram(frame.getClassName())).findFirst())
        .map(frame -> of(call, frame))
        .orElseGet(() -> anywhere(call));
  }

  /** As {@link #here}, unless calls come so fast that this would slow the rank down. */
  int hereOr(String call, int anywhere) {
    int[] taken = looks;
    if (taken[anywhere] == LOOKS_PER_GLANCE) {
      return anywhere;
    }
    taken[anywhere]++;
    return here(call);
  }

  int hereOrAnywhere(String call) {
    Integer anywhere = unplaced.get(call);
    return hereOr(
        call, anywhere != null ? anywhere : unplaced.computeIfAbsent(call, this::anywhere));
  }

  /** For calls that are too quick for {@link #here}. {@link #watch} places one that lasts. */
  int anywhere(String call) {
    return of(new Place(call, NOWHERE));
  }

  /**
   * From now on, looks up where that thread is whenever it stays in one call, and runs {@code
   * whileItWaits}.
   */
  void watch(Thread rank, Runnable whileItWaits) {
    Runnable glances =
        () -> {
          while (rank.isAlive()) {
            long epoch = file.getLong(Header.EPOCH);
            LockSupport.parkNanos(GLANCE.toNanos());
            looks = new int[Site.MOST];
            if (file.getLong(Header.EPOCH) == epoch && !file.isOutside()) {
              whileItWaits.run();
              place(rank, epoch);
            }
          }
        };
    Thread.ofPlatform().daemon().name("weft-check").start(glances);
  }

  private void place(Thread rank, long epoch) {
    String call = file.memory().getString(Text.at(nameOfCall()));
    StackTraceElement frame =
        Arrays.stream(rank.getStackTrace())
            .filter(one -> isProgram(one.getClassName()))
            .findFirst()
            .orElse(NOWHERE);
    int site = of(new Place(call, frame));
    if (file.getLong(Header.EPOCH) == epoch) {
      file.put(Header.SITE, site);
    }
  }

  private synchronized int nameOfCall() {
    return file.get(Site.at(file.get(Header.SITE)) + Site.CALL);
  }

  private static boolean isProgram(String type) {
    return !type.startsWith("dev.weft.mpi.")
        && !(type.startsWith("mpi.") && type.lastIndexOf('.') == "mpi".length())
        && !type.startsWith("java.")
        && !type.startsWith("jdk.")
        && !type.contains("/");
  }

  private int of(String call, StackFrame frame) {
    return callers.computeIfAbsent(
        new Caller(call, frame.getClassName(), frame.getMethodName(), frame.getByteCodeIndex()),
        _ -> of(new Place(call, frame.toStackTraceElement())));
  }

  private synchronized int of(Place place) {
    return places.computeIfAbsent(place, this::add);
  }

  private int add(Place place) {
    int site = file.get(Header.SITES);
    if (site == Site.MOST) {
      file.flag(Header.OVERFLOWED);
      return 0;
    }
    StackTraceElement frame = place.frame();
    String method = frame.getMethodName().replaceFirst("^lambda\\$(.+)\\$\\d+$", "$1");
    long at = Site.at(site);
    file.put(at + Site.CALL, name(place.call()));
    file.put(at + Site.FILE, name(requireNonNullElse(frame.getFileName(), "")));
    file.put(at + Site.FUNCTION, name(method.isEmpty() ? "" : frame.getClassName() + "." + method));
    file.put(at + Site.LINE, Math.max(0, frame.getLineNumber()));
    file.put(Header.SITES, site + 1);
    return site;
  }

  private int name(String name) {
    return names.computeIfAbsent(
        name,
        _ -> {
          int start = file.get(Header.TEXT);
          int end = start + name.getBytes(UTF_8).length + 1;
          if (end > Text.MOST) {
            file.flag(Header.OVERFLOWED);
            return 0;
          }
          file.memory().setString(Text.at(start), name);
          file.put(Header.TEXT, end);
          return start;
        });
  }
}
