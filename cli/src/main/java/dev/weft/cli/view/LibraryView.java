package dev.weft.cli.view;

import dev.weft.commands.info.LibrarySetting;
import java.util.List;

/** The section of {@code weft info} on the settings of the Java library. */
final class LibraryView {
  private LibraryView() {}

  static void write(LabeledSections sheet, List<LibrarySetting> settings) {
    if (!settings.isEmpty()) {
      sheet.heading("Settings of weft's Java library");
    }
    for (LibrarySetting setting : settings) {
      String value =
          setting.value() == null
              ? setting.defaultValue()
              : setting.value() + "  (default: " + setting.defaultValue() + ")";
      sheet.line(2, setting.name() + "=" + value);
      sheet.line(6, setting.description());
    }
  }
}
