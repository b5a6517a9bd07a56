package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.stack.GuardedPattern;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/** Collects what a text says about which MPI is in use. */
final class MpiMentions {
  private static final Comparator<MpiIdentity> STRENGTH =
      Comparator.comparing(MpiIdentity::certainty).thenComparing(claim -> claim.version() != null);

  private static final int MOST_TRIES = 500;

  private final Map<GuardedPattern, Integer> tries = new HashMap<>();
  private final Map<String, MpiIdentity> claims = new LinkedHashMap<>();

  void read(Line line, String lowerCase) {
    for (Stack stack : MpiStacks.all()) {
      for (StackPatterns.Signature signature : stack.patterns().signatures()) {
        if (lowerCase.contains(signature.pattern().word()) && isWorthTrying(signature, line)) {
          signature
              .pattern()
              .in(line.text(), lowerCase)
              .map(
                  found ->
                      new MpiIdentity(
                          stack.name(), version(found), signature.certainty(), line.quote()))
              .ifPresent(
                  claim ->
                      claims.merge(stack.name(), claim, (first, later) -> later.orBetter(first)));
        }
      }
    }
  }

  /** A flood of messages that mention an MPI adds nothing to its first lines. */
  private boolean isWorthTrying(StackPatterns.Signature signature, Line line) {
    return signature.certainty() == MpiIdentity.Certainty.STATED
        || (tries.merge(signature.pattern(), 1, Integer::sum) <= MOST_TRIES
            && !ShellStatement.isCommentedOut(line.text()));
  }

  /**
   * One claim for each MPI, the best last. Among equals the first to be named is the best, because
   * a post starts with its subject. Variables count only where nothing else names an MPI.
   */
  List<MpiIdentity> claims(List<Setting> settings) {
    if (!claims.isEmpty()) {
      return List.copyOf(claims.values()).reversed().stream().sorted(STRENGTH).toList();
    }
    Map<String, MpiIdentity> implied = new LinkedHashMap<>();
    for (Setting setting : settings) {
      MpiStacks.ownerOf(setting.name())
          .ifPresent(
              stack ->
                  implied.putIfAbsent(
                      stack.name(),
                      new MpiIdentity(
                          stack.name(), null, MpiIdentity.Certainty.MENTIONED, setting.source())));
    }
    return implied.size() == 1 ? List.copyOf(implied.values()) : List.of();
  }

  private static @Nullable Version version(MatchResult found) {
    String text = found.groupCount() == 0 ? null : found.group(1);
    return text == null ? null : Version.parse(text.replaceFirst("(?i) Update |u", "."));
  }
}
