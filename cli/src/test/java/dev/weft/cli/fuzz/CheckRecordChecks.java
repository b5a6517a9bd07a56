package dev.weft.cli.fuzz;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.view.CheckView;
import dev.weft.commands.check.judge.CheckVerdict;
import dev.weft.commands.check.judge.Deadlock;
import dev.weft.commands.check.judge.JobEnd;
import dev.weft.commands.check.judge.WorldState;
import dev.weft.commands.check.record.RankState;
import dev.weft.commands.check.record.RecordReader;
import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Report;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.CheckLayout.Event;
import dev.weft.mpi.record.CheckLayout.Fault;
import dev.weft.mpi.record.CheckLayout.Flow;
import dev.weft.mpi.record.CheckLayout.Progress;
import dev.weft.mpi.record.CheckLayout.Recent;
import dev.weft.mpi.record.CheckLayout.Traffic;
import dev.weft.mpi.record.RecordLayout;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.Purpose;
import dev.weft.mpi.record.RecordLayout.Site;
import dev.weft.mpi.record.RecordLayout.Text;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The records of {@code run --check}, which a faulty program may have written over. A record is 2
 * MB of mostly zeros, so the input lists what is written into those of two ranks: a line is {@code
 * RANKS PART INDEX}, and then {@code field=number} as often as needed.
 */
final class CheckRecordChecks {
  private static final int RANKS = 2;
  private static final Pattern LINE = Pattern.compile("(?m)^(\\d+) (\\w+) (\\d{1,6})(.*)");
  private static final Pattern VALUE = Pattern.compile("(\\w+)=(-?\\d{1,20})");
  private static final List<String> NAMES = List.of("MPI_Recv", "MPI_Bcast", "MPI_Barrier");

  private static final Map<String, IntToLongFunction> PARTS =
      Map.ofEntries(
          entry("header", _ -> 0),
          entry("progress", _ -> Progress.at(0)),
          entry("recent", Recent::at),
          entry("site", Site::at),
          entry("floor", window -> Site.floor(1, window)),
          entry("entry", Entry::at),
          entry("fault", Fault::at),
          entry("flow", Flow::at),
          entry("event", Event::at),
          entry("peer", peer -> Traffic.sent(peer, 0)),
          entry("word", index -> 4L * index));

  /** Any other name stands for the first four bytes of its part. */
  private static final Map<String, Integer> FIELDS =
      Map.ofEntries(
          entry("header.collectives", Header.COLLECTIVES),
          entry("header.rank", Header.RANK),
          entry("header.size", Header.SIZE),
          entry("header.flags", Header.FLAGS),
          entry("header.phase", Header.PHASE),
          entry("header.waitState", Header.WAIT_STATE),
          entry("header.site", Header.SITE),
          entry("header.sites", Header.SITES),
          entry("header.entries", Header.ENTRIES),
          entry("header.windows", Header.WINDOWS),
          entry("recent.turn", Recent.TURN),
          entry("recent.root", Recent.ROOT),
          entry("recent.site", Recent.SITE),
          entry("site.checksum", Site.CHECKSUM),
          entry("site.line", Site.LINE),
          entry("site.call", Site.CALL),
          entry("site.file", Site.FILE),
          entry("site.function", Site.FUNCTION),
          entry("site.holds", Site.HOLDS),
          entry("progress.events", Progress.EVENTS),
          entry("progress.faults", Progress.FAULTS),
          entry("fault.site", Fault.SITE),
          entry("fault.times", Fault.TIMES),
          entry("flow.peer", Flow.PEER),
          entry("flow.kind", Flow.KIND),
          entry("flow.basic", Flow.BASIC),
          entry("flow.messages", Flow.MESSAGES),
          entry("event.blocks", Event.BLOCKS),
          entry("event.peer", Event.PEER),
          entry("event.kind", Event.KIND),
          entry("event.received", Event.RECEIVED),
          entry("entry.turn", Entry.TURN),
          entry("entry.peer", Entry.PEER),
          entry("entry.tag", Entry.TAG),
          entry("entry.site", Entry.SITE),
          entry("entry.flags", Entry.FLAGS),
          entry("peer.received", (int) (Traffic.received(0, 0) - Traffic.sent(0, 0))));

  private CheckRecordChecks() {}

  /**
   * Whatever is read can be judged and shown, and is clean only if both ranks came to their end.
   */
  static void job(byte[] input) {
    String text = Oracles.text(input);
    for (boolean alive : List.of(true, false)) {
      WorldState world = world(text, alive);
      CheckVerdict.stall(world)
          .ifPresent(picture -> Oracles.shows(page -> new CheckView(page).stall(picture)));
      List<Detection> detections = detections(world, alive);
      if (detections.isEmpty()) {
        assertThat(world.ranks())
            .allMatch(rank -> rank.phase() == Phase.FINALIZED)
            .extracting(RankState::rank)
            .containsExactly(0, 1);
      }
      Report report = Diagnosis.of(Facts.NONE, List.of(), detections);
      Oracles.isSound(report);
      Oracles.shows(page -> new CheckView(page).afterJob(report));
    }
  }

  /** The rules that the records raise once their ranks have ended, or while they still wait. */
  static List<String> rules(String text, boolean alive) {
    return detections(world(text, alive), alive).stream().map(Detection::rule).toList();
  }

  private static List<Detection> detections(WorldState world, boolean alive) {
    return CheckVerdict.of(
        world, alive ? JobEnd.TIMED_OUT : JobEnd.SUCCEEDED, Deadlock.in(world), "");
  }

  private static WorldState world(String text, boolean alive) {
    return new WorldState(
        IntStream.range(0, RANKS)
            .boxed()
            .flatMap(rank -> read(text, rank, alive).stream())
            .toList());
  }

  private static Optional<RankState> read(String text, int rank, boolean alive) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment memory = arena.allocate(Traffic.sent(RANKS, 0), Long.BYTES);
      memory.set(JAVA_LONG, Header.MAGIC, RecordLayout.MAGIC);
      memory.set(JAVA_INT, Header.VERSION, RecordLayout.VERSION);
      memory.set(JAVA_INT, Header.RANK, rank);
      memory.set(JAVA_INT, Header.SIZE, RANKS);
      memory.setString(Text.at(1), String.join("\0", NAMES));
      LINE.matcher(text)
          .results()
          .filter(line -> line.group(1).contains(Integer.toString(rank)))
          .forEach(line -> write(line, memory));
      RecordReader reader = new RecordReader(new RecordBytes(memory));
      boolean atRest = reader.bytes().isReady(Purpose.CHECK) && (reader.isPassive() || !alive);
      return atRest ? reader.read(reader.epoch(), "node1", alive) : Optional.empty();
    }
  }

  private static void write(MatchResult line, MemorySegment memory) {
    String part = line.group(2);
    long start = PARTS.getOrDefault(part, _ -> 0).applyAsLong(Integer.parseInt(line.group(3)));
    for (MatchResult value : VALUE.matcher(line.group(4)).results().toList()) {
      String field = part + "." + value.group(1);
      long at = (start + FIELDS.getOrDefault(field, 0)) % memory.byteSize();
      BigInteger number = new BigInteger(value.group(2));
      if (field.matches("entry.(site|flags)|(flow|event).kind")) {
        memory.set(JAVA_SHORT, at, number.shortValue());
      } else {
        memory.set(JAVA_INT, at, number.intValue());
      }
    }
  }
}
