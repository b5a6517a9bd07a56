package dev.weft.junit;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that a test class can load, as one class path. */
final class ClassPath {
  private static final String PATCH = "--patch-module=";

  private ClassPath() {}

  /** A manifest-only jar needs no care: a rank follows its Class-Path as the test JVM does. */
  static String of(Class<?> test) {
    return Stream.of(
            patches(),
            modules(),
            Stream.of(System.getProperty("java.class.path", "")),
            urls(test.getClassLoader()))
        .flatMap(entries -> entries)
        .filter(entry -> !entry.isEmpty())
        .distinct()
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Build tools patch the test classes into the module under test. */
  private static Stream<String> patches() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.startsWith(PATCH))
        .map(option -> option.substring(option.indexOf('=', PATCH.length()) + 1));
  }

  private static Stream<String> modules() {
    return ModuleLayer.boot().configuration().modules().stream()
        .flatMap(module -> module.reference().location().stream())
        .filter(location -> "file".equals(location.getScheme()))
        .map(location -> Path.of(location).toString())
        .sorted();
  }

  /** JUnit's console launcher, and Surefire without a fork, load tests by a loader of their own. */
  private static Stream<String> urls(@Nullable ClassLoader loader) {
    if (loader == null) {
      return Stream.of();
    }
    Stream<URL> own = loader instanceof URLClassLoader it ? Stream.of(it.getURLs()) : Stream.of();
    return Stream.concat(
        urls(loader.getParent()),
        own.filter(url -> url.getProtocol().equals("file")).map(ClassPath::file));
  }

  private static String file(URL url) {
    try {
      return Path.of(url.toURI()).toString();
    } catch (URISyntaxException _) {
      // File.toURL escapes nothing.
      return url.getPath();
    }
  }
}
