package dev.weft.commands.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.ChildOutput;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.stack.Tuning;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers a stack's questions from the MPI that is installed on this host. */
public record InstalledMpi(SiteMpi.Found mpi) implements Tuning.Reference {
  private static final int CHUNK = 1 << 20;

  @Override
  public Optional<String> ask(List<String> tool) {
    return mpi.tools()
        .find(tool.getFirst())
        .map(file -> Stream.concat(Stream.of(file.toString()), tool.stream().skip(1)).toList())
        .map(words -> Child.capture(new Command(words, mpi.environment()), ChildLimits.TOOL))
        .filter(output -> output.ending().succeeded())
        .map(ChildOutput::out);
  }

  @Override
  public boolean libraryMayHold(String text) {
    return mpi.library().map(library -> mayHold(library, text + '\0')).orElse(true);
  }

  private static boolean mayHold(Path file, String text) {
    try (InputStream in = Files.newInputStream(file)) {
      String window = "";
      for (byte[] chunk = in.readNBytes(CHUNK); chunk.length > 0; chunk = in.readNBytes(CHUNK)) {
        String overlap = window.substring(Math.max(0, window.length() - text.length()));
        window = overlap + new String(chunk, ISO_8859_1);
        if (window.contains(text)) {
          return true;
        }
      }
      return false;
    } catch (IOException _) {
      return true;
    }
  }
}
