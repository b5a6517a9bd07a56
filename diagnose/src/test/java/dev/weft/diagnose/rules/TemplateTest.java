package dev.weft.diagnose.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateTest {
  @ParameterizedTest
  @ValueSource(strings = {"a;b", "$(id)", "a\nrm -r ~"})
  void aValueNeverAddsACommandToOneThatPeoplePaste(String value) {
    assertThat(Template.fillCommand("ls {file}", Map.of("file", value))).isEqualTo("ls FILE");
  }
}
