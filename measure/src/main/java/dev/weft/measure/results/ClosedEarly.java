package dev.weft.measure.results;

import java.io.IOException;
import java.io.Reader;

/**
 * The first characters of a JSON object, and then its closing brace. Commons IO's bounded and
 * joined readers would pass them on one at a time, which takes several times as long as parsing.
 */
final class ClosedEarly extends Reader {
  private final Reader object;
  private int left;

  ClosedEarly(Reader object, int characters) {
    this.object = object;
    this.left = characters;
  }

  @Override
  public int read(char[] into, int from, int length) throws IOException {
    if (left < 0) {
      return -1;
    }
    if (left == 0 && length > 0) {
      into[from] = '}';
      left--;
      return 1;
    }
    int count = object.read(into, from, Math.min(length, left));
    left -= Math.max(0, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    object.close();
  }
}
