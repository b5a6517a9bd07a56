package dev.weft.diagnose.placement;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.log.LineShapes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads how many ranks a program says it has. */
public final class WorldSizes implements FactReader {
  /**
   * A program's own statement of its size.
   *
   * @param copies how often that line stands in the output of one command
   */
  record WorldSize(int size, int copies, Evidence source) implements Fact {}

  /** A line that only rank 0 should print, which stands several times with no other rank's. */
  record OnlyRankZero(int copies, Evidence source) implements Fact {}

  /** Copies with more lines between them come from one run after another, not from its ranks. */
  private static final int FAR = 200;

  private static final String RANK = "(?:rank|proc(?:ess(?:or)?)?|task|pe|node|am|from)";
  private static final String RANKS = "(?:ranks?|proc(?:ess(?:or|e)?)?s?|tasks?)";
  private static final String IS = "\\s*(?:is\\s+|[:=]\\s*)?";
  private static final String N = "(\\d{1,7})(?![.,]?\\d|\\w)";
  private static final Pattern SIZE =
      Pattern.compile(
          String.join(
              "|",
              "\\b" + RANK + "\\W{0,4}\\d+\\W{0,3}(?:out of|of|/)\\s*(?:total )?" + N,
              "\\b(?:number|no\\.?|#) ?of (?:mpi )?" + RANKS + "(?: used)?" + IS + N,
              "\\b(?:world|comm|mpi)[ _]?size" + IS + N,
              "\\brank" + IS + "\\d+\\W+(?:and )?(?:size|n_?procs|numprocs)" + IS + N,
              "\\b(?:n_?procs|num_?procs|nranks)\\s*[:=]\\s*" + N,
              "\\b(?:running|run|started|using)(?: on| with)?\\s+" + N + "\\s+mpi " + RANKS));

  /** A serial run says this too, and so does each of a series. Only copies side by side count. */
  private static final Pattern ALONE =
      Pattern.compile(
          "\\b(?:with|on|using|only)\\s+(?:1|one)\\s+(?:total cores|(?:mpi )?" + RANKS + ")\\b");

  /** What differs between the copies of one line: numbers, and the host's name. */
  private static final Pattern PARTICULARS =
      Pattern.compile(
          "\\S*\\d\\S*|^\\s*\\S+[:\\]](?= .{12})|(?<=\\b(?:on|processor|host|node) )\\S+");

  private static final Pattern RANK_NUMBER =
      Pattern.compile("\\b(?:rank|process(?:or)?)" + IS + "#?(\\d{1,7})\\b");

  @Override
  public List<String> cues() {
    return List.of(
        "0 of 1",
        "0 out of 1",
        "number of mpi",
        "number of proc",
        "world size",
        "nprocs",
        "1 MPI proc",
        "1 total cores");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    List<Fact> facts = new ArrayList<>();
    Map<String, List<Line>> bySize = new LinkedHashMap<>();
    Map<Boolean, List<Line>> byRankZero = new LinkedHashMap<>();
    for (Line line : lines) {
      String text = line.text().toLowerCase(Locale.ROOT);
      if (text.contains("mpirun") || text.contains("mpiexec") || text.contains("srun")) {
        if (LineShapes.isCommand(line.text())) {
          flush(bySize, byRankZero, facts);
        }
      } else if (mayStateSize(text)
          && !LineShapes.isCommand(line.text())
          && !text.contains("mca")) {
        Matcher size = SIZE.matcher(text);
        if (size.find()) {
          String key =
              number(size)
                  + " "
                  + PARTICULARS.matcher(text.substring(0, size.end())).replaceAll("");
          List<Line> copies = bySize.computeIfAbsent(key, _ -> new ArrayList<>());
          if (copies.size() == 1 && line.number() - copies.getLast().number() > FAR) {
            copies.clear();
          }
          copies.add(line);
        } else if (ALONE.matcher(text).find() && text.matches(".*(?:mpi|total cores).*")) {
          List<Line> copies = bySize.computeIfAbsent("1 " + text, _ -> new ArrayList<>());
          if (copies.isEmpty() || line.number() - copies.getLast().number() <= 2) {
            copies.add(line);
          }
        }
        Matcher rank = RANK_NUMBER.matcher(text);
        if (rank.find() && MpiStacks.runtimeLines().isOutput(line.text())) {
          boolean zero = Integer.parseInt(rank.group(1)) == 0;
          byRankZero.computeIfAbsent(zero, _ -> new ArrayList<>()).add(line);
        }
      }
    }
    flush(bySize, byRankZero, facts);
    return facts;
  }

  private static boolean mayStateSize(String text) {
    return Stream.of("rank", "proc", "task", "size", "cores", " of 1", "/1")
        .anyMatch(text::contains);
  }

  private static int number(Matcher size) {
    int group = 1;
    while (size.group(group) == null) {
      group++;
    }
    return Integer.parseInt(size.group(group));
  }

  private static void flush(
      Map<String, List<Line>> bySize, Map<Boolean, List<Line>> byRankZero, List<Fact> facts) {
    bySize.forEach(
        (key, copies) -> {
          int size = Integer.parseInt(key.substring(0, key.indexOf(' ')));
          facts.add(new WorldSize(size, copies.size(), copies.getFirst().quote()));
        });
    List<Line> zeros = byRankZero.getOrDefault(true, List.of());
    if (!zeros.isEmpty() && !byRankZero.containsKey(false) && bySize.isEmpty()) {
      String first = zeros.getFirst().text();
      int copies = (int) zeros.stream().filter(line -> line.text().equals(first)).count();
      facts.add(new OnlyRankZero(copies, zeros.getFirst().quote()));
    }
    bySize.clear();
    byRankZero.clear();
  }
}
