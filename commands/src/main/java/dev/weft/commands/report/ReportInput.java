package dev.weft.commands.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.weft.commands.doctor.Doctor;
import dev.weft.commands.explain.Explain;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.snapshot.JsonLimits;
import dev.weft.diagnose.snapshot.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * One argument of {@code weft report}. It is read once, so it may be a pipe.
 *
 * @param name short, but unlike that of any other input
 */
record ReportInput(String file, String name) {
  private static final int SAMPLE = 256;
  private static final Pattern OWN_DOCUMENT = Pattern.compile("\\s*\\{\\s*\"schema\"");

  static List<ReportInput> all(List<String> arguments) {
    List<String> files = arguments.stream().distinct().toList();
    return files.stream().map(file -> new ReportInput(file, shortName(file, files))).toList();
  }

  /** The last part of the path, and as many folders as it takes to tell it from the others. */
  private static String shortName(String file, List<String> all) {
    for (int at = file.lastIndexOf('/'); at >= 0; at = file.lastIndexOf('/', at - 1)) {
      String ending = file.substring(at);
      if (all.stream().filter(other -> ("/" + other).endsWith(ending)).count() == 1) {
        return ending.substring(1);
      }
    }
    return file.equals(Explain.STDIN) ? "stdin" : file;
  }

  Digest read(InputStream stdin) throws IOException {
    boolean piped = file.equals(Explain.STDIN);
    String path = piped ? name : file;
    JobLog log;
    byte[] head;
    boolean braced;
    try (InputStream in = piped ? TextInput.open(stdin) : TextInput.open(Path.of(file))) {
      head = in.readNBytes(SAMPLE);
      String start = new String(head, ISO_8859_1);
      braced = start.stripLeading().startsWith("{");
      if (braced) {
        head = resume(head, in).readNBytes(JsonLimits.MOST_BYTES + 1);
      }
      log = OWN_DOCUMENT.matcher(start).lookingAt() ? null : JobLog.read(path, resume(head, in));
    } catch (IOException e) {
      throw new IOException("cannot read " + path + ": " + TextInput.reason(e), e);
    }
    // A job's log may start with a brace too.
    return log == null || (braced && !log.hasResults()) ? document(path, head) : log.digest(name);
  }

  private Digest document(String path, byte[] json) throws IOException {
    if (!Snapshot.isIn(json)) {
      return SavedRun.digest(name, ResultFile.of(path, json), path);
    }
    try {
      return Digest.of(name, Doctor.judge(Snapshot.read(new ByteArrayInputStream(json))));
    } catch (IOException e) {
      throw new IOException(path + ": " + TextInput.reason(e), e);
    }
  }

  private static InputStream resume(byte[] head, InputStream rest) {
    // SequenceInputStream would close the rest on reaching its end.
    return new SequenceInputStream(
        new ByteArrayInputStream(head), CloseShieldInputStream.wrap(rest));
  }
}
