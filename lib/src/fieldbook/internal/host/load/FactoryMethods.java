package fieldbook.internal.host.load;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Adds to a sketch's class the means to make its parts one at a time, for objects that are carried
 * into this load from another: a method for each field's initialiser, and one for each lambda.
 */
public final class FactoryMethods {
  /** Then come the field's name, a dash, and a digest of the code. No Java name has a dash. */
  public static final String INITIALISER = "initialise-";

  /** Stands for the digest of an initialiser that is just {@code null}. */
  public static final String NULL = "null";

  /** Then comes a name for the place that makes the lambda. */
  public static final String LAMBDA = "make-";

  private FactoryMethods() {}

  static void addTo(ClassNode type, boolean isSketch) {
    // Reflection cannot set a record's final fields, nor an initialiser's method any class's.
    type.fields.stream()
        .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
        .forEach(field -> field.access &= ~Opcodes.ACC_FINAL);
    List<MethodNode> methods = List.copyOf(type.methods);
    methods.forEach(method -> addLambdas(type, method));
    Set<String> done = new HashSet<>();
    methods.stream()
        .filter(method -> method.name.equals("<init>") && !isSketch)
        .forEach(constructor -> addInitialisers(type, constructor, done));
  }

  /** The places where a method makes a lambda or a method reference. */
  public static List<InvokeDynamicInsnNode> lambdasIn(MethodNode method) {
    return Arrays.stream(method.instructions.toArray())
        .flatMap(
            code -> code instanceof InvokeDynamicInsnNode site ? Stream.of(site) : Stream.empty())
        .filter(site -> site.bsm.getOwner().endsWith("LambdaMetafactory"))
        .toList();
  }

  /** The name of the method that is added for the nth of those. */
  public static String lambdaName(MethodNode method, int n) {
    return LAMBDA + Integer.toHexString((method.name + method.desc).hashCode()) + "-" + n;
  }

  private static void addLambdas(ClassNode type, MethodNode method) {
    List<InvokeDynamicInsnNode> sites = lambdasIn(method);
    for (int n = 0; n < sites.size(); n++) {
      InvokeDynamicInsnNode site = sites.get(n);
      String name = lambdaName(method, n);
      MethodNode factory =
          new MethodNode(
              Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
              name,
              site.desc,
              null,
              null);
      for (Type captured : Type.getArgumentTypes(site.desc)) {
        factory.visitVarInsn(captured.getOpcode(Opcodes.ILOAD), factory.maxLocals);
        factory.maxLocals += captured.getSize();
      }
      method.instructions.set(
          site,
          new MethodInsnNode(
              Opcodes.INVOKESTATIC,
              type.name,
              name,
              site.desc,
              (type.access & Opcodes.ACC_INTERFACE) != 0));
      factory.instructions.add(site);
      factory.visitInsn(Opcodes.ARETURN);
      factory.maxStack = factory.maxLocals + 1;
      type.methods.add(factory);
    }
  }

  /**
   * An initialiser is a statement that sets a field, and needs none of the constructor's arguments.
   */
  private static void addInitialisers(ClassNode type, MethodNode constructor, Set<String> done) {
    Frame<BasicValue>[] frames = frames(type, constructor);
    AbstractInsnNode[] code = constructor.instructions.toArray();
    int start = 0;
    for (int i = 0; i < code.length; i++) {
      if (frames[i] != null && frames[i].getStackSize() == 0) {
        start = i;
      }
      if (code[i] instanceof FieldInsnNode put
          && put.getOpcode() == Opcodes.PUTFIELD
          && put.owner.equals(type.name)
          && frames[i] != null
          && frames[i].getStackSize() == 2
          && !put.name.contains("$")
          && done.add(put.name)) {
        copy(type, Arrays.asList(code).subList(start, i + 1), put.name, constructor.maxStack)
            .ifPresent(type.methods::add);
      }
    }
  }

  static Frame<BasicValue>[] frames(ClassNode type, MethodNode method) {
    try {
      return new Analyzer<>(new BasicInterpreter()).analyze(type.name, method);
    } catch (AnalyzerException e) {
      throw new LinkageError(type.name + "." + method.name, e);
    }
  }

  private static Optional<MethodNode> copy(
      ClassNode type, List<AbstractInsnNode> statement, String field, int stack) {
    Map<LabelNode, LabelNode> labels = new HashMap<>();
    statement.stream()
        .filter(LabelNode.class::isInstance)
        .forEach(label -> labels.put((LabelNode) label, new LabelNode()));
    InsnList copies = new InsnList();
    List<Object> meaning = new ArrayList<>();
    for (AbstractInsnNode code : statement) {
      boolean usesArgument =
          code instanceof IincInsnNode || (code instanceof VarInsnNode local && local.var != 0);
      boolean leaves = code instanceof JumpInsnNode jump && !labels.containsKey(jump.label);
      if (usesArgument
          || leaves
          || code.getOpcode() == Opcodes.TABLESWITCH
          || code.getOpcode() == Opcodes.LOOKUPSWITCH) {
        return Optional.empty();
      }
      if (code instanceof FrameNode frame) {
        Object[] values =
            frame.stack.stream()
                .map(value -> value instanceof LabelNode label ? labels.get(label) : value)
                .toArray();
        copies.add(
            new FrameNode(Opcodes.F_NEW, 1, new Object[] {type.name}, values.length, values));
      } else if (!(code instanceof LineNumberNode line) || labels.containsKey(line.start)) {
        copies.add(code.clone(labels));
      }
      if (code.getOpcode() >= 0) {
        meaning.add(code.getOpcode() + ":" + operand(code));
      }
    }
    meaning.remove(meaning.size() - 1); // That names the field, which may be renamed.
    boolean isNull = meaning.equals(List.of(Opcodes.ALOAD + ":", Opcodes.ACONST_NULL + ":"));
    String name =
        INITIALISER + field + "-" + (isNull ? NULL : Integer.toHexString(meaning.hashCode()));
    MethodNode method =
        new MethodNode(Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC, name, "()V", null, null);
    method.instructions.add(copies);
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(stack, 1);
    return Optional.of(method);
  }

  private static Object operand(AbstractInsnNode code) {
    if (code instanceof LdcInsnNode constant) {
      return constant.cst;
    } else if (code instanceof IntInsnNode number) {
      return number.operand;
    } else if (code instanceof MethodInsnNode call) {
      return call.name.startsWith(LAMBDA) ? "" : call.owner + call.name;
    }
    return code instanceof FieldInsnNode field ? field.name : "";
  }
}
