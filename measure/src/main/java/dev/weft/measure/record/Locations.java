package dev.weft.measure.record;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.Limits;
import dev.weft.diagnose.launch.Command;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns addresses into functions and lines, by {@code addr2line} where this host has that. */
public final class Locations {
  private static final Pattern LINE = Pattern.compile("([^?].*):([1-9]\\d{0,9})(?: \\(.*)?");

  private final Supplier<Stream<Place>> all;
  private final Map<Place, Location> known = new HashMap<>();

  /** Takes the places that may be asked for. */
  public Locations(Supplier<Stream<Place>> all) {
    this.all = all;
  }

  public Location of(Place place) {
    if (place.java() || place.line() > 0 || place.file().isEmpty()) {
      Long line = place.line() > 0 ? place.line() : null;
      return new Location(place.call(), place.file(), line, place.function());
    }
    if (!known.containsKey(place)) {
      lookUp(place.file());
    }
    return known.computeIfAbsent(place, _ -> location(place, "??", "", false, Map.of()));
  }

  /** All places in that file at once: reading its debug information is what takes time. */
  private void lookUp(String file) {
    List<Place> places = all.get().filter(place -> place.file().equals(file)).distinct().toList();
    List<String> words = new ArrayList<>(List.of("addr2line", "-f", "-C", "-e", file));
    places.forEach(place -> words.add(address(place)));
    List<String> lines =
        Child.capture(new Command(words, Map.of("DEBUGINFOD_URLS", "")), Limits.TOOL)
            .out()
            .lines()
            .toList();
    ElfFile elf = new ElfFile(file);
    Map<Long, String> files =
        LineTable.files(elf, new TreeSet<>(places.stream().map(Place::address).toList()));
    boolean answered = lines.size() == 2 * places.size();
    for (int i = 0; i < places.size(); i++) {
      Place place = places.get(i);
      known.put(
          place,
          answered
              ? location(place, lines.get(2 * i), lines.get(2 * i + 1), elf.hasSymbols(), files)
              : location(place, "??", "", false, files));
    }
  }

  /** In a stripped file, addr2line gives the nearest exported name, however far away that ends. */
  private static Location location(
      Place place, String function, String source, boolean named, Map<Long, String> files) {
    Matcher line = LINE.matcher(source);
    boolean sure = line.matches() || named || !place.function().isEmpty();
    String name = function.equals("??") || !sure ? place.function() : plainName(function);
    return line.matches()
        ? new Location(
            place.call(),
            files.getOrDefault(place.address(), line.group(1)),
            Long.valueOf(line.group(2)),
            name)
        : new Location(place.call(), place.file() + "+" + address(place), null, name);
  }

  /** A C++ function without its parameters, template arguments and return type. */
  static String plainName(String demangled) {
    String name = demangled;
    for (String longer = ""; !name.equals(longer); ) {
      longer = name;
      name = name.replaceAll("(?<!operator|operator<)<[^<>]*>", "");
    }
    return name.replaceFirst("(?<=\\w)\\(.*", "").replaceFirst("^[\\w:*& ]+(?<!operator) ", "");
  }

  private static String address(Place place) {
    return "0x" + Long.toHexString(place.address());
  }
}
