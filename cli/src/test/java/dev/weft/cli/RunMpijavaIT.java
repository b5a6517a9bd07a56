package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs for MPJ Express and for Open MPI's bindings. */
class RunMpijavaIT {
  private static final String CHECK =
      "weft run --engine builtin --check --timeout 30s -n 2 -- Old.java";
  private static final String MESSAGE = "new int[1], 0, 1, MPI.INT, 1 - MPI.COMM_WORLD.Rank(), 0";
  private static final String SEND = "MPI.COMM_WORLD.Send(" + MESSAGE + ");";
  private static final String RECEIVE = "MPI.COMM_WORLD.Recv(" + MESSAGE + ");";

  @TempDir Path folder;

  private Outcome run(String line, String script) throws IOException {
    String program =
        """
        import java.io.*;
        import mpi.*;

        public class Old {
          public static void main(String[] args) throws Exception {
            String[] own = MPI.Init(args);
            %s
            MPI.Finalize();
          }
        }
        """
            .formatted(line);
    Files.writeString(folder.resolve("Old.java"), program);
    return Lab.here().env("XDG_CACHE_HOME", folder.toString()).run("cd " + folder + "; " + script);
  }

  @Test
  void aProgramForMpjExpressGetsThreeArgumentsFirstAndMayNameTheFileOfJavaIo() throws IOException {
    String line =
        "if (MPI.COMM_WORLD.Rank() == 1) IO.println(String.join(\" \", args) + new File(own[0]));";
    assertThat(run(line, "weft run --engine builtin -n 2 -- Old.java x"))
        .isEqualTo(new Outcome(0, "1 2 smpdev xx\n", ""));
  }

  @Test
  void aProgramForOpenMpiGetsOnlyItsOwnArguments() throws IOException {
    String line = "if (MPI.COMM_WORLD.getRank() == 1) IO.println(String.join(\" \", args));";
    assertThat(run(line, "weft run --engine builtin -n 2 -- Old.java x"))
        .isEqualTo(new Outcome(0, "x\n", ""));
  }

  @Test
  void theCheckNamesTheProgramsLineOfADeadlock() throws IOException {
    Outcome outcome = run(RECEIVE, CHECK);
    assertThat(outcome.err()).contains("[check-deadlock]", "Old.java:7");
    assertThat(outcome.status()).isEqualTo(1);
  }

  @Test
  void theCheckFindsThatTheProgramReliesOnBuffering() throws IOException {
    Outcome outcome = run(SEND + RECEIVE, CHECK);
    assertThat(outcome.err()).contains("[check-potential-deadlock]", "Old.java:7");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"ofPlatform", "ofVirtual"})
  void aThreadThatSendsLateIsNoDeadlock(String kind) throws IOException {
    String line =
        """
        var late = Thread.%s().start(() -> { try { Thread.sleep(9000); } catch (Exception e) {} %s });
        %s
        late.join();
        """
            .formatted(kind, SEND, RECEIVE);
    Outcome outcome = run(line, CHECK);
    assertThat(outcome.status()).as("%s", outcome).isZero();
  }

  @Test
  void theProfileNamesTheProgramsLineOfAWait() throws IOException {
    String line = "Thread.sleep(500L * MPI.COMM_WORLD.getRank()); MPI.COMM_WORLD.barrier();";
    Outcome outcome = run(line, "weft profile --engine builtin -n 2 -- Old.java");
    assertThat(outcome.err()).contains("Old.java:7").doesNotContain("CollectiveCalls");
  }

  @Test
  void classesThatDoNotLinkAreToBeRecompiled() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("mpi")).resolve("MPI.java"),
        """
        package mpi;

        public class MPI {
          public static Object COMM_SELF;
          public static String[] Init(String[] args) { return args; }
          public static void Finalize() {}
        }
        """);
    String script =
        "javac -d old mpi/MPI.java Old.java && weft run --engine builtin -n 1 -- -cp old Old";
    Outcome outcome = run("IO.println(MPI.COMM_SELF);", script);
    assertThat(outcome.err()).contains("recompile it against weft-mpijava.jar");
    assertThat(outcome.status()).isNotZero();
  }
}
