package dev.weft.junit;

import java.io.Serializable;
import java.lang.reflect.Method;
import java.util.List;
import org.junit.platform.commons.support.ReflectionSupport;

/** Names a method in another JVM. */
record MethodName(Class<?> owner, String name, List<Class<?>> parameters) implements Serializable {
  static MethodName of(Method method) {
    return new MethodName(
        method.getDeclaringClass(), method.getName(), List.of(method.getParameterTypes()));
  }

  Method find() {
    return ReflectionSupport.findMethod(owner, name, parameters.toArray(Class<?>[]::new))
        .orElseThrow();
  }
}
