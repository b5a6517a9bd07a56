package dev.weft.diagnose.probe;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Predicted;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Holds the observed route against the one that was asked for, and the one that was predicted. */
final class RouteCheck implements Check {
  @Override
  public List<Detection> inspect(Facts facts) {
    List<Detection> detections = new ArrayList<>();
    Optional<Via> chosen = facts.find(ChosenPath.class).map(path -> Via.parse(path.via()));
    for (ProbeExchange exchange : facts.all(ProbeExchange.class)) {
      Medium medium = exchange.route().medium();
      if (medium == Medium.UNKNOWN) {
        detections.add(about("transport-not-observed", exchange));
      } else if (chosen.isPresent() && !Routes.follows(exchange, chosen.get())) {
        detections.add(about("via-not-followed", exchange).with("via", chosen.get()));
      } else if (chosen.isEmpty() && medium == Medium.TCP && !exchange.betweenHosts()) {
        detections.add(about("tcp-within-host", exchange).fixedBy(remedies(facts, Medium.SHM)));
      }
    }
    ProbeChecks.weakest(facts.all(ProbeExchange.class))
        .filter(exchange -> exchange.route().medium() != Medium.UNKNOWN)
        .flatMap(exchange -> surprise(exchange, facts))
        .ifPresent(detections::add);
    return detections;
  }

  private static Optional<Detection> surprise(ProbeExchange exchange, Facts facts) {
    Detection differs = about("prediction-differs", exchange);
    if (MpiStacks.select(facts).outcome() instanceof TransportSelection.Fails(String reason)) {
      return Optional.of(differs.with("predicted", "a failure (" + reason + ")"));
    }
    return facts
        .find(Predicted.class)
        .map(Predicted::route)
        .filter(predicted -> !agrees(predicted, exchange))
        .map(predicted -> differs.with("predicted", Routes.name(predicted)));
  }

  private static boolean agrees(Route predicted, ProbeExchange exchange) {
    boolean namesDevices = exchange.betweenHosts() && !predicted.devices().isEmpty();
    return predicted.medium() == Medium.UNKNOWN
        || (namesDevices
            ? Routes.same(predicted, exchange.route())
            : predicted.medium() == exchange.route().medium());
  }

  static Detection about(String rule, ProbeExchange exchange) {
    return Detection.of(rule, exchange.source())
        .with("route", Routes.name(exchange.route()))
        .with("speed", exchange.speed())
        .on(exchange.hosts());
  }

  /** The first settings that the stack knows for reaching a medium. */
  static Fix[] remedies(Facts facts, Medium medium) {
    return MpiStacks.remedies(facts).stream()
        .filter(remedy -> remedy.via().medium() == medium)
        .limit(1)
        .map(Remedy::asFix)
        .toArray(Fix[]::new);
  }
}
