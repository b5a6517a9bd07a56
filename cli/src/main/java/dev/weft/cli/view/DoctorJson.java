package dev.weft.cli.view;

import dev.weft.commands.doctor.DoctorResult;
import dev.weft.commands.doctor.FixResult;
import dev.weft.commands.report.HostTable;
import dev.weft.diagnose.probe.Alternative;
import dev.weft.diagnose.probe.GpuExchange;
import dev.weft.diagnose.probe.ProbeChecks;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.report.Finding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that {@code doctor} adds to a report. docs/doctor.md describes them. */
public final class DoctorJson {
  private DoctorJson() {}

  public static Map<String, ?> fields(DoctorResult result, @Nullable HostTable hosts) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    List<ProbeExchange> exchanges = result.facts().all(ProbeExchange.class);
    fields.put("probe", ProbeChecks.weakest(exchanges).map(DoctorJson::figures).orElse(null));
    fields.put(
        "alternatives",
        result.facts().all(Alternative.class).stream().map(DoctorJson::alternative).toList());
    fields.put(
        "gpuProbe", result.facts().find(GpuExchange.class).map(DoctorJson::gpu).orElse(null));
    FixResult repair = result.repair();
    fields.put("repair", repair == null ? null : repair(repair));
    if (hosts != null) {
      fields.put("hosts", hosts.rows());
    }
    return fields;
  }

  private static Object figures(ProbeExchange exchange) {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("hosts", exchange.hosts());
    figures.put("latency", Math.round(exchange.latency() * 1000) / 1000.0);
    figures.put("bandwidth", Math.round(exchange.bandwidth() * 10) / 10.0);
    figures.put("busy", exchange.busy());
    return figures;
  }

  private static Object gpu(GpuExchange gpu) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("outcome", gpu.outcome().name().toLowerCase(Locale.ROOT));
    fields.put("aware", gpu.aware());
    fields.put("hosts", gpu.hosts());
    return fields;
  }

  private static Object alternative(Alternative other) {
    ProbeExchange there = other.exchange();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("via", other.via());
    fields.put("probe", there == null ? null : figures(there));
    return fields;
  }

  private static Object repair(FixResult repair) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("tried", repair.tried());
    fields.put("untried", repair.untried());
    FixResult.Cure cure = repair.cure();
    if (cure != null) {
      fields.put("env", cure.env());
      fields.put("transport", cure.after().route());
      fields.put("probe", figures(cure.after()));
      if (cure.gpu() != null) {
        fields.put("gpuProbe", gpu(cure.gpu()));
      }
      fields.put("detour", cure.detour());
      fields.put("remaining", cure.remaining().stream().map(Finding::id).toList());
    }
    return fields;
  }
}
