package dev.weft.commands.compare;

import dev.weft.commands.shared.results.ExperimentDesign;
import dev.weft.diagnose.secret.Secrets;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/**
 * What must be the same to resume a comparison. The hosts may be others, and so may a token or a
 * password that all arms share. Any other hidden value may bear on the figures.
 */
record ResumeKey(ExperimentDesign design) {
  /** Enough to notice a change, and far too few to tell which value it was made from. */
  private static final int FINGERPRINT_BITS = 16;

  private static final int HASH_ROUNDS = 200_000;

  /** The same command comes to the same text. */
  String text() {
    return parts(Secrets.NONE, UnaryOperator.identity()).toString();
  }

  /** The design to save: with that plan, and a fingerprint if the file will not show it all. */
  ExperimentDesign following(ExperimentDesign plan) {
    boolean shown = shown().toString().equals(text());
    return new ExperimentDesign(
        design.work(),
        design.arms(),
        design.shared(),
        design.ranks(),
        design.nodes(),
        design.margin(),
        plan.planned(),
        plan.seed(),
        shown ? null : fingerprint(plan.seed()));
  }

  /** In what a saved design differs, in words for the user. */
  Optional<String> differenceFrom(ExperimentDesign saved) {
    ResumeKey earlier = new ResumeKey(saved);
    String fingerprint = saved.fingerprint();
    if (fingerprint == null
        ? earlier.text().equals(text())
        : fingerprint.equals(fingerprint(saved.seed()))) {
      return Optional.empty();
    }
    Map<String, Object> theirs = earlier.shown();
    return shown().entrySet().stream()
        .filter(part -> !part.getValue().equals(theirs.get(part.getKey())))
        .map(
            part ->
                "its %s, which it gives as '%s'"
                    .formatted(part.getKey(), theirs.get(part.getKey())))
        .findFirst()
        .or(() -> Optional.of("a value that is hidden"));
  }

  private Map<String, Object> shown() {
    return parts(Secrets.given(), Secrets.given()::hide);
  }

  private Map<String, Object> parts(Secrets secrets, UnaryOperator<String> arm) {
    Map<String, Object> parts = new LinkedHashMap<>();
    parts.put("work", secrets.hide(design.work()));
    parts.put("arms", design.arms().stream().map(arm).toList());
    parts.put("shared settings", secrets.hide(design.shared()));
    parts.put("ranks", design.ranks());
    parts.put("number of hosts", design.nodes());
    parts.put("margin", new Margin(design.margin()));
    return parts;
  }

  private String fingerprint(long seed) {
    byte[] salt = Long.toString(seed).getBytes(StandardCharsets.US_ASCII);
    PBEKeySpec hashed = new PBEKeySpec(text().toCharArray(), salt, HASH_ROUNDS, FINGERPRINT_BITS);
    try {
      SecretKeyFactory hash = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256");
      return HexFormat.of().formatHex(hash.generateSecret(hashed).getEncoded());
    } catch (GeneralSecurityException e) {
      throw new LinkageError("this JDK lacks PBKDF2", e);
    }
  }
}
