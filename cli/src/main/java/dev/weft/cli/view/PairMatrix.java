package dev.weft.cli.view;

import static java.util.Comparator.comparingLong;

import dev.weft.commands.profile.Profile;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The point-to-point bytes from each rank to each. In a large job a cell sums several pairs. */
final class PairMatrix {
  /** The factor between the darkest cell and the lightest. */
  static final int RANGE = 1000;

  private static final int MOST_ROWS = 64;

  private final Profile profile;
  private final RankGroups groups;
  private final long[][] bytes;
  private final long[][] messages;
  private final long most;

  PairMatrix(Profile profile) {
    this.profile = profile;
    groups = RankGroups.of(profile.size(), MOST_ROWS);
    bytes = new long[groups.count()][groups.count()];
    messages = new long[groups.count()][groups.count()];
    for (Profile.Pair pair : profile.pairs()) {
      bytes[groups.of(pair.from())][groups.of(pair.to())] += pair.bytes();
      messages[groups.of(pair.from())][groups.of(pair.to())] += pair.messages();
    }
    most = Stream.of(bytes).flatMapToLong(LongStream::of).max().orElse(0);
  }

  boolean isEmpty() {
    return profile.pairs().isEmpty();
  }

  RankGroups groups() {
    return groups;
  }

  /** The bytes of the darkest cell. */
  long most() {
    return most;
  }

  boolean isSilent(int from, int to) {
    return messages[from][to] == 0;
  }

  long bytes(int from, int to) {
    return bytes[from][to];
  }

  /** In percent. */
  long shade(int from, int to) {
    return DigestHtml.percent(Math.log((double) RANGE * bytes[from][to] / most), Math.log(RANGE));
  }

  String title(int from, int to) {
    return "%s to %s: %s in %s"
        .formatted(
            groups.name(from),
            groups.name(to),
            ByteSize.format(bytes[from][to]),
            Wording.count(messages[from][to], "message"));
  }

  String caption() {
    List<String> sentences =
        new ArrayList<>(List.of("Point-to-point only, with a row for each sender."));
    if (groups.each() > 1) {
      sentences.add("A cell sums %1$d senders and %1$d receivers.".formatted(groups.each()));
    }
    Profile.Pair largest = Collections.max(profile.pairs(), comparingLong(Profile.Pair::bytes));
    sentences.add(
        "No pair exceeds the %s from rank %d to rank %d."
            .formatted(ByteSize.format(largest.bytes()), largest.from(), largest.to()));
    long kept = profile.pairs().stream().mapToLong(Profile.Pair::bytes).sum();
    long sent = profile.ranks().stream().mapToLong(rank -> rank.sent().bytes()).sum();
    if (kept < sent) {
      sentences.add(
          "Only each rank's largest pairs were kept: %s of %s."
              .formatted(ByteSize.format(kept), ByteSize.format(sent)));
    }
    return String.join(" ", sentences);
  }
}
