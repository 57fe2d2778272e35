package fieldbook.internal.teaching.confine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts calls of the {@link FileGuard} into a hand-in's bytecode. None of them adds a branch. */
final class GuardInserter {
  private static final String GUARD = Type.getInternalName(FileGuard.class);
  private static final String STRING = "Ljava/lang/String;";
  private static final String FILE = "Ljava/io/File;";
  private static final String PATH = "Ljava/nio/file/Path;";

  private GuardInserter() {}

  /** Code that stops the sketch. */
  static InsnList stop(String what) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(what));
    code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, GUARD, "refuse", "(" + STRING + ")V"));
    return code;
  }

  /** Has a class stop the sketch as it is first used, before any object of it can exist. */
  static void disable(ClassNode type, String what) {
    type.methods.removeIf(method -> method.name.equals("<clinit>"));
    MethodNode initialiser = new MethodNode(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
    initialiser.instructions.add(stop(what));
    initialiser.visitInsn(Opcodes.RETURN);
    type.methods.add(initialiser);
  }

  static boolean makes(MethodNode method, String type) {
    return Arrays.stream(method.instructions.toArray())
        .anyMatch(
            code -> code.getOpcode() == Opcodes.NEW && ((TypeInsnNode) code).desc.equals(type));
  }

  /**
   * Passes each of a call's files through the guard. The arguments go into spare local variables,
   * and come back one at a time.
   */
  static void guard(MethodNode method, MethodInsnNode call, String files) {
    List<Type> values = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    if (call.getOpcode() == Opcodes.INVOKEVIRTUAL && call.owner.equals("java/io/File")) {
      values.add(0, Type.getType(FILE));
    }
    InsnList code = new InsnList();
    int local = method.maxLocals + values.stream().mapToInt(Type::getSize).sum();
    for (int i = values.size() - 1; i >= 0; i--) {
      local -= values.get(i).getSize();
      code.add(new VarInsnNode(values.get(i).getOpcode(Opcodes.ISTORE), local));
    }
    int strings = 0;
    for (int i = 0; i < values.size(); i++) {
      String type = values.get(i).getDescriptor();
      code.add(new VarInsnNode(values.get(i).getOpcode(Opcodes.ILOAD), local));
      local += values.get(i).getSize();
      String check = type.equals(FILE) || type.equals(PATH) ? "file" : "";
      if (type.equals(STRING)) {
        check = checkOfString(files, i, strings++, call.desc);
      }
      if (!check.isEmpty()) {
        code.add(new LdcInsnNode(nameOf(call)));
        code.add(
            new MethodInsnNode(
                Opcodes.INVOKESTATIC, GUARD, check, "(" + type + STRING + ")" + type));
      }
    }
    if (code.size() > 2 * values.size()) {
      method.instructions.insertBefore(call, code);
    }
  }

  /** The guard's method for a call's nth String, which is at some index; empty for none. */
  private static String checkOfString(String files, int index, int nth, String descriptor) {
    // Beside a File, a String is a character set or an option.
    boolean first = nth == 0 && !descriptor.substring(0, descriptor.indexOf(')')).contains(FILE);
    return switch (files) {
      case "name" -> index == 0 ? "file" : "";
      case "save" -> first ? "file" : "";
      case "data" -> first ? "data" : "";
      case "shaders" -> "shader";
      case "renderer" -> nth == 0 ? "renderer" : "file";
      default -> "";
    };
  }

  private static String nameOf(MethodInsnNode call) {
    String type = call.owner.replaceFirst(".*/", "");
    if (call.name.equals("<init>")) {
      return "new " + type + "()";
    }
    return (call.owner.startsWith("java/") ? type + "." : "") + call.name + "()";
  }

  /**
   * Adds a method that makes a guarded call, to stand in a method reference such as File::delete.
   */
  static Handle guardedBridge(
      ClassNode type, InvokeDynamicInsnNode site, Handle target, String files, int line) {
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    Type owner = Type.getObjectType(target.getOwner());
    boolean makes = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
    if (!makes && !isStatic) {
      // A captured object must be taken as the very type that it is captured as.
      Type[] captured = Type.getArgumentTypes(site.desc);
      parameters.add(0, captured.length > 0 ? captured[0] : owner);
    }
    Type result = makes ? owner : Type.getReturnType(target.getDesc());
    MethodNode bridge =
        new MethodNode(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
            "guarded-" + type.methods.size(),
            Type.getMethodDescriptor(result, parameters.toArray(Type[]::new)),
            null,
            null);
    Label start = new Label();
    bridge.visitLabel(start);
    bridge.visitLineNumber(line, start);
    if (makes) {
      bridge.visitTypeInsn(Opcodes.NEW, target.getOwner());
      bridge.visitInsn(Opcodes.DUP);
    }
    for (Type parameter : parameters) {
      bridge.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), bridge.maxLocals);
      bridge.maxLocals += parameter.getSize();
    }
    int virtual = target.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    MethodInsnNode call =
        new MethodInsnNode(
            makes ? Opcodes.INVOKESPECIAL : isStatic ? Opcodes.INVOKESTATIC : virtual,
            target.getOwner(),
            target.getName(),
            target.getDesc(),
            target.isInterface());
    bridge.instructions.add(call);
    guard(bridge, call, files);
    bridge.visitInsn(result.getOpcode(Opcodes.IRETURN));
    type.methods.add(bridge);
    boolean inInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
    return new Handle(Opcodes.H_INVOKESTATIC, type.name, bridge.name, bridge.desc, inInterface);
  }
}
