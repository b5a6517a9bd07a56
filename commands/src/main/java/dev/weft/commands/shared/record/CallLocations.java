package dev.weft.commands.shared.record;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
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
public final class CallLocations {
  private static final Pattern LINE = Pattern.compile("([^?].*):([1-9]\\d{0,9})(?: \\(.*)?");

  private final Supplier<Stream<RawCallSite>> all;
  private final Map<RawCallSite, CallLocation> known = new HashMap<>();

  /** Takes the places that may be asked for. */
  public CallLocations(Supplier<Stream<RawCallSite>> all) {
    this.all = all;
  }

  public CallLocation of(RawCallSite place) {
    if (place.java() || place.line() > 0 || place.file().isEmpty()) {
      Long line = place.line() > 0 ? place.line() : null;
      return new CallLocation(place.call(), place.file(), line, place.function());
    }
    if (!known.containsKey(place)) {
      lookUp(place.file());
    }
    return known.computeIfAbsent(place, _ -> location(place, "??", "", false, Map.of()));
  }

  /** All places in that file at once: reading its debug information is what takes time. */
  private void lookUp(String file) {
    List<RawCallSite> places =
        all.get().filter(place -> place.file().equals(file)).distinct().toList();
    List<String> words = new ArrayList<>(List.of("addr2line", "-f", "-C", "-e", file));
    places.forEach(place -> words.add(address(place)));
    List<String> lines =
        Child.capture(new Command(words, Map.of("DEBUGINFOD_URLS", "")), ChildLimits.TOOL)
            .out()
            .lines()
            .toList();
    ElfFile elf = new ElfFile(file);
    Map<Long, String> files =
        LineTable.files(elf, new TreeSet<>(places.stream().map(RawCallSite::address).toList()));
    boolean answered = lines.size() == 2 * places.size();
    for (int i = 0; i < places.size(); i++) {
      RawCallSite place = places.get(i);
      known.put(
          place,
          answered
              ? location(place, lines.get(2 * i), lines.get(2 * i + 1), elf.hasSymbols(), files)
              : location(place, "??", "", false, files));
    }
  }

  /** In a stripped file, addr2line gives the nearest exported name, however far away that ends. */
  private static CallLocation location(
      RawCallSite place, String function, String source, boolean named, Map<Long, String> files) {
    Matcher line = LINE.matcher(source);
    boolean sure = line.matches() || named || !place.function().isEmpty();
    String name = function.equals("??") || !sure ? place.function() : plainName(function);
    return line.matches()
        ? new CallLocation(
            place.call(),
            files.getOrDefault(place.address(), line.group(1)),
            Long.valueOf(line.group(2)),
            name)
        : new CallLocation(place.call(), place.file() + "+" + address(place), null, name);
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

  private static String address(RawCallSite place) {
    return "0x" + Long.toHexString(place.address());
  }
}
