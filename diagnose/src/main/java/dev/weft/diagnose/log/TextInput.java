package dev.weft.diagnose.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.compress.compressors.CompressorStreamFactory.BZIP2;
import static org.apache.commons.compress.compressors.CompressorStreamFactory.GZIP;
import static org.apache.commons.compress.compressors.CompressorStreamFactory.XZ;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * Opens text as people save it: plain or packed, in UTF-8 or with a byte order mark. What comes out
 * is UTF-8.
 */
public final class TextInput {
  private static final Set<String> PACKINGS = Set.of(GZIP, BZIP2, XZ);

  /** In KiB: twice what {@code xz -9} needs. */
  private static final int UNPACKING_MEMORY = 130 << 10;

  /** Programs, pictures and archives have a control character among their first bytes. */
  private static final Pattern NOT_TEXT =
      Pattern.compile("%PDF-|(?s:.{0,11})[\\x01-\\x06\\x0e-\\x1a\\x7f]");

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
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(unpacked(new BufferedInputStream(saved)))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    if (in.hasBOM() && !in.hasBOM(ByteOrderMark.UTF_8)) {
      Reader wide = new InputStreamReader(in, Charset.forName(in.getBOMCharsetName()));
      return ReaderInputStream.builder().setReader(wide).setCharset(UTF_8).get();
    }
    byte[] head = in.readNBytes(12);
    if (NOT_TEXT.matcher(new String(head, ISO_8859_1)).lookingAt()) {
      throw new IOException("it is not text");
    }
    return new SequenceInputStream(new ByteArrayInputStream(head), in);
  }

  private static InputStream unpacked(BufferedInputStream in) throws IOException {
    String packing;
    try {
      packing = CompressorStreamFactory.detect(in);
    } catch (CompressorException notPacked) {
      return in;
    }
    if (!PACKINGS.contains(packing)) {
      throw new IOException("it is packed with " + packing + "; weft reads gzip, bzip2 and xz");
    }
    return new CompressorStreamFactory(true, UNPACKING_MEMORY)
        .createCompressorInputStream(packing, in);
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
      case EOFException _, CompressorException _ ->
          "its packed data is damaged or cut short; zcat, bzcat or xzcat gives what is left";
      default -> String.valueOf(failure.getMessage());
    };
  }
}
