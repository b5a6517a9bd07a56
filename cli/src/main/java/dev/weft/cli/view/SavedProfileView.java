package dev.weft.cli.view;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.report.SavedProfile;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Stored profiles as text: several side by side in one table, and then each as it was printed. */
final class SavedProfileView {
  private static final int HOSTS_WIDTH = 60;

  private final TerminalText page;

  SavedProfileView(TerminalText page) {
    this.page = page;
  }

  void show(List<SavedProfile> profiles) {
    if (profiles.size() > 1) {
      page.blank();
      new Columns<>(profiles)
          .add("profile", SavedProfile::source)
          .add("ranks", saved -> Integer.toString(saved.profile().size()))
          .add("hosts", saved -> Integer.toString(saved.profile().hosts().size()))
          .add(
              "seconds",
              saved ->
                  saved.profile().ranks().isEmpty()
                      ? ""
                      : FigureFormat.of(saved.profile().seconds()))
          .add("balance", saved -> share(saved, Profile.Efficiency::loadBalance))
          .add("communication", saved -> share(saved, Profile.Efficiency::communication))
          .add("verdict", saved -> saved.report().verdict().toString())
          .write(page);
    }
    for (SavedProfile saved : profiles) {
      page.blank();
      page.heading(saved.source());
      page.table("", rows(saved));
      new ProfileView(saved.profile()).calls(page);
      Optional.ofNullable(saved.run().scaling()).ifPresent(new ScalingView(page)::show);
    }
  }

  private static String share(SavedProfile saved, Function<Profile.Efficiency, Double> which) {
    return Optional.ofNullable(saved.profile().efficiency())
        .map(which)
        .map(Wording::percent)
        .orElse("");
  }

  /** Which job it was, and its overview: each a label and a text. */
  static List<List<String>> rows(SavedProfile saved) {
    ProfileRun.Job job = saved.run().job();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Command", new Command(job.command(), Map.of()).toString()));
    rows.add(List.of("Started", job.started() + (job.id() == null ? "" : ", as job " + job.id())));
    if (!job.hosts().isEmpty()) {
      rows.add(List.of("Hosts", HostNames.brief(job.hosts(), HOSTS_WIDTH)));
    }
    Optional.ofNullable(saved.report().stack())
        .ifPresent(stack -> rows.add(List.of("MPI", stack.title())));
    rows.addAll(new ProfileView(saved.profile()).overview(saved.report()));
    return rows;
  }
}
