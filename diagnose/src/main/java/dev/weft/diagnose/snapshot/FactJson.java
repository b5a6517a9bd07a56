package dev.weft.diagnose.snapshot;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.weft.diagnose.facts.Fact;
import java.io.IOException;

/** How facts are spelt in JSON: a record's components, and its stored name under {@code fact}. */
final class FactJson {
  static final JsonMapper MAPPER = mapper();

  private FactJson() {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "fact")
  private interface Named {}

  private static JsonMapper mapper() {
    SimpleModule facts = new SimpleModule();
    FactTypes.BY_NAME.forEach((name, type) -> facts.registerSubtypes(new NamedType(type, name)));
    facts.setMixInAnnotation(Fact.class, Named.class);
    facts.addDeserializer(String.class, new PrintableStrings());
    facts.addKeyDeserializer(String.class, new PrintableKeys());
    return JsonMapper.builder(JsonLimits.factory())
        .addModule(facts)
        .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
        .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
        .defaultPropertyInclusion(
            JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
        .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
        .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
        .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
        .build();
  }

  /** A snapshot comes from someone else, and its texts are shown on a terminal. */
  static String printable(String text) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (Character.isISOControl(letters[i]) && letters[i] != '\n' && letters[i] != '\t') {
        letters[i] = '?';
      }
    }
    return new String(letters);
  }

  private static final class PrintableStrings extends StringDeserializer {
    private static final long serialVersionUID = 1;

    @Override
    public String deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      return printable(super.deserialize(parser, context));
    }
  }

  private static final class PrintableKeys extends KeyDeserializer {
    @Override
    public Object deserializeKey(String key, DeserializationContext context) {
      return printable(key);
    }
  }
}
