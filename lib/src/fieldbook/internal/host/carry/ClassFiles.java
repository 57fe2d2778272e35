package fieldbook.internal.host.carry;

import fieldbook.internal.host.compile.Build;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What a save needs to know of one build's bytecode. */
final class ClassFiles {
  /** By their names as Class.getName() gives them. */
  final Map<String, ClassNode> classes = new TreeMap<>();

  ClassFiles(Build build) {
    build
        .classes()
        .forEach(
            (name, bytes) -> {
              ClassNode type = new ClassNode();
              new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
              classes.put(name, type);
            });
  }

  /** Whether a constructor gives this field its value. */
  boolean constructorSets(java.lang.reflect.Field field) {
    ClassNode owner = classes.get(field.getDeclaringClass().getName());
    return owner != null
        && classes.values().stream()
            .filter(type -> descends(type, owner))
            .flatMap(type -> type.methods.stream())
            .anyMatch(
                method ->
                    method.name.equals("<init>")
                        && uses(method, field.getName()).anyMatch(ClassFiles::isWrite));
  }

  private boolean descends(ClassNode type, ClassNode ancestor) {
    ClassNode parent = classes.get(type.superName.replace('/', '.'));
    return type == ancestor || (parent != null && descends(parent, ancestor));
  }

  /** Whether each method that reads a field either tests it for null, or sets it itself. */
  boolean expectsNull(java.lang.reflect.Field field) {
    Predicate<FieldInsnNode> guard =
        use ->
            isWrite(use)
                || Set.of(Opcodes.IFNULL, Opcodes.IFNONNULL).contains(use.getNext().getOpcode());
    return classes.containsKey(field.getDeclaringClass().getName())
        && classes.values().stream()
            .flatMap(type -> type.methods.stream())
            .map(method -> uses(method, field.getName()).toList())
            .allMatch(uses -> uses.isEmpty() || uses.stream().anyMatch(guard));
  }

  private static Stream<FieldInsnNode> uses(MethodNode method, String field) {
    return Arrays.stream(method.instructions.toArray())
        .filter(FieldInsnNode.class::isInstance)
        .map(FieldInsnNode.class::cast)
        .filter(use -> use.name.equals(field));
  }

  private static boolean isWrite(FieldInsnNode use) {
    return use.getOpcode() == Opcodes.PUTFIELD || use.getOpcode() == Opcodes.PUTSTATIC;
  }

  /** Equal for two classes with the same code, whatever numbers javac has given them. */
  static List<Object> fingerprint(ClassNode type) {
    List<Object> parts = new ArrayList<>();
    type.fields.forEach(field -> parts.add(field.name));
    type.methods.stream()
        .filter(method -> !method.name.startsWith("lambda$"))
        .forEach(method -> parts.add(List.of(method.name, fingerprint(type, method))));
    return parts;
  }

  /** The same for a lambda or a method reference. */
  static List<Object> fingerprint(ClassNode type, InvokeDynamicInsnNode site) {
    List<Object> parts = new ArrayList<>();
    for (Object argument : site.bsmArgs) {
      if (argument instanceof Handle body && body.getName().startsWith("lambda$")) {
        type.methods.stream()
            .filter(method -> method.name.equals(body.getName()))
            .forEach(method -> parts.add(fingerprint(type, method)));
      } else {
        parts.add(argument instanceof Handle call ? call.getName() : withoutNumbers(argument));
      }
    }
    return parts;
  }

  private static List<Object> fingerprint(ClassNode type, MethodNode method) {
    return Arrays.stream(method.instructions.toArray())
        .<Object>map(code -> List.of(code.getOpcode(), operand(type, code)))
        .toList();
  }

  private static Object operand(ClassNode type, AbstractInsnNode code) {
    if (code instanceof LdcInsnNode constant) {
      return withoutNumbers(constant.cst);
    } else if (code instanceof IntInsnNode number) {
      return number.operand;
    } else if (code instanceof IincInsnNode step) {
      return step.incr;
    } else if (code instanceof MethodInsnNode call) {
      return call.name;
    } else if (code instanceof InvokeDynamicInsnNode site) {
      return fingerprint(type, site);
    }
    return code instanceof FieldInsnNode field ? field.name : "";
  }

  private static String withoutNumbers(Object constant) {
    return constant.toString().replaceAll("\\$\\d+", "\\$");
  }
}
