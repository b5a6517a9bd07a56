package dev.weft.commands.shared.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Quote;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.secret.SecretFields;
import dev.weft.diagnose.secret.Secrets;
import dev.weft.diagnose.snapshot.JsonLimits;
import dev.weft.diagnose.snapshot.RequiredFields;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A JSON document of weft's: the schema, a report's fields, and those of a body. The message of
 * every exception is one line for the user, which names the file.
 */
public final class ResultFile {
  private static final int SCHEMA = 1;
  private static final JsonMapper MAPPER =
      JsonMapper.builder(JsonLimits.factory())
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .addMixIn(Record.class, SkipsUnknownFields.class)
          .build();

  /** Unlike the mapper's feature for unknown fields, this keeps no copy of what is passed over. */
  @JsonIgnoreProperties(ignoreUnknown = true)
  private interface SkipsUnknownFields {}

  /** The fields that {@code bench} adds to its report. */
  public record BenchBody(
      @Nullable RunContext context, List<Result> results, @Nullable List<MemoryFit> memoryFits) {}

  private final String name;
  private final byte[] content;

  /** Those at the top that are not null. */
  private final Set<String> fields = new HashSet<>();

  private ResultFile(String name, byte[] content) throws IOException {
    this.name = name;
    this.content = content;
    if (content.length > JsonLimits.MOST_BYTES) {
      throw new IOException(name + ": " + TextInput.tooLarge(JsonLimits.MOST_BYTES));
    }
    int schema = readFieldNames();
    if (schema != SCHEMA) {
      throw new IOException(
          schema < SCHEMA
              ? name + ": not a result file; `weft bench -o FILE` writes one"
              : "%s has schema %d and this weft reads %d; use a newer weft"
                  .formatted(name, schema, SCHEMA));
    }
  }

  /** Notes the fields at the top and returns the schema. A tree would take many times the size. */
  private int readFieldNames() throws IOException {
    int schema = 0;
    try (JsonParser parser = MAPPER.createParser(text())) {
      parser.nextToken();
      for (String field; (field = parser.nextFieldName()) != null; ) {
        if (parser.nextToken() != JsonToken.VALUE_NULL) {
          fields.add(field);
        }
        schema = field.equals("schema") ? parser.getValueAsInt() : schema;
        parser.skipChildren();
      }
      if (schema == SCHEMA && parser.nextToken() != null) {
        throw new JsonParseException(parser, "more follows the document");
      }
    } catch (JsonProcessingException e) {
      throw damaged(e);
    }
    return schema;
  }

  /** Reads a file in any encoding that mail or an editor may have given it, gzipped or not. */
  public static ResultFile open(Path file) throws IOException {
    byte[] content;
    try (InputStream bytes = TextInput.open(file)) {
      content = bytes.readNBytes(JsonLimits.MOST_BYTES + 1);
    } catch (IOException e) {
      throw new IOException(file + ": " + TextInput.reason(e), e);
    }
    return of(file.toString(), content);
  }

  /** For content that has been read already. */
  public static ResultFile of(String name, byte[] content) throws IOException {
    return new ResultFile(name, content);
  }

  /** Whether the document has this field at its top, by which its command can be told. */
  public boolean has(String field) {
    return fields.contains(field);
  }

  /** The top-level fields that a public record names, with no null where it allows none. */
  public <T extends Record> T as(Class<T> type) throws IOException {
    T part;
    try {
      part = MAPPER.readValue(text(), type);
    } catch (JsonProcessingException e) {
      throw damaged(e);
    }
    Optional<String> missing = new RequiredFields().missingIn(part, "document");
    if (missing.isPresent()) {
      throw new IOException(name + ": the result file lacks a field \"" + missing.get() + "\"");
    }
    return part;
  }

  /** The fields of results that hold text where a measure would stand, with the first of each. */
  public Map<String, Evidence> unreadMeasures() throws IOException {
    Map<String, Evidence> unread = new LinkedHashMap<>();
    try (JsonParser parser = MAPPER.createParser(text())) {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        JsonStreamContext place = parser.getParsingContext();
        if (token == JsonToken.VALUE_STRING
            && place.inObject()
            && place.getNestingDepth() == 3
            && "results".equals(place.getParent().getParent().getCurrentName())
            && !Result.NAMES.contains(parser.currentName())
            && Result.measure(parser.getText()).isEmpty()) {
          long line = parser.currentLocation().getLineNr();
          String text = parser.currentName() + ": " + Quote.of(parser.getText());
          unread.putIfAbsent(parser.currentName(), new Evidence(name, line, text));
        }
      }
    }
    return unread;
  }

  public BenchRun benchRun() throws IOException {
    BenchBody body = as(BenchBody.class);
    return new BenchRun(
        as(Report.class),
        body.context(),
        body.results(),
        Objects.requireNonNullElse(body.memoryFits(), List.of()));
  }

  public static String json(Report report, Record body) {
    return document(report, body);
  }

  /** For a document that weft never reads back. */
  public static String json(Report report, Map<String, ?> more) {
    return document(report, new TreeMap<>(more));
  }

  /** In ASCII, whatever the locale, and without secrets. */
  private static String document(Report report, Object body) {
    ObjectNode document = MAPPER.createObjectNode().put("schema", SCHEMA);
    document.setAll(MAPPER.<ObjectNode>valueToTree(report));
    document.setAll(MAPPER.<ObjectNode>valueToTree(body));
    SecretFields.hide(Secrets.given(), document);
    try {
      return MAPPER.writeValueAsString(document) + "\n";
    } catch (JsonProcessingException e) {
      throw new AssertionError("a tree of plain nodes can be written", e);
    }
  }

  private Reader text() {
    return new InputStreamReader(new ByteArrayInputStream(content), UTF_8);
  }

  private IOException damaged(JsonProcessingException e) {
    JsonLocation where = e.getLocation();
    String line = where == null || where.getLineNr() < 1 ? "" : ":" + where.getLineNr();
    String reason = JsonLimits.tooDeep(e).orElse("the result file is damaged or cut short");
    return new IOException(name + line + ": " + reason, e);
  }
}
