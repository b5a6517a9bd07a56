package dev.weft.junit;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.platform.commons.support.AnnotationSupport;

/** Makes one test of each number of ranks that an {@link MpiTest} names. */
final class RankCounts implements TestTemplateInvocationContextProvider {
  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return AnnotationSupport.isAnnotated(context.getTestMethod(), MpiTest.class);
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    MpiTest test =
        AnnotationSupport.findAnnotation(context.getTestMethod(), MpiTest.class).orElseThrow();
    if (Arrays.stream(test.ranks()).min().orElse(0) < 1) {
      throw new ExtensionConfigurationException(
          "@MpiTest: ranks=" + Arrays.toString(test.ranks()) + " must be counts of 1 or more");
    }
    if (test.timeout() < 0) {
      throw new ExtensionConfigurationException(
          "@MpiTest: timeout=" + test.timeout() + " must not be negative");
    }
    JunitSettings settings = new JunitSettings(context);
    Duration timeout = test.timeout() > 0 ? Duration.ofSeconds(test.timeout()) : settings.timeout();
    return Arrays.stream(test.ranks())
        .mapToObj(
            ranks ->
                new Count(
                    JobSpec.of(ranks, test.threads(), settings, context.getRequiredTestClass()),
                    timeout));
  }

  private record Count(JobSpec spec, Duration timeout) implements TestTemplateInvocationContext {
    @Override
    public String getDisplayName(int index) {
      return spec.ranks() == 1 ? "1 rank" : spec.ranks() + " ranks";
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
      return List.of(new RemoteTest(spec, timeout));
    }
  }
}
