package dev.weft.junit;

import dev.weft.mpi.Communicator;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** An argument that JUnit has resolved in the test JVM, on its way to the ranks. */
sealed interface Argument extends Serializable {
  @Nullable Object onRank(Communicator world);

  static Argument of(Parameter parameter, @Nullable Object value) {
    return switch (value) {
      case null -> parameter.getType() == Communicator.class ? new World() : new Copy(null);
      case Path path -> new FilePath(path.toString());
      case TestInfo info ->
          new Info(
              info.getDisplayName(),
              Set.copyOf(info.getTags()),
              info.getTestClass().orElseThrow(),
              MethodName.of(info.getTestMethod().orElseThrow()));
      case Serializable serializable -> new Copy(serializable);
      default ->
          throw new ExtensionConfigurationException(
              "@MpiTest: the %s of %s cannot reach the ranks, since it is not Serializable"
                  .formatted(
                      parameter.getType().getSimpleName(),
                      parameter.getDeclaringExecutable().getName()));
    };
  }

  record World() implements Argument {
    @Override
    public Object onRank(Communicator world) {
      return world;
    }
  }

  record Copy(@Nullable Serializable value) implements Argument {
    @Override
    public @Nullable Object onRank(Communicator world) {
      return value;
    }
  }

  record FilePath(String path) implements Argument {
    @Override
    public Object onRank(Communicator world) {
      return Path.of(path);
    }
  }

  record Info(String name, Set<String> tags, Class<?> type, MethodName method)
      implements Argument, TestInfo {
    @Override
    public Object onRank(Communicator world) {
      return this;
    }

    @Override
    public String getDisplayName() {
      return name;
    }

    @Override
    public Set<String> getTags() {
      return tags;
    }

    @Override
    public Optional<Class<?>> getTestClass() {
      return Optional.of(type);
    }

    @Override
    public Optional<Method> getTestMethod() {
      return Optional.of(method.find());
    }
  }
}
