package dev.weft.ranks.bench;

import java.util.Locale;

/** Where the buffers of a benchmark lie. */
public enum Memory {
  HOST,
  GPU;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
