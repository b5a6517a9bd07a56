package dev.weft.junit.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.MonitorInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.ThrowInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes the classes that use MPI report to {@link Unwinding}. A rank that throws inside {@code try
 * (Window ...)} waits in the collective {@code close}, maybe for ever. Its exception is then only
 * in a local variable, which Java lets no other thread read.
 */
public final class UnwindingAgent {
  private static final ClassDesc UNWINDING = ClassDesc.of(Unwinding.class.getName());
  private static final String LIBRARY = "dev/weft/mpi/";

  /** javac's handler for a resource: store, load, ifnull, load, close. */
  private static final int INSTRUCTIONS_TO_CLOSE = 5;

  private UnwindingAgent() {}

  /** The jar is only a manifest: this class is on a rank's class path. */
  public static Path writeJar(Path folder) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", UnwindingAgent.class.getName());
    Path jar = folder.resolve("agent.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }

  /** Runs on the main thread, before the rank starts. */
  public static void premain(@Nullable String arguments, Instrumentation instrumentation) {
    Unwinding.watchThisThread();
    instrumentation.addTransformer(new Transformer());
  }

  private static final class Transformer implements ClassFileTransformer {
    @Override
    public byte @Nullable [] transform(
        @Nullable ClassLoader loader,
        @Nullable String name,
        @Nullable Class<?> redefined,
        ProtectionDomain domain,
        byte[] bytes) {
      if (loader == null
          || !loader.equals(ClassLoader.getSystemClassLoader())
          || name == null
          || name.startsWith(LIBRARY)
          || domain.equals(UnwindingAgent.class.getProtectionDomain())
          || !new String(bytes, ISO_8859_1).contains(LIBRARY)) {
        return null;
      }
      return rewrite(bytes, loader);
    }
  }

  private static byte @Nullable [] rewrite(byte[] bytes, ClassLoader loader) {
    ClassModel model = ClassFile.of().parse(bytes);
    if (model.methods().stream().noneMatch(UnwindingAgent::hasHandlers)) {
      return null;
    }
    ClassFile files =
        ClassFile.of(
            ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.ofResourceParsing(loader)));
    return files.transformClass(
        model,
        (type, member) -> {
          if (member instanceof MethodModel method && hasHandlers(method)) {
            type.transformMethod(
                method,
                (builder, part) -> {
                  if (part instanceof CodeModel code) {
                    builder.withCode(body -> instrument(code, body));
                  } else {
                    builder.with(part);
                  }
                });
          } else {
            type.with(member);
          }
        });
  }

  private static boolean hasHandlers(MethodModel method) {
    return method.code().filter(code -> !handlers(code).isEmpty()).isPresent();
  }

  /** Where the code for {@code finally} and for resources begins, if an exception is under way. */
  private static Set<Label> handlers(CodeModel code) {
    // A call that may throw while a monitor is being released would keep the JIT from the method.
    if (code.elementStream().anyMatch(MonitorInstruction.class::isInstance)) {
      return Set.of();
    }
    return code.exceptionHandlers().stream()
        .filter(handler -> handler.catchType().isEmpty() || closesResource(handler, code))
        .map(ExceptionCatch::handler)
        .collect(Collectors.toSet());
  }

  private static boolean closesResource(ExceptionCatch handler, CodeModel code) {
    return handler.catchType().orElseThrow().asSymbol().equals(ConstantDescs.CD_Throwable)
        && code.elementStream()
            .dropWhile(
                it -> !(it instanceof LabelTarget at && at.label().equals(handler.handler())))
            .filter(Instruction.class::isInstance)
            .limit(INSTRUCTIONS_TO_CLOSE)
            .anyMatch(
                it -> it instanceof InvokeInstruction call && call.name().equalsString("close"));
  }

  /** The call follows a handler's first store, which may lie in the range of that same handler. */
  private static void instrument(CodeModel code, CodeBuilder body) {
    Set<Label> handlers = handlers(code);
    boolean atHandler = false;
    int slot = -1;
    for (CodeElement element : code) {
      if (element instanceof LabelTarget target) {
        atHandler |= handlers.contains(target.label());
      } else if (element instanceof Instruction) {
        if (slot >= 0) {
          body.aload(slot)
              .invokestatic(
                  UNWINDING,
                  "begin",
                  MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_Throwable));
        }
        if (element instanceof ThrowInstruction) {
          body.invokestatic(UNWINDING, "end", ConstantDescs.MTD_void);
        }
        slot = atHandler && element instanceof StoreInstruction store ? store.slot() : -1;
        atHandler = false;
      }
      body.with(element);
    }
  }
}
