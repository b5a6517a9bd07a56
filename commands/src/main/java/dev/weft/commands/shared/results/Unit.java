package dev.weft.commands.shared.results;

import com.fasterxml.jackson.annotation.JsonValue;

/** What a result counts. MB is 10^6 bytes, as in OSU, IMB and STREAM. */
public enum Unit {
  MICROSECONDS("us"),
  MB_PER_SECOND("MB/s"),
  MESSAGES_PER_SECOND("msg/s"),
  MIB("MiB");

  private final String symbol;

  Unit(String symbol) {
    this.symbol = symbol;
  }

  public boolean higherIsBetter() {
    return this == MB_PER_SECOND || this == MESSAGES_PER_SECOND;
  }

  @JsonValue
  @Override
  public String toString() {
    return symbol;
  }
}
