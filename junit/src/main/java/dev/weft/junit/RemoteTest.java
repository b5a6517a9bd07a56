package dev.weft.junit;

import dev.weft.mpi.Communicator;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** One test on one number of ranks. Its methods go to the ranks as JUnit comes to them. */
final class RemoteTest
    implements BeforeEachCallback, AfterEachCallback, InvocationInterceptor, ParameterResolver {
  private static final Pattern JVM_PROPERTY = Pattern.compile("(java|jdk|sun|com\\.sun)\\..*");

  private final JobSpec spec;
  private final Duration timeout;
  private @Nullable TestJob job;

  RemoteTest(JobSpec spec, Duration timeout) {
    this.spec = spec;
    this.timeout = timeout;
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Communicator.class
        && parameter.getDeclaringExecutable() instanceof Method;
  }

  @Override
  public @Nullable Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    return null;
  }

  @Override
  public void beforeEach(ExtensionContext context) throws Exception {
    List<Object> instances = context.getRequiredTestInstances().getAllInstances();
    RankCommand begin =
        new RankCommand.Begin(
            instances.stream().<Class<?>>map(Object::getClass).toList(),
            folders(instances),
            System.getProperties().stringPropertyNames().stream()
                .filter(JVM_PROPERTY.asMatchPredicate().negate())
                .collect(Collectors.toMap(name -> name, name -> System.getProperty(name, ""))));
    TestJob taken = JobPool.of(context).take(spec);
    Optional<Throwable> failure = taken.run(begin, timeout);
    if (failure.isPresent()) {
      taken.kill();
      if (failure.get() instanceof Exception exception) {
        throw exception;
      }
      throw (Error) failure.get();
    }
    job = taken;
  }

  private static List<RankCommand.Folder> folders(List<Object> instances) throws Exception {
    List<RankCommand.Folder> folders = new ArrayList<>();
    for (int i = 0; i < instances.size(); i++) {
      Object instance = instances.get(i);
      for (Field field :
          AnnotationSupport.findAnnotatedFields(instance.getClass(), TempDir.class)) {
        String path = String.valueOf(ReflectionSupport.tryToReadFieldValue(field, instance).get());
        folders.add(new RankCommand.Folder(i, field.getDeclaringClass(), field.getName(), path));
      }
    }
    return folders;
  }

  @Override
  public void interceptBeforeEachMethod(
      Invocation<Void> local, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    forward(local, call, context);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> local, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    forward(local, call, context);
  }

  @Override
  public void interceptAfterEachMethod(
      Invocation<Void> local, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    forward(local, call, context);
  }

  private void forward(
      Invocation<Void> local, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    local.skip();
    Method method = call.getExecutable();
    List<Argument> arguments =
        IntStream.range(0, method.getParameterCount())
            .mapToObj(i -> Argument.of(method.getParameters()[i], call.getArguments().get(i)))
            .toList();
    int instance =
        context
            .getRequiredTestInstances()
            .getAllInstances()
            .indexOf(call.getTarget().orElseThrow());
    Optional<Throwable> failure =
        Objects.requireNonNull(job)
            .run(new RankCommand.Call(instance, MethodName.of(method), arguments), timeout);
    if (failure.isPresent()) {
      throw failure.get();
    }
  }

  @Override
  public void afterEach(ExtensionContext context) {
    if (job != null) {
      JobPool.of(context).giveBack(job);
    }
  }
}
