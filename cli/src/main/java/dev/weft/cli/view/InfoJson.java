package dev.weft.cli.view;

import dev.weft.commands.info.Info;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.snapshot.Snapshot;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.registry.GpuPrediction;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The fields that {@code weft info} adds to a report's JSON. */
public final class InfoJson {
  private InfoJson() {}

  public static Map<String, Object> fields(Info info) {
    Map<String, Object> selection = new LinkedHashMap<>();
    selection.put("oneHost", selection(info.onOneHost()));
    selection.put("betweenHosts", selection(info.betweenHosts()));
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("selection", selection);
    fields.put("via", info.via());
    fields.put("settings", info.facts().settings().inForce().stream().map(Snapshot::tree).toList());
    fields.put("librarySettings", info.library());
    fields.put("otherStacks", info.otherMpis());
    fields.put(
        "gpuSupport",
        info.facts().hosts().stream()
            .limit(1)
            .flatMap(host -> GpuPrediction.on(host, info.facts()).stream())
            .map(InfoJson::layer)
            .toList());
    fields.put("hosts", info.facts().hosts().stream().map(Snapshot::tree).toList());
    return fields;
  }

  private static Map<String, Object> layer(GpuBufferSupport layer) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", layer.name());
    fields.put("platform", layer.platform().component());
    fields.put("state", layer.state().name().toLowerCase(Locale.ROOT));
    fields.put("reason", layer.reason());
    fields.put("enable", layer.enable());
    return fields;
  }

  private static Map<String, Object> selection(TransportSelection selection) {
    Map<String, Object> fields = new LinkedHashMap<>();
    switch (selection.outcome()) {
      case TransportSelection.Runs(Route route) -> {
        fields.put("outcome", "runs");
        fields.put("route", route);
      }
      case TransportSelection.Fails(String reason) -> {
        fields.put("outcome", "fails");
        fields.put("reason", reason);
      }
      case TransportSelection.Unknown(String reason) -> {
        fields.put("outcome", "unknown");
        fields.put("reason", reason);
      }
    }
    fields.put("layers", selection.layers());
    return fields;
  }
}
