package dev.weft.measure.check.watch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.weft.ranks.record.RankRecord;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Bulletins as lines of a job's output, where launchers mix those of all hosts. */
final class Telegraph {
  /** Launchers read in multiples of this, so they cut the output only between lines. */
  private static final int LINE = 512;

  private static final int PAYLOAD = 432;
  private static final String KIND = "lookout";
  private static final ObjectMapper JSON = new ObjectMapper();

  private Telegraph() {}

  static final class Sender {
    private final String name = Long.toHexString(ThreadLocalRandom.current().nextLong());

    List<byte[]> lines(Bulletin bulletin) throws IOException {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      JSON.writeValue(new GZIPOutputStream(packed), bulletin);
      String text = Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
      List<byte[]> lines = new ArrayList<>();
      for (int start = 0; start < text.length(); start += PAYLOAD) {
        int end = Math.min(text.length(), start + PAYLOAD);
        String line =
            RankRecord.of(KIND)
                .with("from", name)
                .with("at", start)
                .with("of", text.length())
                .with("data", text.substring(start, end))
                .toString();
        lines.add((line + " ".repeat(LINE - 1 - line.length()) + "\n").getBytes(US_ASCII));
      }
      return lines;
    }
  }

  /** Hands on each bulletin that arrives whole, with its sender's name. */
  static final class Receiver {
    private final Map<String, StringBuilder> drafts = new HashMap<>();
    private final BiConsumer<String, Bulletin> target;

    Receiver(BiConsumer<String, Bulletin> target) {
      this.target = target;
    }

    /** Says whether the line was a lookout's. */
    boolean accept(String line) {
      RankRecord part = RankRecord.find(line).orElse(null);
      if (part == null || !part.kind().equals(KIND)) {
        return false;
      }
      StringBuilder draft = drafts.computeIfAbsent(part.text("from"), _ -> new StringBuilder());
      if (part.text("at").equals("0")) {
        draft.setLength(0);
      }
      draft.append(part.text("data"));
      if (part.text("of").equals(Integer.toString(draft.length()))) {
        try (var packed =
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(draft.toString()));
            var json = new GZIPInputStream(packed)) {
          target.accept(part.text("from"), JSON.readValue(json.readAllBytes(), Bulletin.class));
        } catch (IOException | IllegalArgumentException _) {
          // It was damaged on its way, and what mattered in it will come again.
        }
      }
      return true;
    }
  }
}
