package fieldbook.internal.engine.lift;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** One method's bytecode, read once. */
final class MethodCode {
  /** A class's bytecode, and those of its methods that have been asked for. */
  private record Parsed(Optional<ClassNode> node, Map<String, MethodCode> routines) {}

  private static final ClassValue<Parsed> CLASSES =
      new ClassValue<>() {
        @Override
        protected Parsed computeValue(Class<?> type) {
          try (InputStream in =
              type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
            ClassNode node = new ClassNode();
            if (in != null) {
              new ClassReader(in).accept(node, ClassReader.SKIP_FRAMES);
            }
            return new Parsed(
                Optional.of(node).filter(any -> in != null), new ConcurrentHashMap<>());
          } catch (IOException | IllegalArgumentException e) {
            return new Parsed(Optional.empty(), Map.of());
          }
        }
      };

  final Class<?> owner;
  final MethodNode method;
  final AbstractInsnNode[] code;
  final Type[] parameters;

  /** For each instruction, what its names have been resolved to, or a jump's target. */
  final @Nullable Object[] resolved;

  /** For the first instruction of a loop, the last that jumps back to it. */
  final int[] loopEnd;

  private MethodCode(Class<?> owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
    code = method.instructions.toArray();
    parameters = Type.getArgumentTypes(method.desc);
    resolved = new Object[code.length];
    loopEnd = new int[code.length];
    for (int i = 0; i < code.length; i++) {
      if (code[i] instanceof JumpInsnNode jump) {
        int target = method.instructions.indexOf(jump.label);
        resolved[i] = target;
        loopEnd[target] = Math.max(loopEnd[target], i);
      }
    }
  }

  static Optional<ClassNode> bytecode(Class<?> type) {
    return CLASSES.get(type).node();
  }

  static MethodCode of(Class<?> owner, String name, String descriptor) {
    Parsed parsed = CLASSES.get(owner);
    ClassNode node =
        parsed
            .node()
            .orElseThrow(
                () ->
                    new Unreadable(
                        "uses " + owner.getSimpleName() + ", whose class file cannot be found"));
    return parsed
        .routines()
        .computeIfAbsent(
            name + descriptor,
            key ->
                node.methods.stream()
                    .filter(
                        one ->
                            one.name.equals(name)
                                && one.desc.equals(descriptor)
                                && one.instructions.size() > 0)
                    .findFirst()
                    .map(one -> new MethodCode(owner, one))
                    .orElseThrow(
                        () -> new Unreadable("calls " + name + "(), which has no bytecode")));
  }

  boolean isStatic() {
    return (method.access & Opcodes.ACC_STATIC) != 0;
  }

  /** Whether a mistake is best told at one of its lines, and not at the call of it. */
  boolean isUsers() {
    if (PrintStream.class.isAssignableFrom(owner)) {
      return false; // An editor or a test runner may have put its own in System.out.
    }
    return owner.getClassLoader() instanceof SourceLines
        || !Objects.equals(owner.getProtectionDomain(), MethodCode.class.getProtectionDomain())
            && !owner.getName().startsWith("processing.");
  }

  String place(int instruction) {
    int line = 0;
    for (int i = 0; i <= Math.min(instruction, code.length - 1); i++) {
      line = code[i] instanceof LineNumberNode number ? number.line : line;
    }
    String file = bytecode(owner).map(node -> node.sourceFile).orElse(owner.getSimpleName());
    return owner.getClassLoader() instanceof SourceLines places
        ? places.place(file, line)
        : file + ":" + line;
  }
}
