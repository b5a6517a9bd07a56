package dev.weft.commands.report;

import static java.util.Objects.requireNonNullElse;

import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the JSON of {@code bench}, {@code compare}, {@code tune}, {@code profile} and {@code
 * report} itself.
 */
public final class SavedRun {
  /** What {@code report} adds to a result. */
  public record Origin(@Nullable String source, @Nullable String tool) {}

  /** One for each result, in their order. */
  public record Origins(List<Origin> results) {}

  /** The ratios in a document of {@code report}. */
  public record Ratios(List<Ratio> ratios) {}

  /** The profiles in one. */
  public record Profiles(List<SavedProfile> profiles) {}

  /** The part of a document of {@code compare} that is plotted. */
  public record Compared(List<Arm> arms, List<Comparison> comparisons) {}

  /** One set of settings. */
  public record Arm(String settings, @Nullable Route transport) {}

  private record Part(String name, String tool) {}

  private SavedRun() {}

  static Digest digest(String name, ResultFile file, String path) throws IOException {
    List<SavedProfile> profiles = profiles(name, file, path);
    if (!file.has("results") && !file.has("comparisons") && profiles.isEmpty()) {
      throw new IOException(path + " holds no results; `weft bench -o FILE` saves some");
    }
    List<Ratio> ratios = new ArrayList<>();
    if (file.has("comparisons")) {
      ratios.addAll(ratios(name, file.as(Compared.class), path));
    } else if (file.has("ratios")) {
      ratios.addAll(file.as(Ratios.class).ratios());
    }
    return file.has("results")
        ? new Digest(namingUnread(file), sources(name, file), ratios, profiles)
        : new Digest(file.as(Report.class), List.of(), ratios, profiles);
  }

  private static List<SavedProfile> profiles(String name, ResultFile file, String path)
      throws IOException {
    List<SavedProfile> profiles = List.of();
    if (file.has("profile")) {
      profiles = List.of(new SavedProfile(name, file.as(Report.class), file.as(ProfileRun.class)));
    } else if (file.has("profiles")) {
      profiles = file.as(Profiles.class).profiles();
    }
    if (!profiles.stream().allMatch(SavedProfile::isSound)) {
      throw new IOException(path + ": the profile is damaged; its ranks or times cannot be right");
    }
    return profiles;
  }

  private static Report namingUnread(ResultFile file) throws IOException {
    Report saved = file.as(Report.class);
    List<Detection> unread = LeftOut.detections(file.unreadMeasures());
    if (unread.isEmpty()) {
      return saved;
    }
    Report added = Diagnosis.of(Facts.NONE, List.of(), unread);
    return new Report(
        added.verdict().isWorseThan(saved.verdict()) ? added.verdict() : saved.verdict(),
        saved.summary(),
        saved.stack(),
        saved.nodes(),
        saved.transport(),
        Stream.concat(saved.findings().stream(), added.findings().stream()).toList());
  }

  private static List<ToolRun> sources(String name, ResultFile file) throws IOException {
    BenchRun run = file.benchRun();
    // Only report's own document, which always has ratios, names the origins.
    List<Origin> origins =
        file.has("ratios")
            ? file.as(Origins.class).results()
            : Collections.nCopies(run.results().size(), new Origin(null, null));
    Map<List<Object>, Integer> times = new HashMap<>();
    Map<Part, List<Result>> parts = new LinkedHashMap<>();
    for (int i = 0; i < origins.size(); i++) {
      Origin origin = origins.get(i);
      Result result = run.results().get(i);
      // A point that comes again gets a column of its own, or it would hide the first.
      int time = times.merge(List.of(origin, result.point()), 1, Integer::sum);
      String source = origin.source() == null ? name : name + "/" + origin.source();
      Part part =
          new Part(
              source + (time > 1 ? " #" + time : ""),
              requireNonNullElse(origin.tool(), ToolRun.WEFT));
      parts.computeIfAbsent(part, _ -> new ArrayList<>()).add(result);
    }
    List<ToolRun> sources = new ArrayList<>();
    parts.forEach(
        (part, results) ->
            sources.add(
                new ToolRun(
                    part.name(),
                    part.tool(),
                    new BenchRun(run.report(), run.context(), results, run.memoryFits()))));
    return sources;
  }

  private static List<Ratio> ratios(String name, Compared compared, String path)
      throws IOException {
    List<Arm> arms = compared.arms();
    List<Ratio> ratios = new ArrayList<>();
    for (Comparison each : compared.comparisons()) {
      if (each.arm() < 0 || each.arm() >= arms.size()) {
        throw new IOException(path + ": the result file lacks the arm " + each.arm());
      }
      Arm arm = arms.get(each.arm());
      ratios.add(
          new Ratio(name, arm.settings(), arms.getFirst().settings(), each, arm.transport()));
    }
    return ratios;
  }
}
