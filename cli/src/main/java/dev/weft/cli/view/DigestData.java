package dev.weft.cli.view;

import static dev.weft.cli.view.BenchCsv.number;
import static dev.weft.cli.view.BenchCsv.text;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.report.Digest;
import dev.weft.commands.report.HostTable;
import dev.weft.commands.report.Ratio;
import dev.weft.commands.report.SavedProfile;
import dev.weft.commands.report.ToolRun;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.ResultFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The results of several runs for programs: those of {@code bench}, each with its source. */
public final class DigestData {
  private DigestData() {}

  public static String json(Digest digest) {
    JsonMapper mapper = new JsonMapper();
    ArrayNode results = mapper.createArrayNode();
    for (ToolRun source : digest.sources()) {
      for (Result result : source.run().results()) {
        results
            .addObject()
            .put("source", source.name())
            .put("tool", source.tool())
            .setAll(mapper.<ObjectNode>valueToTree(result));
      }
    }
    Map<String, Object> body = new HashMap<>(Map.of("results", results, "ratios", digest.ratios()));
    if (!digest.profiles().isEmpty()) {
      body.put("profiles", digest.profiles());
    }
    HostTable hosts = digest.hosts();
    if (hosts != null) {
      body.put("hosts", hosts.rows());
    }
    return ResultFile.json(digest.report(), body);
  }

  /** A row for each result, then one for each ratio, and one for each call site of a profile. */
  public static void csv(TerminalText page, Digest digest) {
    List<Map<String, String>> rows = new ArrayList<>();
    for (ToolRun source : digest.sources()) {
      for (Result result : source.run().results()) {
        rows.add(from(source.name(), source.tool(), BenchCsv.row(result)));
      }
    }
    digest.ratios().forEach(ratio -> rows.add(from(ratio.source(), ToolRun.WEFT, row(ratio))));
    for (SavedProfile saved : digest.profiles()) {
      saved
          .profile()
          .calls()
          .forEach(call -> rows.add(from(saved.source(), ToolRun.WEFT, row(call))));
    }
    List<String> heads = new ArrayList<>(List.of("source", "tool"));
    if (digest.profiles().isEmpty() || !digest.sources().isEmpty() || !digest.ratios().isEmpty()) {
      heads.addAll(BenchCsv.FIXED);
    }
    if (!digest.ratios().isEmpty()) {
      heads.addAll(List.of("arm", "settings", "baseline", "ratio", "outcome"));
    }
    if (!digest.profiles().isEmpty()) {
      heads.addAll(
          List.of("call", "file", "line", "function", "ranks", "count", "bytes", "seconds"));
    }
    BenchCsv.write(page, heads, rows);
  }

  private static Map<String, String> from(String source, String tool, Map<String, String> row) {
    row.put("source", text(source));
    row.put("tool", text(tool));
    return row;
  }

  private static Map<String, String> row(Profile.Call call) {
    return new HashMap<>(
        Map.of(
            "call",
            text(call.name()),
            "file",
            text(call.source()),
            "line",
            Objects.toString(call.line(), ""),
            "function",
            text(call.function()),
            "ranks",
            Integer.toString(call.ranks()),
            "count",
            Long.toString(call.count()),
            "bytes",
            Long.toString(call.bytes()),
            "seconds",
            number(call.seconds())));
  }

  private static Map<String, String> row(Ratio ratio) {
    Comparison one = ratio.comparison();
    Map<String, String> row =
        new HashMap<>(BenchCsv.point(one.benchmark(), one.ranks(), one.bytes(), ratio.transport()));
    row.put("unit", text(one.unit()));
    row.put("hosts", text(Objects.toString(one.link(), "").replace(" - ", " ")));
    row.put("arm", Integer.toString(one.arm()));
    row.put("settings", text(ratio.settings()));
    row.put("baseline", text(ratio.baseline()));
    row.put("ratio", number(one.ratio()));
    row.put("low", number(one.low()));
    row.put("high", number(one.high()));
    row.put("outcome", one.outcome().toString());
    return row;
  }
}
