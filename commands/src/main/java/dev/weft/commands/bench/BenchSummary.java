package dev.weft.commands.bench;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import dev.weft.commands.shared.results.MedianInterval;
import dev.weft.commands.shared.results.MemoryFit.Projection;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.Unit;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.ranks.bench.Benchmark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The summary of a run: what is wrong, or else the figures that people look for first. */
final class BenchSummary {
  private static final int MOST_FIGURES = 2;
  private static final String STREAM =
      "This variant of STREAM measures memory, not the network or MPI.";

  private BenchSummary() {}

  static String of(Report report, List<Result> results, List<MemoryGrowth> growths) {
    List<String> sentences = new ArrayList<>();
    Optional<Result> triad =
        results.stream()
            .filter(result -> result.benchmark().equals("stream-triad"))
            .max(comparingInt(Result::ranks));
    if (report.verdict().isWorseThan(Verdict.HARMLESS) || results.isEmpty()) {
      sentences.add(report.summary());
    } else {
      timed(results).ifPresent(sentences::add);
      memory(only(Benchmark.MEMORY, results), growths).ifPresent(sentences::add);
      links(only(Benchmark.LINKS, results)).ifPresent(sentences::add);
      triad.ifPresent(best -> sentences.add("Triad reaches " + figure(best) + "."));
    }
    if (triad.isPresent()
        && results.stream().allMatch(one -> one.benchmark().startsWith("stream"))) {
      sentences.add(STREAM);
    }
    return String.join(" ", sentences);
  }

  static List<Result> only(Benchmark benchmark, List<Result> results) {
    return results.stream().filter(each -> each.benchmark().equals(benchmark.toString())).toList();
  }

  private static Optional<String> timed(List<Result> results) {
    List<Result> best =
        Stream.of(Benchmark.values())
            .filter(benchmark -> benchmark != Benchmark.MEMORY && benchmark != Benchmark.LINKS)
            .flatMap(benchmark -> best(only(benchmark, results)).stream())
            .limit(MOST_FIGURES)
            .toList();
    if (best.isEmpty()) {
      return Optional.empty();
    }
    Route route = best.getFirst().transport();
    List<String> figures =
        best.stream()
            .map(
                each ->
                    "%s is %s%s"
                        .formatted(
                            each.benchmark(),
                            figure(each),
                            each.bytes() == 0 ? "" : " at " + ByteSize.format(each.bytes())))
            .toList();
    return Optional.of(
        "%s %s, %s."
            .formatted(
                best.getFirst().onGpu() ? "From GPU memory over" : "Over",
                route == null ? "an unknown path" : Routes.name(route),
                String.join(" and ", figures)));
  }

  /** Of the largest job: the highest bandwidth, or anything else at the smallest size. */
  private static Optional<Result> best(List<Result> results) {
    return results.stream()
        .max(
            comparingInt(Result::ranks)
                .thenComparing(
                    comparingDouble(
                        each ->
                            each.unit() == Unit.MB_PER_SECOND ? each.median() : -each.bytes())));
  }

  private static Optional<String> memory(List<Result> results, List<MemoryGrowth> growths) {
    if (results.isEmpty()) {
      return Optional.empty();
    }
    Result most =
        results.stream()
            .max(comparingInt(Result::ranks).thenComparingDouble(Result::median))
            .orElseThrow();
    String text = "MPI holds %s in each of %d ranks".formatted(figure(most), most.ranks());
    for (MemoryGrowth growth : growths) {
      if (growth.fit().bytes() == most.bytes()) {
        text +=
            growth.isNotable()
                ? ", and %s more for each further peer"
                    .formatted(FigureFormat.ofMib(growth.fit().proportionalPerPeer()))
                : ", and hardly more for further peers";
        Projection job = growth.fit().projection();
        if (job != null) {
          text +=
              ". By extrapolation from %d ranks, %d fit at %d a host"
                  .formatted(most.ranks(), job.ranks(), job.ranksPerHost());
        }
      }
    }
    return Optional.of(text + ".");
  }

  private static Optional<String> links(List<Result> links) {
    if (links.isEmpty()) {
      return Optional.empty();
    }
    long hosts = links.getFirst().ranks();
    long pairs = hosts * (hosts - 1) / 2;
    String figures =
        "%s MB/s and %s us"
            .formatted(
                median(links.stream().map(Result::median)),
                median(links.stream().map(link -> link.extra().getOrDefault("latency", 0.0))));
    if (pairs == 1) {
      return Optional.of(
          "The link has %s; it takes three hosts to tell whether that is slow.".formatted(figures));
    }
    String which =
        links.size() < pairs ? links.size() + " links sampled from " + pairs : pairs + " links";
    return Optional.of(
        "None of the %s between %d hosts is slower than the rest; the median has %s."
            .formatted(which, hosts, figures));
  }

  private static String median(Stream<Double> values) {
    return FigureFormat.of(MedianInterval.of(values.toList()).median());
  }

  private static String figure(Result result) {
    return FigureFormat.of(result.median()) + " " + result.unit();
  }
}
