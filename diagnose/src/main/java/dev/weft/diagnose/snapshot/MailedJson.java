package dev.weft.diagnose.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;

/** A snapshot whose spaces a mail program or a web page may have made non-breaking. */
final class MailedJson extends InputStreamReader {
  MailedJson(InputStream in) {
    super(in, UTF_8);
  }

  @Override
  public int read(char[] into, int from, int length) throws IOException {
    int count = super.read(into, from, length);
    for (int at = from; at < from + count; at++) {
      into[at] = into[at] == '\u00a0' ? ' ' : into[at];
    }
    return count;
  }
}
