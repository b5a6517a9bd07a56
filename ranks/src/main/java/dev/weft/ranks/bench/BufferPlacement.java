package dev.weft.ranks.bench;

import java.util.Locale;

/** Where the buffers of a benchmark lie. */
public enum BufferPlacement {
  HOST,
  GPU;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
