package dev.weft.measure.check.judge;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.Limits;
import dev.weft.diagnose.stack.Command;
import dev.weft.measure.check.record.RankState;
import dev.weft.measure.check.record.RankState.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns addresses into functions and lines, by {@code addr2line} where this host has that. */
final class Locations {
  private static final Pattern LINE = Pattern.compile("([^?].*):([1-9]\\d{0,9})(?: \\(.*)?");

  private final World world;
  private final Map<Place, Location> known = new HashMap<>();

  Locations(World world) {
    this.world = world;
  }

  Location of(RankState rank, int site) {
    return of(rank.place(site));
  }

  Location of(Place place) {
    if (place.java() || place.file().isEmpty()) {
      Long line = place.address() > 0 ? place.address() : null;
      return new Location(place.call(), place.file(), line, place.function());
    }
    if (!known.containsKey(place)) {
      lookUp(place.file());
    }
    return known.computeIfAbsent(place, _ -> location(place, "??", ""));
  }

  /** All places in that file at once: reading its debug information is what takes time. */
  private void lookUp(String file) {
    List<Place> places =
        world.ranks().stream()
            .flatMap(rank -> rank.sites().stream())
            .map(RankState.Site::place)
            .filter(place -> place.file().equals(file))
            .distinct()
            .toList();
    List<String> words = new ArrayList<>(List.of("addr2line", "-f", "-C", "-e", file));
    places.forEach(place -> words.add(address(place)));
    List<String> lines =
        Child.capture(new Command(words, Map.of("DEBUGINFOD_URLS", "")), Limits.TOOL)
            .out()
            .lines()
            .toList();
    boolean answered = lines.size() == 2 * places.size();
    for (int i = 0; i < places.size(); i++) {
      Place place = places.get(i);
      known.put(
          place,
          answered
              ? location(place, lines.get(2 * i), lines.get(2 * i + 1))
              : location(place, "??", ""));
    }
  }

  private static Location location(Place place, String function, String source) {
    String name =
        function.equals("??") ? place.function() : function.replaceFirst("(?<=\\w)\\(.*", "");
    Matcher line = LINE.matcher(source);
    return line.matches()
        ? new Location(place.call(), line.group(1), Long.valueOf(line.group(2)), name)
        : new Location(place.call(), place.file() + "+" + address(place), null, name);
  }

  private static String address(Place place) {
    return "0x" + Long.toHexString(place.address());
  }
}
