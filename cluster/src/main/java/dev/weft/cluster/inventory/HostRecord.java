package dev.weft.cluster.inventory;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.snapshot.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A host's facts as lines that survive a launcher's forwarding of output:
 *
 * <pre>@weft-host ID INDEX/COUNT BASE64 CRC</pre>
 *
 * <p>Launchers read a rank's pipe in blocks of a power of two and pass those on between other
 * ranks' blocks. Lines of exactly 128 bytes are not cut by that. Against any other damage, each
 * line has a checksum and is sent twice.
 */
public final class HostRecord {
  private static final String MARK = "@weft-host ";
  private static final int DATA = 89;
  private static final char PADDING = '.';
  private static final Pattern LINE =
      Pattern.compile(
          MARK
              + "((\\p{XDigit}{8}) (\\p{XDigit}{4})/(\\p{XDigit}{4}) ([\\w+/=.]{"
              + DATA
              + "})) (\\p{XDigit}{7})");

  private HostRecord() {}

  /** Whether a line of a job's output is part of a record, and so not for people. */
  public static boolean isPart(String line) {
    return line.contains(MARK);
  }

  /**
   * The hosts whose records arrived whole, by name. A host that ran several ranks is there once.
   */
  public static List<Host> decode(String output) {
    record Key(String id, int count) {}
    Map<Key, SortedMap<Integer, String>> records = new HashMap<>();
    for (Matcher line = LINE.matcher(output); line.find(); ) {
      int index = Integer.parseInt(line.group(3), 16);
      int count = Integer.parseInt(line.group(4), 16);
      if (checksum(line.group(1)).equals(line.group(6)) && index < count) {
        records
            .computeIfAbsent(new Key(line.group(2), count), _ -> new TreeMap<>())
            .put(index, line.group(5));
      }
    }
    Map<String, Host> hosts = new TreeMap<>();
    records.forEach(
        (key, pieces) -> {
          if (pieces.size() == key.count()) {
            unpack(String.join("", pieces.values())).forEach(host -> hosts.put(host.name(), host));
          }
        });
    return List.copyOf(hosts.values());
  }

  /** The lines, each with its line break. */
  public static List<String> encode(Host host) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      Snapshot.write(new Facts(List.of(), List.of(host)), out);
    }
    String text = Base64.getEncoder().encodeToString(packed.toByteArray());
    int count = Math.ceilDiv(text.length(), DATA);
    String padded = text + String.valueOf(PADDING).repeat(count * DATA - text.length());
    int id = text.hashCode();
    List<String> lines = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      String body =
          "%08x %04x/%04x %s"
              .formatted(id, index, count, padded.substring(index * DATA, (index + 1) * DATA));
      lines.add(MARK + body + " " + checksum(body) + "\n");
    }
    return Collections.nCopies(2, lines).stream().flatMap(List::stream).toList();
  }

  private static List<Host> unpack(String text) {
    try (InputStream in =
        new GZIPInputStream(
            new ByteArrayInputStream(
                Base64.getDecoder().decode(text.replace(String.valueOf(PADDING), ""))))) {
      return Snapshot.read(in).hosts();
    } catch (IOException | IllegalArgumentException _) {
      // Another version of weft wrote it. The caller sees that the host is missing.
      return List.of();
    }
  }

  private static String checksum(String body) {
    CRC32 sum = new CRC32();
    sum.update(body.getBytes(StandardCharsets.US_ASCII));
    return HexFormat.of().toHexDigits((int) sum.getValue()).substring(1);
  }
}
