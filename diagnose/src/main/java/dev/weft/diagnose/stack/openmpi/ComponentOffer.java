package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.stack.TransportSelection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What a component offers when its framework asks.
 *
 * @param priority negative where it withdraws
 * @param below what follows if it wins
 */
record ComponentOffer(String name, int priority, String note, TransportSelection below) {
  static ComponentOffer withdrawn(String name, String reason) {
    return new ComponentOffer(name, -1, reason, TransportSelection.fails(reason));
  }

  /** The highest priority wins. */
  static Optional<ComponentOffer> best(List<ComponentOffer> offers) {
    return offers.stream()
        .filter(offer -> offer.priority >= 0)
        .max(Comparator.comparingInt(ComponentOffer::priority));
  }

  static TransportSelection decide(String framework, List<ComponentOffer> offers) {
    Optional<ComponentOffer> best = best(offers);
    String reasons =
        offers.stream()
            .map(offer -> offer.name + ": " + offer.note)
            .collect(Collectors.joining("; "));
    return best.map(ComponentOffer::below)
        .orElseGet(() -> TransportSelection.fails("no " + framework + " is left (" + reasons + ")"))
        .under(framework, offers.stream().map(offer -> offer.against(best.orElse(offer))).toList());
  }

  private TransportSelection.Candidate against(ComponentOffer winner) {
    if (priority < 0) {
      return TransportSelection.Candidate.lost(name, note);
    }
    String because = note.isEmpty() ? "" : ": " + note;
    return winner.name.equals(name)
        ? TransportSelection.Candidate.won(name, "priority " + priority + because)
        : TransportSelection.Candidate.lost(
            name, "priority " + priority + ", below " + winner.priority + because);
  }
}
