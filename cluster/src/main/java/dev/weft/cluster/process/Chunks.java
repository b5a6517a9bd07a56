package dev.weft.cluster.process;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Messages from many hosts, as lines that survive a launcher's forwarding of output:
 *
 * <pre>@weft-data SENDER MESSAGE INDEX/COUNT BASE64 CRC</pre>
 *
 * <p>Launchers read a pipe in blocks of a power of two and pass those on between other ranks'
 * blocks. Lines of exactly 128 bytes are not cut by that. A line that is damaged all the same fails
 * its checksum, and a second copy of the message fills the gap.
 */
public final class Chunks {
  private static final String MARK = "@weft-data ";
  private static final int DATA = 79;
  private static final String PADDING = ".";
  private static final HexFormat HEX = HexFormat.of();

  /** So many lines are 4 KiB, which a pipe keeps whole. */
  private static final int LINES_AT_ONCE = 32;

  private static final Pattern LINE =
      Pattern.compile(
          MARK
              + "((\\p{XDigit}{12}) (\\p{XDigit}{3}) (\\p{XDigit}{5})/(\\p{XDigit}{5}) ([\\w+/=.]{"
              + DATA
              + "})) (\\p{XDigit}{7})");

  private Chunks() {}

  /** Whether a line of a job's output is part of a message, and so not for people. */
  public static boolean isPart(String line) {
    return line.contains(MARK);
  }

  public static void print(List<String> lines, PrintStream out) {
    for (int at = 0; at < lines.size(); at += LINES_AT_ONCE) {
      List<String> block = lines.subList(at, Math.min(lines.size(), at + LINES_AT_ONCE));
      out.writeBytes(String.join("", block).getBytes(US_ASCII));
      out.flush();
    }
  }

  /** Writes a message's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** A message that has arrived whole. It is unpacked only for a reader who wants it. */
  public record Message(String sender, String packed) {
    public InputStream open() throws IOException {
      byte[] text = packed.replace(PADDING, "").getBytes(US_ASCII);
      return new GZIPInputStream(Base64.getDecoder().wrap(new ByteArrayInputStream(text)));
    }
  }

  /** One process's end. */
  public static final class Sender {
    private final String name = HEX.toHexDigits(ThreadLocalRandom.current().nextLong(), 12);
    private int messages;

    /** The lines of the next message, each with its line break. */
    public List<String> lines(Content content) throws IOException {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(packed)) {
        content.writeTo(out);
      }
      String text = Base64.getEncoder().encodeToString(packed.toByteArray());
      int count = Math.ceilDiv(text.length(), DATA);
      String padded = text + PADDING.repeat(count * DATA - text.length());
      String start = name + " " + HEX.toHexDigits(messages++, 3) + " ";
      List<String> lines = new ArrayList<>();
      for (int index = 0; index < count; index++) {
        String place = HEX.toHexDigits(index, 5) + "/" + HEX.toHexDigits(count, 5);
        String body = start + place + " " + padded.substring(index * DATA, (index + 1) * DATA);
        lines.add(MARK + body + " " + checksum(body) + "\n");
      }
      return lines;
    }
  }

  /**
   * Hands on each message once. One that is still in pieces when its sender's next begins is lost.
   */
  public static final class Receiver {
    private record Draft(String message, int count, SortedMap<Integer, String> pieces) {}

    private final Map<String, Draft> drafts = new HashMap<>();
    private final Consumer<Message> target;

    public Receiver(Consumer<Message> target) {
      this.target = target;
    }

    /** Takes whole lines, with anything before, between and behind them. */
    public void accept(String output) {
      for (Matcher line = LINE.matcher(output); line.find(); ) {
        if (checksum(line.group(1)).equals(line.group(7))) {
          add(line);
        }
      }
    }

    private void add(Matcher line) {
      String sender = line.group(2);
      int index = Integer.parseInt(line.group(4), 16);
      Draft draft = drafts.get(sender);
      if (draft == null || !draft.message.equals(line.group(3))) {
        draft = new Draft(line.group(3), Integer.parseInt(line.group(5), 16), new TreeMap<>());
        drafts.put(sender, draft);
      }
      if (index < draft.count
          && draft.pieces.put(index, line.group(6)) == null
          && draft.pieces.size() == draft.count) {
        target.accept(new Message(sender, String.join("", draft.pieces.values())));
      }
    }
  }

  private static String checksum(String body) {
    CRC32 sum = new CRC32();
    sum.update(body.getBytes(US_ASCII));
    return HEX.toHexDigits(sum.getValue(), 7);
  }
}
