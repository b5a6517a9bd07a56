package dev.weft.diagnose.snapshot;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.secret.SecretFields;
import dev.weft.diagnose.secret.Secrets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads and writes {@link Facts}. The message of every exception about a file is one line for the
 * user, which names the file.
 */
public final class Snapshot {
  private static final int SCHEMA = 1;
  private static final String FOREIGN = "not a snapshot; `weft doctor --save FILE` writes one";

  private Snapshot() {}

  record Document(int schema, List<Fact> facts, List<Host> hosts) {}

  /** Reads a file in any encoding that mail or an editor may have given it, gzipped or not. */
  public static Facts read(Path file) throws IOException {
    try (InputStream bytes = TextInput.open(file)) {
      return read(bytes);
    } catch (IOException e) {
      throw new IOException(file + ": " + TextInput.reason(e), e);
    }
  }

  public static Facts read(InputStream bytes) throws IOException {
    Reader text = new MailedJson(TextInput.limited(bytes, JsonLimits.MOST_BYTES));
    try (JsonParser parser = FactJson.MAPPER.createParser(text)) {
      Facts facts = document(parser);
      Optional<String> missing = new RequiredFields().missingIn(facts, "facts");
      if (missing.isPresent()) {
        throw new IOException(
            "the snapshot is damaged: a fact lacks its \"" + missing.get() + "\"");
      }
      return facts;
    }
  }

  /** Whether a JSON document is meant to be a snapshot, and not one with a verdict. */
  public static boolean isIn(byte[] json) {
    try (JsonParser parser =
        FactJson.MAPPER.createParser(new MailedJson(new ByteArrayInputStream(json)))) {
      parser.nextToken();
      String field = parser.nextFieldName();
      while (field != null && !field.equals("facts") && !field.equals("verdict")) {
        parser.nextToken();
        parser.skipChildren();
        field = parser.nextFieldName();
      }
      return "facts".equals(field);
    } catch (IOException _) {
      return false;
    }
  }

  /** The text of a file, which holds no secret. */
  public static String json(Facts facts) throws IOException {
    ObjectNode document = FactJson.MAPPER.valueToTree(documentOf(facts));
    SecretFields.hide(Secrets.given(), document);
    return FactJson.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(document) + "\n";
  }

  /** The facts as they are, for another process of the same run. */
  public static void write(Facts facts, OutputStream out) throws IOException {
    FactJson.MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, documentOf(facts));
    out.write('\n');
    out.flush();
  }

  private static Document documentOf(Facts facts) {
    Stream.concat(
            facts.facts().stream(), facts.hosts().stream().flatMap(host -> host.facts().stream()))
        .map(Fact::getClass)
        .distinct()
        .filter(type -> !FactTypes.BY_NAME.containsValue(type))
        .forEach(
            type -> {
              throw new IllegalArgumentException(type + " has no name in FactTypes");
            });
    return new Document(SCHEMA, facts.facts(), facts.hosts());
  }

  /** Facts, or anything that holds them, as a snapshot spells them. */
  public static JsonNode tree(Object value) {
    return FactJson.MAPPER.valueToTree(value);
  }

  /** Streams, so that a thousand hosts never stand in memory as a tree as well. */
  private static Facts document(JsonParser parser) throws IOException {
    boolean versioned = false;
    Fact[] facts = null;
    Host[] hosts = null;
    try {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new IOException(FOREIGN);
      }
      for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
        parser.nextToken();
        switch (field) {
          case "schema" -> {
            requireKnown(parser.getIntValue());
            versioned = true;
          }
          case "facts" -> facts = parser.readValueAs(Fact[].class);
          case "hosts" -> hosts = parser.readValueAs(Host[].class);
          default -> parser.skipChildren();
        }
      }
      if (!versioned || facts == null || hosts == null) {
        throw new IOException(FOREIGN);
      }
      if (Arrays.asList(facts).contains(null) || Arrays.asList(hosts).contains(null)) {
        throw new IOException("the snapshot is damaged: a fact or a host is null");
      }
      if (parser.nextToken() != null) {
        throw new IOException("more follows the snapshot; a file holds only one");
      }
      return new Facts(List.of(facts), List.of(hosts));
    } catch (JsonProcessingException e) {
      String otherwise = versioned || facts != null ? damage(e, parser.currentLocation()) : FOREIGN;
      throw new IOException(JsonLimits.tooDeep(e).orElse(otherwise), e);
    }
  }

  private static void requireKnown(int schema) throws IOException {
    if (schema != SCHEMA) {
      throw new IOException(
          schema < SCHEMA
              ? FOREIGN
              : "the snapshot has schema "
                  + schema
                  + " and this weft reads "
                  + SCHEMA
                  + "; use a newer weft");
    }
  }

  private static String damage(JsonProcessingException e, JsonLocation where) {
    // To skip an unknown fact could turn a failure into an all-clear.
    if (e instanceof InvalidTypeIdException unknown
        && unknown.getTypeId() != null
        && !FactTypes.BY_NAME.containsKey(unknown.getTypeId())) {
      return "line "
          + where.getLineNr()
          + " holds a kind of fact that this weft does not know; use a newer weft";
    }
    return "the snapshot is damaged or cut short at line " + where.getLineNr();
  }
}
