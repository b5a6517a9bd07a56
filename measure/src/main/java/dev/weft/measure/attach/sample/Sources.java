package dev.weft.measure.attach.sample;

import dev.weft.measure.attach.Attachment.Source;
import dev.weft.measure.attach.stack.Frame;
import dev.weft.measure.record.Location;
import dev.weft.measure.record.Locations;
import dev.weft.measure.record.Place;
import java.util.List;

/** The files and lines of frames. Debug information is read once, after the last sample. */
final class Sources {
  private static final int MOST_FRAMES = 32;

  private final Locations locations;

  /** Takes the frames that may be asked for. */
  Sources(List<Frame> all) {
    locations = new Locations(() -> all.stream().map(Sources::place));
  }

  List<Source> of(List<Frame> frames) {
    return frames.stream().limit(MOST_FRAMES).map(this::of).toList();
  }

  private Source of(Frame frame) {
    Location found = locations.of(place(frame));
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

  private static Place place(Frame frame) {
    return new Place(
        "", frame.file(), frame.function(), frame.address(), frame.line(), frame.address() == 0);
  }
}
