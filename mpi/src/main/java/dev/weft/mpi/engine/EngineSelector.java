package dev.weft.mpi.engine;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.EngineComponent.Bid;
import java.util.ArrayList;
import java.util.List;

/** Chooses the engine. */
public final class EngineSelector {
  static final LibraryVariable ENGINE =
      new LibraryVariable(
          "WEFT_ENGINE",
          "builtin,native",
          "Engines that may run the job; after a ^, those that may not. The launcher decides"
              + " between them");
  static final LibraryVariable VERBOSE =
      new LibraryVariable(
          "WEFT_VERBOSE", "0", "1 says which engines and libraries were tried, and why");

  public static final List<LibraryVariable> SETTINGS = List.of(ENGINE, VERBOSE);

  private EngineSelector() {}

  public static EngineComponent choose(List<EngineComponent> components, LaunchOrigin origin) {
    String wish = ENGINE.text(origin.environment());
    boolean excludes = wish.startsWith("^");
    List<String> named = List.of(wish.substring(excludes ? 1 : 0).split("\\s*,\\s*", -1));
    if (!List.of(ENGINE.defaultValue().split(",")).containsAll(named)) {
      throw ENGINE.invalid(wish, "builtin, native, ^builtin or ^native");
    }
    EngineComponent best = null;
    int highest = -1;
    List<String> verdicts = new ArrayList<>();
    for (EngineComponent component : components) {
      Bid bid =
          named.contains(component.name()) == excludes
              ? Bid.decline(ENGINE.name() + "=" + wish + " excludes it")
              : component.bid(origin);
      String standing = bid.declined() ? " cannot run: " : " has priority " + bid.priority() + ": ";
      verdicts.add("engine " + component.name() + standing + bid.reason());
      origin.trace(verdicts.getLast());
      if (bid.priority() > highest) {
        best = component;
        highest = bid.priority();
      }
    }
    if (best == null) {
      throw new MpiException(String.join("; ", verdicts));
    }
    origin.trace("engine " + best.name() + " is selected");
    return best;
  }
}
