package dev.weft.cli;

import dev.weft.cli.view.RuleEntry;
import dev.weft.cli.view.RuleReference;
import dev.weft.cli.view.RuleView;
import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.rules.Rule;
import dev.weft.diagnose.stack.Spelling;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "List the problems that weft recognizes, or describe one.",
    footer = {"  weft rules", "  weft rules openib-init-failed", "  weft rules memlock"})
final class RulesCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "ID",
      description = "A rule's id, or a word to look for in ids and titles.")
  private String word = "";

  @Option(names = "--markdown", hidden = true)
  private boolean markdown;

  @Mixin private FormatMixin output;

  @Override
  public Integer call() {
    List<Rule> rules = Catalogue.builtIn().search(word);
    if (rules.isEmpty()) {
      List<String> ids = Catalogue.builtIn().search("").stream().map(Rule::id).toList();
      String advice =
          Spelling.meant(word, ids)
              .map("did you mean %s?"::formatted)
              .orElse("'weft rules' lists all");
      throw new IllegalArgumentException("no rule matches '" + word + "'; " + advice);
    }
    String summary = rules.size() == 1 ? "1 rule." : rules.size() + " rules.";
    return output.print(
        FormatMixin.nothingToJudge(summary),
        Map.of("rules", rules.stream().map(RuleEntry::of).toList()),
        page -> {
          RuleView view = new RuleView(page);
          if (markdown) {
            new RuleReference(page).write(rules);
          } else if (rules.size() == 1) {
            view.one(rules.getFirst());
          } else {
            view.list(rules);
          }
        });
  }
}
