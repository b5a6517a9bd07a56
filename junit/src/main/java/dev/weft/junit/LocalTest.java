package dev.weft.junit;

import dev.weft.mpi.Communicator;
import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** One rank's instances of the test's classes. */
final class LocalTest {
  private static final Map<Object, Object> OWN_PROPERTIES = Map.copyOf(System.getProperties());

  private final List<Object> instances = new ArrayList<>();
  private final Communicator world;

  LocalTest(RankCommand.Begin begin, Communicator world) throws ReflectiveOperationException {
    this.world = world;
    Properties properties = new Properties();
    properties.putAll(begin.properties());
    properties.putAll(OWN_PROPERTIES);
    System.setProperties(properties);
    for (Class<?> type : begin.classes()) {
      instances.add(instantiate(type));
    }
    for (RankCommand.Folder folder : begin.folders()) {
      Field field = folder.owner().getDeclaredField(folder.field());
      field.setAccessible(true);
      Path path = Path.of(folder.path());
      field.set(
          instances.get(folder.instance()), field.getType() == File.class ? path.toFile() : path);
    }
  }

  private Object instantiate(Class<?> type) throws ReflectiveOperationException {
    Object[] outer = instances.isEmpty() ? new Object[0] : new Object[] {instances.getLast()};
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() == outer.length) {
        constructor.setAccessible(true);
        return constructor.newInstance(outer);
      }
    }
    throw new ExtensionConfigurationException(
        "@MpiTest: " + type.getName() + " needs a constructor without parameters");
  }

  void call(RankCommand.Call call) throws ReflectiveOperationException {
    Method method = call.method().find();
    method.setAccessible(true);
    method.invoke(
        instances.get(call.instance()),
        call.arguments().stream().map(argument -> argument.onRank(world)).toArray());
  }
}
