package dev.weft.diagnose.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/** Opens text as people save it: plain or gzipped, in UTF-8 or UTF-16. What comes out is UTF-8. */
public final class TextInput {
  private static final int SAMPLE = 64;
  private static final Map<String, String> OTHER_FORMATS =
      Map.of(
          "\u00fd7zXZ", "it is packed with xz; pipe it through xzcat",
          "BZh91AY", "it is packed with bzip2; pipe it through bzcat",
          "(\u00b5/\u00fd", "it is packed with zstd; pipe it through zstdcat",
          "PK\3\4", "it is a zip archive or an office document, not text",
          "\177ELF", "it is a program, not text",
          "%PDF-", "it is a PDF, not text",
          "\211PNG", "it is a picture, not text",
          "\u00ff\u00d8\u00ff", "it is a picture, not text");

  private TextInput() {}

  public static InputStream open(Path file) throws IOException {
    InputStream saved = Files.newInputStream(file);
    try {
      return open(saved);
    } catch (IOException e) {
      saved.close();
      throw e;
    }
  }

  public static InputStream open(InputStream saved) throws IOException {
    InputStream in = new BufferedInputStream(saved);
    if (peek(in).startsWith("\037\213")) {
      in = new BufferedInputStream(new GZIPInputStream(in, 64 << 10));
    }
    String head = peek(in);
    for (Map.Entry<String, String> format : OTHER_FORMATS.entrySet()) {
      if (head.startsWith(format.getKey())) {
        throw new IOException(format.getValue());
      }
    }
    Charset wide = utf16(head);
    if (wide != null) {
      in.skipNBytes(head.charAt(0) >= 0xfe ? 2 : 0);
      return ReaderInputStream.builder()
          .setReader(new InputStreamReader(in, wide))
          .setCharset(UTF_8)
          .get();
    }
    in.skipNBytes(head.startsWith("\u00ef\u00bb\u00bf") ? 3 : 0);
    return in;
  }

  /** Decodes UTF-8, with spaces again where a mail program or a web page made them non-breaking. */
  public static Reader plainSpaced(InputStream in) {
    return new InputStreamReader(in, UTF_8) {
      @Override
      public int read(char[] into, int from, int length) throws IOException {
        int count = super.read(into, from, length);
        for (int at = from; at < from + count; at++) {
          into[at] = into[at] == '\u00a0' ? ' ' : into[at];
        }
        return count;
      }

      @Override
      public int read() throws IOException {
        int c = super.read();
        return c == '\u00a0' ? ' ' : c;
      }
    };
  }

  /** A stream that fails once it has given more than so many bytes. */
  public static InputStream limited(InputStream in, int mostBytes) throws IOException {
    return BoundedInputStream.builder()
        .setInputStream(in)
        .setMaxCount(mostBytes + 1L)
        .setOnMaxCount(
            (_, _) -> {
              throw new IOException(tooLarge(mostBytes));
            })
        .get();
  }

  /** The reason to refuse input beyond a limit of whole mebibytes. */
  public static String tooLarge(int mostBytes) {
    return "it is larger than " + (mostBytes >> 20) + " MiB, the limit for such a file";
  }

  /** Why a file could not be read, in a few words and without its name. */
  public static String reason(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "no such file";
      case AccessDeniedException _ -> "permission denied";
      case FileSystemException other -> String.valueOf(other.getReason());
      case EOFException _, ZipException _ ->
          "its gzip data is damaged or cut short; zcat gives what is left";
      default -> String.valueOf(failure.getMessage());
    };
  }

  private static String peek(InputStream in) throws IOException {
    in.mark(SAMPLE);
    String head = new String(in.readNBytes(SAMPLE), ISO_8859_1);
    in.reset();
    return head;
  }

  /** By the byte order mark, or else by ASCII's zero in every other byte. */
  private static @Nullable Charset utf16(String head) {
    if (head.startsWith("\u00ff\u00fe") || head.matches("(?s)([^\0]\0){4}.*")) {
      return UTF_16LE;
    }
    return head.startsWith("\u00fe\u00ff") || head.matches("(?s)(\0[^\0]){4}.*") ? UTF_16BE : null;
  }
}
