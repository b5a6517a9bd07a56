package dev.weft.cli;

import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code weft run} with Java programs. */
class RunJavaIT {
  private static final String SUM =
      """
      import dev.weft.mpi.*;

      void main(String[] words) {
        Mpi.run(world -> {
          int sum = world.allreduce(world.rank(), Op.SUM);
          for (int i = 0; i < 20; i++) {
            System.out.printf("%s %s %d%n", words[0], Mpi.engine(), sum);
          }
        });
      }
      """;

  @TempDir Path folder;

  private Outcome run(int hosts, String source, String script) throws IOException {
    Files.writeString(folder.resolve("Sum.java"), source);
    return Lab.hosts(hosts)
        .env("XDG_CACHE_HOME", folder.toString())
        .run("cd " + folder + "; " + script);
  }

  @Test
  void aSourceFileRunsAcrossHostsInWholeLines() throws IOException {
    Outcome outcome =
        run(2, SUM, OMPI4.with() + " weft run -n 4 --hosts node1,node2 -- Sum.java 'a b'");
    assertThat(outcome).isEqualTo(new Outcome(0, "a b native 6\n".repeat(80), ""));
  }

  @Test
  void anExportedChoiceOfSafeguardsReachesEveryHost() throws IOException {
    String source = "void main() { IO.println(System.getenv(\"WEFT_SAFEGUARDS\")); }";
    String job = " WEFT_SAFEGUARDS=messages weft run -n 2 --hosts node1,node2 -- Sum.java";
    assertThat(run(2, source, OMPI4.with() + job).out()).isEqualTo("messages\n".repeat(2));
  }

  @Test
  void aJarAndAClassRunOnTheBuiltInEngine() throws IOException {
    Outcome outcome =
        run(
            1,
            SUM,
            """
            javac -cp $(dirname $(type -P weft))/../lib/weft-mpi.jar -d out Sum.java
            jar -cfe sum.jar Sum -C out .
            weft run --engine builtin -n 3 -- sum.jar jar
            weft run --engine builtin -n 2 -- -XX:+UseParallelGC -cp out Sum class
            """);
    String expected = "jar builtin 3\n".repeat(60) + "class builtin 1\n".repeat(40);
    assertThat(outcome).isEqualTo(new Outcome(0, expected, ""));
  }

  @Test
  void aCompilerErrorIsShownOnceAndStartsNothing() throws IOException {
    Outcome outcome =
        run(1, "void main() { int x = y; }", "weft run --engine builtin -n 4 -- Sum.java");
    assertThat(outcome.err()).containsOnlyOnce("cannot find symbol");
    assertThat(outcome.status()).isEqualTo(2);
  }
}
