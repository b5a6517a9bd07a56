package dev.weft.diagnose.secret;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Hides the secrets in one of weft's JSON documents, where a name may stand apart from its value.
 */
public final class SecretFields {
  /** Readers go by these words of weft's own, which a weak password may happen to equal. */
  private static final Set<String> VOCABULARY =
      Set.of(
          "fact",
          "id",
          "verdict",
          "severity",
          "benchmark",
          "unit",
          "medium",
          "origin",
          "kind",
          "outcome",
          "fate",
          "failure",
          "engine");

  private static final Set<String> VARIABLES = Set.of("settings", "environment", "variables");
  private static final Set<String> ARGUMENTS = Set.of("flags", "words");

  private final Secrets secrets;

  private SecretFields(Secrets secrets) {
    this.secrets = secrets;
  }

  /** Changes the document in place. */
  public static void hide(Secrets secrets, ObjectNode document) {
    new SecretFields(secrets).inObject("", document);
  }

  private JsonNode hidden(String field, JsonNode node) {
    return switch (node) {
      case TextNode text when !VOCABULARY.contains(field) ->
          TextNode.valueOf(secrets.hide(text.asText()));
      case ObjectNode object -> inObject(field, object);
      case ArrayNode array -> inArray(field, array);
      default -> node;
    };
  }

  private JsonNode inObject(String field, ObjectNode object) {
    if (object.path("name").isTextual() && object.path("value").isTextual()) {
      object.put(
          "value", secrets.hide(object.path("name").asText(), object.path("value").asText()));
    }
    if (field.equals("env")) {
      Map<String, String> open = secrets.exportable(variables(object));
      object.removeAll();
      open.forEach(object::put);
    } else if (VARIABLES.contains(field)) {
      variables(object).forEach((name, value) -> object.put(name, secrets.hide(name, value)));
    } else {
      object.properties().forEach(one -> one.setValue(hidden(one.getKey(), one.getValue())));
    }
    return object;
  }

  private JsonNode inArray(String field, ArrayNode array) {
    List<String> words =
        ARGUMENTS.contains(field) ? array.valueStream().map(JsonNode::asText).toList() : List.of();
    for (int i = 0; i < array.size(); i++) {
      // An item is no map of variables, whatever the list is called.
      array.set(
          i,
          i > 0 && Secrets.namesNext(words, i - 1)
              ? TextNode.valueOf(secrets.hide(words.get(i - 1), words.get(i)))
              : hidden("", array.get(i)));
    }
    return array;
  }

  private static Map<String, String> variables(ObjectNode object) {
    Map<String, String> variables = new LinkedHashMap<>();
    object.forEachEntry((name, value) -> variables.put(name, value.asText()));
    return variables;
  }
}
