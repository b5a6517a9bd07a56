package dev.weft.cli.fuzz;

import java.io.IOException;
import java.util.Locale;

/** A parser, with the check of what it makes of any bytes. */
enum Target {
  LOG(LogChecks::log),
  LONG_LOG(LogChecks::longLog),
  PHRASES(LogChecks::phrases),
  JOB_SCRIPT(SettingChecks::jobScript),
  PARAMETER_FILE(SettingChecks::parameterFile),
  TYPED_SETTINGS(SettingChecks::typed),
  TOOL_OUTPUT(FactChecks::toolOutput),
  SNAPSHOT(FactChecks::snapshot),
  HOSTS(ListChecks::hosts),
  SIZES(ListChecks::sizes),
  RECORDS(RecordChecks::records),
  CHECK_RECORD(CheckRecordChecks::job),
  RESULT_FILE(ResultChecks::resultFile),
  TABLES(ResultChecks::tables);

  private interface Check {
    void accept(byte[] input) throws IOException;
  }

  @SuppressWarnings("ImmutableEnumChecker") // a reference to a static method
  private final Check check;

  Target(Check check) {
    this.check = check;
  }

  static Target named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  /** A refusal that is meant for users passes. Anything that this throws is a fault. */
  void check(byte[] input) throws IOException {
    check.accept(input);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
