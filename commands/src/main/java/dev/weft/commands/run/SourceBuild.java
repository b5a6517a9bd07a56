package dev.weft.commands.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * A source file and those beside it that it needs, compiled once for all ranks.
 *
 * @param classes named after its content, so that jobs at the same time never disturb each other
 */
record SourceBuild(Path classes, String mainClass) {
  /**
   * Compiles into a folder under {@code cache}.
   *
   * @throws IllegalArgumentException with the compiler's messages
   */
  static SourceBuild of(Path source, String classPath, Path cache) throws IOException {
    Path draft = Files.createTempDirectory(cache, "draft");
    try {
      String mainClass = compile(source, classPath, draft);
      Path classes = cache.resolve(digest(draft));
      try {
        Files.move(draft, classes, StandardCopyOption.ATOMIC_MOVE);
      } catch (FileSystemException e) {
        if (!Files.isDirectory(classes)) {
          throw e;
        }
      }
      return new SourceBuild(classes, mainClass);
    } finally {
      ClassCache.delete(draft);
    }
  }

  /**
   * MPJ Express has no {@code mpi.File}, so its programs may import both {@code mpi.*} and {@code
   * java.io.*} and say {@code File}. They compile once Open MPI's class is hidden.
   */
  private static String compile(Path source, String classPath, Path into) throws IOException {
    try {
      return compile(source, classPath, into, false);
    } catch (IllegalArgumentException e) {
      String messages = String.valueOf(e.getMessage());
      if (messages.contains("mpi.File ") && messages.contains("java.io.File ")) {
        return compile(source, classPath, into, true);
      }
      throw e;
    }
  }

  private static JavaFileManager withoutMpiFile(JavaFileManager files) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public Iterable<JavaFileObject> list(
          Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
          throws IOException {
        List<JavaFileObject> found = new ArrayList<>();
        super.list(location, name, kinds, recurse).forEach(found::add);
        found.removeIf(
            file -> name.equals("mpi") && file.isNameCompatible("File", JavaFileObject.Kind.CLASS));
        return found;
      }
    };
  }

  private static String compile(Path source, String classPath, Path into, boolean hidesMpiFile)
      throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      List<String> options =
          List.of(
              "-proc:none",
              "-cp",
              classPath,
              "-sourcepath",
              root(compiler, files, source).toString(),
              "-d",
              into.toString());
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  messages,
                  hidesMpiFile ? withoutMpiFile(files) : files,
                  null,
                  options,
                  null,
                  files.getJavaFileObjects(source));
      List<String> mains = new ArrayList<>();
      task.addTaskListener(
          new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
              if (event.getKind() == TaskEvent.Kind.ANALYZE
                  && Path.of(event.getSourceFile().toUri()).equals(source)
                  && hasMain(event.getTypeElement())) {
                mains.add(event.getTypeElement().getQualifiedName().toString());
              }
            }
          });
      if (!task.call()) {
        throw new IllegalArgumentException(
            source.getFileName() + " does not compile:\n" + messages.toString().stripTrailing());
      }
      if (mains.isEmpty()) {
        throw new IllegalArgumentException(source.getFileName() + " has no main method");
      }
      return mains.getFirst();
    }
  }

  private static boolean hasMain(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .anyMatch(method -> method.getSimpleName().contentEquals("main"));
  }

  /** The top of the source tree, which the file's package tells. */
  private static Path root(JavaCompiler compiler, StandardJavaFileManager files, Path source)
      throws IOException {
    JavacTask task =
        (JavacTask)
            compiler.getTask(null, files, _ -> {}, null, null, files.getJavaFileObjects(source));
    var name = task.parse().iterator().next().getPackageName();
    Path folder = source.resolveSibling("");
    if (name == null || !folder.endsWith(name.toString().replace('.', '/'))) {
      return folder;
    }
    return folder.resolve(name.toString().replaceAll("[^.]+\\.?", "../")).normalize();
  }

  private static String digest(Path folder) throws IOException {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      for (Path file : ClassCache.tree(folder)) {
        if (Files.isRegularFile(file)) {
          digest.update(Files.readAllBytes(file));
        }
      }
      return HexFormat.of().formatHex(digest.digest(), 0, 10);
    } catch (NoSuchAlgorithmException e) {
      throw new LinkageError("every JDK has SHA-256", e);
    }
  }
}
