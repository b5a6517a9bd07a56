package dev.weft.junit;

import java.util.Map;
import java.util.TreeMap;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The results of a class of {@link Samples}, by names such as {@code "counts 2 ranks"}. */
final class Run implements TestExecutionListener {
  /** Short programs end before C2 has paid for itself. */
  static final String QUICK = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private final Map<String, TestExecutionResult> results = new TreeMap<>();
  private final Map<String, String> outputs = new TreeMap<>();
  private int passed;

  static Run of(Class<?> samples, Map<String, String> settings) {
    Run run = new Run();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(samples))
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .configurationParameter("junit.platform.output.capture.stdout", "true")
                .configurationParameter("junit.platform.output.capture.stderr", "true")
                .configurationParameters(settings)
                .build(),
            run);
    return run;
  }

  /** For a run in a JVM of its own. Prints the results, and then how many processes are left. */
  public static void main(String[] arguments) throws ClassNotFoundException {
    Run run = of(Class.forName(Samples.class.getName() + "$" + arguments[0]), Map.of());
    run.results.forEach(
        (name, result) ->
            System.out.println(
                name + ": " + result.getThrowable().map(Throwable::toString).orElse("passed")));
    System.out.println("processes left: " + ProcessHandle.current().descendants().count());
  }

  @Override
  public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
    entry.getKeyValuePairs().values().forEach(it -> outputs.merge(name(test), it, String::concat));
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (test.isTest() || result.getThrowable().isPresent()) {
      results.put(name(test), result);
      passed += result.getThrowable().isEmpty() ? 1 : 0;
    }
  }

  private static String name(TestIdentifier test) {
    return test.getSource().orElse(null) instanceof MethodSource method
        ? method.getMethodName() + (test.isTest() ? " " + test.getDisplayName() : "")
        : test.getDisplayName();
  }

  int passed() {
    return passed;
  }

  Throwable thrown(String test) {
    return results.get(test).getThrowable().orElse(null);
  }

  String output(String test) {
    return outputs.getOrDefault(test, "");
  }
}
