package dev.weft.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.settings.JobReader;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The three places that settings come from. */
final class SettingChecks {
  private SettingChecks() {}

  /** Counts are positive, and a line that follows the script is read whatever came before. */
  static void jobScript(byte[] input) {
    String script = Oracles.text(input) + "\necho\nexport UCX_TLS=last\n";
    Log log = Logs.of("job.sh", script);
    Facts facts = Facts.of(new JobReader().read(log.lines()));
    assertThat(facts.all(NodeCount.class)).allMatch(count -> count.nodes() > 0);
    assertThat(facts.all(RankCount.class)).allMatch(count -> count.ranks() > 0);
    assertThat(facts.all(Setting.class).getLast().value()).isEqualTo("last");
    Oracles.isSound(Diagnosis.of(Models.HOST, List.of(log), Facts.NONE, List.of()));
  }

  /** Each setting names its line, and that line alone gives the same setting. */
  static void parameterFile(byte[] input) {
    String text = Oracles.text(input).replace("\ufeff", "");
    String[] lines = text.split("\n", -1);
    for (SettingsFile file : List.of(fileOfOpenMpi("mca-params.conf"), fileOfOpenMpi("ucx.conf"))) {
      List<Setting> settings = file.parse(text);
      for (Setting setting : settings) {
        // The list of all -x lines names the first.
        boolean gathered = setting.name().endsWith("_env_list_internal");
        assertThat(file.parse(lines[Math.toIntExact(setting.source().line() - 1)]))
            .anyMatch(
                one ->
                    one.name().equals(setting.name())
                        && (gathered
                            ? setting.value().startsWith(one.value())
                            : one.value().equals(setting.value())));
      }
      if (!settings.isEmpty()) {
        Models.judge(Models.HOST.and(Facts.of(settings)), input);
      }
    }
  }

  /** Variables come back the same from the line that weft prints for them. */
  static void typed(byte[] input) {
    String text = Oracles.text(input).replace('\n', ' ');
    Oracles.unlessRefused(() -> Via.parse(text.strip()))
        .ifPresent(via -> assertThat(via).hasToString(text.strip()));
    Oracles.unlessRefused(() -> TypedSettings.parse(text))
        .ifPresent(
            typed -> {
              Map<String, String> variables = typed.variables();
              assertThat(
                      TypedSettings.parse(new Command(List.of(), variables).toString()).variables())
                  .isEqualTo(variables);
              assertThat(typed.flags()).containsAll(typed.opaqueFlags());
              Models.judge(Models.HOST.and(Facts.of(typed.asFacts("--with"))), input);
            });
  }

  private static SettingsFile fileOfOpenMpi(String name) {
    Path prefix = Path.of("/opt/mpi");
    Stack stack = MpiStacks.named("Open MPI").orElseThrow();
    return new MpiInstallation(stack, Models.MPIS.getFirst(), prefix, prefix, prefix)
        .settingsFiles(Map.of("HOME", "/home/me")).stream()
            .filter(file -> file.path().endsWith(name))
            .findFirst()
            .orElseThrow();
  }
}
