package dev.weft.diagnose.stack;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the model expects an MPI to choose, and why.
 *
 * @param layers from the top, as far down as the model got
 */
public record TransportSelection(List<Layer> layers, Outcome outcome) {
  public TransportSelection {
    layers = List.copyOf(layers);
  }

  /** One place where a choice is made, such as {@code pml} or {@code provider}. */
  public record Layer(String name, List<Candidate> candidates) {
    public Layer {
      candidates = List.copyOf(candidates);
    }
  }

  /** A component, with the reason that it won or lost. */
  public record Candidate(String name, boolean chosen, String reason) {
    public static Candidate won(String name, String reason) {
      return new Candidate(name, true, reason);
    }

    public static Candidate lost(String name, String reason) {
      return new Candidate(name, false, reason);
    }
  }

  /** Where the choices lead. */
  public sealed interface Outcome {}

  /** The job runs and its data takes this route. */
  public record Runs(Route route) implements Outcome {}

  /** The job does not start, or its ranks cannot reach each other. */
  public record Fails(String reason) implements Outcome {}

  /** The facts do not decide the route. The layers above the doubt still hold. */
  public record Unknown(String reason) implements Outcome {}

  public static TransportSelection runs(Medium medium, List<String> devices) {
    return new TransportSelection(List.of(), new Runs(new Route(medium, devices, List.of())));
  }

  public static TransportSelection fails(String reason) {
    return new TransportSelection(List.of(), new Fails(reason));
  }

  public static TransportSelection unknown(String reason) {
    return new TransportSelection(List.of(), new Unknown(reason));
  }

  /** These choices, made beneath another layer's. */
  public TransportSelection under(String layer, List<Candidate> candidates) {
    List<Layer> all = new ArrayList<>(layers);
    all.addFirst(new Layer(layer, candidates));
    return new TransportSelection(
        all,
        outcome instanceof Runs(Route route)
            ? new Runs(new Route(route.medium(), route.devices(), chosen(all)))
            : outcome);
  }

  /** The route as far as it is known; empty where the job fails or nothing is known. */
  public Optional<Route> route() {
    return switch (outcome) {
      case Runs(Route route) -> Optional.of(route);
      case Fails _ -> Optional.empty();
      case Unknown _ ->
          Optional.of(new Route(Medium.UNKNOWN, List.of(), chosen(layers)))
              .filter(route -> !route.layers().isEmpty());
    };
  }

  public boolean fails() {
    return outcome instanceof Fails;
  }

  /** Each layer's choice, as in {@link Route#layers()}. */
  public List<String> chosen() {
    return chosen(layers);
  }

  private static List<String> chosen(List<Layer> layers) {
    return layers.stream()
        .flatMap(
            layer ->
                layer.candidates().stream()
                    .filter(Candidate::chosen)
                    .map(candidate -> layer.name() + " " + candidate.name()))
        .toList();
  }
}
