package fieldbook.internal.teaching.confine;

import fieldbook.internal.engine.bytecode.SketchBytecode;
import fieldbook.internal.host.compile.Build;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Holds every instruction of a hand-in to the {@link AdmissionRules}, before any of it is loaded.
 *
 * <p>A refused call in the student's own source refuses the hand-in. A jar holds much that a sketch
 * never uses, so a refused call there is replaced by one that stops the sketch if it is reached.
 */
public final class Admission {
  /** Says what a hand-in may not do, and where. */
  public static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String place, String what) {
      super(place + ": " + FileGuard.notAllowed(what));
    }
  }

  /** The only code that javac has the JVM link for it: lambdas, joined strings and records. */
  private static final Set<String> LINKERS =
      Set.of(
          "java/lang/invoke/LambdaMetafactory",
          "java/lang/invoke/StringConcatFactory",
          "java/lang/runtime/ObjectMethods");

  private static final String APPLET = "processing/core/PApplet";

  /** The hand-in's own classes and those of its jars, as they may be loaded. */
  public final Map<String, byte[]> classes = new TreeMap<>();

  public final Map<String, byte[]> libraries = new TreeMap<>();

  private final Build build;
  private final AdmissionRules rules;

  /**
   * @param jars the classes in its code folder
   * @param trusted says whether it may use a member of a library that the teacher has installed
   */
  public Admission(Build build, Map<String, byte[]> jars, Predicate<String> trusted) {
    this.build = build;
    Map<String, byte[]> all = new TreeMap<>(jars);
    all.putAll(build.classes());
    Map<String, ClassNode> nodes = new HashMap<>();
    for (byte[] bytes : all.values()) {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, 0);
      nodes.put(type.name, type);
    }
    rules = new AdmissionRules(new SketchBytecode(all.values()), nodes, trusted);
    for (String name : all.keySet()) {
      ClassNode type = Objects.requireNonNull(nodes.get(name.replace('.', '/')));
      checkClass(type);
      List.copyOf(type.methods).forEach(method -> checkMethod(type, method));
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(writer);
      (isOwn(type) ? classes : libraries).put(name, writer.toByteArray());
    }
  }

  private boolean isOwn(ClassNode type) {
    return build.classes().containsKey(type.name.replace('/', '.'));
  }

  private void checkClass(ClassNode type) {
    int line = firstLine(type);
    if (type.name.contains("/") && JarStripper.isProvided(type.name)) {
      throw refusal(type, line, "a class that replaces " + type.name.replace('/', '.'));
    }
    rules
        .faultOf(type)
        .ifPresent(
            fault -> {
              if (isOwn(type)) {
                throw refusal(type, line, fault);
              }
              GuardInserter.disable(type, fault);
            });
  }

  private static int firstLine(ClassNode type) {
    return type.methods.stream()
        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
        .filter(LineNumberNode.class::isInstance)
        .mapToInt(line -> ((LineNumberNode) line).line)
        .min()
        .orElse(0);
  }

  private Refusal refusal(ClassNode type, int line, String what) {
    return new Refusal(build.problem(type.sourceFile, line, "").place(), what);
  }

  private void checkMethod(ClassNode type, MethodNode method) {
    int line = 0;
    for (AbstractInsnNode code : method.instructions.toArray()) {
      if (code instanceof LineNumberNode number) {
        line = number.line;
      } else if (code instanceof MethodInsnNode call) {
        AdmissionRules.Ruling ruling = rule(type, method, call.owner, call.name, call.desc);
        if (ruling.answer() == AdmissionRules.Answer.GUARDED) {
          GuardInserter.guard(method, call, ruling.files());
        } else {
          obey(ruling, describe(call.owner, call.name), type, method, code, line);
        }
      } else if (code instanceof FieldInsnNode field
          && !rules.mayUseField(field.getOpcode(), field.owner, field.name, field.desc)) {
        String what = "the field " + field.owner.replace('/', '.') + "." + field.name;
        obey(AdmissionRules.Ruling.REFUSED, what, type, method, code, line);
      } else if (code instanceof InvokeDynamicInsnNode site) {
        checkLink(type, method, site, line);
      } else if (code instanceof LdcInsnNode constant
          && (constant.cst instanceof Handle || constant.cst instanceof ConstantDynamic)) {
        obey(AdmissionRules.Ruling.REFUSED, "a method handle", type, method, code, line);
      }
    }
  }

  /**
   * Only the host's own PApplet holds its files to the scratch folder, so there may be no other.
   */
  private AdmissionRules.Ruling rule(
      ClassNode type, MethodNode caller, String owner, String name, String descriptor) {
    if (owner.equals(APPLET) && name.equals("<init>")) {
      boolean adopted =
          type.name.replace('/', '.').equals(build.root(build.mainClass()))
              && caller.name.equals("<init>")
              && !GuardInserter.makes(caller, APPLET);
      return adopted
          ? AdmissionRules.Ruling.ADMITTED
          : new AdmissionRules.Ruling(AdmissionRules.Answer.REFUSED_IF_RUN, "");
    }
    return rules.call(owner, name, descriptor);
  }

  private void checkLink(ClassNode type, MethodNode method, InvokeDynamicInsnNode site, int line) {
    boolean computed = Stream.of(site.bsmArgs).anyMatch(ConstantDynamic.class::isInstance);
    if (computed || !LINKERS.contains(site.bsm.getOwner())) {
      String what = describe(site.bsm.getOwner(), site.bsm.getName());
      obey(AdmissionRules.Ruling.REFUSED, what, type, method, site, line);
    }
    for (int i = 0; i < site.bsmArgs.length; i++) {
      if (site.bsmArgs[i] instanceof Handle target) {
        AdmissionRules.Ruling ruling = rule(target);
        if (ruling.answer() == AdmissionRules.Answer.GUARDED) {
          site.bsmArgs[i] = GuardInserter.guardedBridge(type, site, target, ruling.files(), line);
        } else {
          obey(ruling, describe(target.getOwner(), target.getName()), type, method, site, line);
        }
      }
    }
  }

  private AdmissionRules.Ruling rule(Handle target) {
    String owner = target.getOwner();
    if (target.getTag() <= Opcodes.H_PUTSTATIC) {
      // A record's equals() and the like are given handles that read its fields.
      boolean reads =
          target.getTag() == Opcodes.H_GETFIELD
              && rules.mayUseField(Opcodes.GETFIELD, owner, target.getName(), target.getDesc());
      return reads ? AdmissionRules.Ruling.ADMITTED : AdmissionRules.Ruling.REFUSED;
    }
    return owner.equals(APPLET) && target.getName().equals("<init>")
        ? AdmissionRules.Ruling.REFUSED
        : rules.call(owner, target.getName(), target.getDesc());
  }

  private void obey(
      AdmissionRules.Ruling ruling,
      String what,
      ClassNode type,
      MethodNode method,
      AbstractInsnNode code,
      int line) {
    if (ruling.answer() == AdmissionRules.Answer.REFUSED && isOwn(type)) {
      throw refusal(type, line, what);
    } else if (ruling.answer() != AdmissionRules.Answer.ADMITTED) {
      method.instructions.insertBefore(code, GuardInserter.stop(what));
    }
  }

  private String describe(String owner, String name) {
    String type = owner.replace('/', '.');
    if (name.equals("<init>")) {
      return "new " + type + "()";
    }
    return (build.root(type) != null ? "" : type + ".") + name + "()";
  }
}
