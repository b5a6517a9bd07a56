package dev.weft.commands.attach.sample;

import dev.weft.commands.attach.result.AttachResult.Source;
import dev.weft.commands.attach.stack.StackFrame;
import dev.weft.commands.shared.record.CallLocation;
import dev.weft.commands.shared.record.CallLocations;
import dev.weft.commands.shared.record.RawCallSite;
import java.util.List;

/** The files and lines of frames. Debug information is read once, after the last sample. */
final class SourceLines {
  private static final int MOST_FRAMES = 32;

  private final CallLocations locations;

  /** Takes the frames that may be asked for. */
  SourceLines(List<StackFrame> all) {
    locations = new CallLocations(() -> all.stream().map(SourceLines::place));
  }

  List<Source> of(List<StackFrame> frames) {
    return frames.stream().limit(MOST_FRAMES).map(this::of).toList();
  }

  private Source of(StackFrame frame) {
    CallLocation found = locations.of(place(frame));
    boolean binary = found.line() == null && frame.address() != 0;
    // A name says more than an address.
    String file =
        !binary
            ? found.file()
            : found.function().isEmpty()
                ? frame.module() + "+0x" + Long.toHexString(frame.address())
                : frame.module();
    return new Source(found.function(), file, found.line());
  }

  private static RawCallSite place(StackFrame frame) {
    return new RawCallSite(
        "", frame.file(), frame.function(), frame.address(), frame.line(), frame.address() == 0);
  }
}
