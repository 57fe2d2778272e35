package fieldbook.internal.engine.lift;

import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * A lambda or a method reference: the method that it runs, and the values that it has captured.
 *
 * @param type the interface that it implements, or its own class
 * @param host the class whose code made it
 */
record Closure(Class<?> type, Class<?> host, Handle target, List<@Nullable Object> captured) {
  private static final ClassValue<Optional<Method>> DESCRIBERS =
      new ClassValue<>() {
        @Override
        protected Optional<Method> computeValue(Class<?> type) {
          return Arrays.stream(type.getDeclaredMethods())
              .filter(
                  method -> method.getName().equals("writeReplace") && method.trySetAccessible())
              .findFirst();
        }
      };

  static boolean isLambda(Class<?> type) {
    return type.isSynthetic() && type.getName().contains("$$Lambda");
  }

  /**
   * A serializable lambda describes itself. Any other is known only if its class has no other like
   * it.
   */
  static Closure of(Object lambda) {
    Class<?> type = lambda.getClass();
    Class<?> host =
        MemberLookup.type(type.getName().substring(0, type.getName().indexOf("$$Lambda")), type);
    try {
      Method describer = DESCRIBERS.get(type).orElse(null);
      if (describer != null && describer.invoke(lambda) instanceof SerializedLambda own) {
        Handle target =
            new Handle(
                own.getImplMethodKind(),
                own.getImplClass(),
                own.getImplMethodName(),
                own.getImplMethodSignature(),
                false);
        return new Closure(
            type,
            host,
            target,
            IntStream.range(0, own.getCapturedArgCount())
                .mapToObj(
                    n -> SymbolicHeap.onStack(own.getCapturedArg(n), capture(type, n).getType()))
                .toList());
      }
      List<@Nullable Object> captured = new ArrayList<>();
      Type[] types = new Type[MemberLookup.FIELDS.get(type).size()];
      for (int n = 0; n < types.length; n++) {
        captured.add(
            SymbolicHeap.onStack(capture(type, n).get(lambda), capture(type, n).getType()));
        types[n] = Type.getType(capture(type, n).getType());
      }
      return new Closure(type, host, onlyOne(host, type.getInterfaces()[0], types), captured);
    } catch (ReflectiveOperationException e) {
      throw new Unreadable("calls a lambda that is closed to Fieldbook");
    }
  }

  private static java.lang.reflect.Field capture(Class<?> lambda, int n) {
    return MemberLookup.FIELDS.get(lambda).stream()
        .filter(field -> field.getName().equals("arg$" + (n + 1)) && field.trySetAccessible())
        .findFirst()
        .orElseThrow(() -> new Unreadable("calls a lambda that is closed to Fieldbook"));
  }

  private static Handle onlyOne(Class<?> host, Class<?> implemented, Type[] captured) {
    String descriptor = Type.getMethodDescriptor(Type.getType(implemented), captured);
    List<Handle> alike =
        MethodCode.bytecode(host).stream()
            .filter(any -> !MemberLookup.isJavas(host))
            .flatMap(node -> node.methods.stream())
            .flatMap(method -> Arrays.stream(method.instructions.toArray()))
            .flatMap(
                code ->
                    code instanceof InvokeDynamicInsnNode site && site.desc.equals(descriptor)
                        ? target(site).stream()
                        : Stream.empty())
            .distinct()
            .toList();
    if (alike.size() != 1) {
      throw new Unreadable(
          "calls one of several "
              + implemented.getSimpleName()
              + " lambdas; make it a method, or a Field");
    }
    return alike.get(0);
  }

  /** Empty if the instruction makes no lambda. */
  static Optional<Handle> target(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().endsWith("LambdaMetafactory")
        ? Optional.of((Handle) site.bsmArgs[1])
        : Optional.empty();
  }

  /** The instruction that calls its method. */
  int opcode() {
    return switch (target.getTag()) {
      case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
      case Opcodes.H_INVOKESPECIAL -> Opcodes.INVOKESPECIAL;
      case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEVIRTUAL;
      default -> throw new Unreadable("calls a constructor through ::new");
    };
  }
}
