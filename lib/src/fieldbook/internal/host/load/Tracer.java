package fieldbook.internal.host.load;

import fieldbook.internal.engine.base.Failure;
import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.Source;
import fieldbook.internal.output.gl.Problem;
import java.lang.invoke.MethodType;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** Has each statement of a class tell the {@link LineCounter} that it is about to run. */
final class Tracer {
  private static final String COUNTER = Type.getInternalName(LineCounter.class);

  private Tracer() {}

  /** Changes a class; with a {@code callRemover}, for a replay. */
  static byte[] trace(Build build, byte[] original, @Nullable CallRemover callRemover) {
    ClassNode type = new ClassNode();
    new ClassReader(original).accept(type, ClassReader.SKIP_FRAMES);
    for (MethodNode method : type.methods) {
      if (method.instructions.size() > 0 && !method.name.equals("<clinit>")) {
        trace(build, type, method);
      }
    }
    if (callRemover != null) {
      callRemover.mute(type);
    }
    type.methods.forEach(Tracer::followPixels);
    ClassWriter writer = new Hierarchy(build);
    type.accept(writer);
    try {
      return writer.toByteArray();
    } catch (MethodTooLargeException e) {
      throw new Failure(
          e.getMethodName() + "() is too long to follow line by line; split it in two", e);
    }
  }

  private static void followPixels(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call
          && (call.name.equals("loadPixels") || call.name.equals("updatePixels"))) {
        method.instructions.insert(
            call, new MethodInsnNode(Opcodes.INVOKESTATIC, COUNTER, "pixelsAgree", "()V"));
      }
    }
  }

  private static void trace(Build build, ClassNode type, MethodNode method) {
    Frame<BasicValue>[] frames = FactoryMethods.frames(type, method);
    AbstractInsnNode[] code = method.instructions.toArray();
    Map<AbstractInsnNode, InsnList> checks = new LinkedHashMap<>();
    int line = 0;
    int lineStart = 0;
    for (int i = 0; i < code.length; i++) {
      if (code[i] instanceof LineNumberNode number) {
        line = number.line;
        lineStart = i;
      }
      // A loop within one line comes to that line again with each turn, as a longer one does.
      int target =
          code[i] instanceof JumpInsnNode jump ? method.instructions.indexOf(jump.label) : -1;
      boolean reached = code[i] instanceof LineNumberNode || (lineStart < target && target < i);
      // With values on the stack, this is a later line of a statement that has begun.
      if (reached && frames[i] != null && frames[i].getStackSize() == 0) {
        int at = i;
        List<LocalVariableNode> locals =
            method.localVariables.stream()
                .filter(local -> !local.name.equals("this") && !local.name.contains("$"))
                .filter(
                    local ->
                        method.instructions.indexOf(local.start) <= at
                            && at < method.instructions.indexOf(local.end))
                .filter(
                    local ->
                        !frames[at].getLocal(local.index).equals(BasicValue.UNINITIALIZED_VALUE))
                .sorted(Comparator.comparingInt(local -> local.index))
                .toList();
        Problem place = build.problem(type.sourceFile, line, "");
        int source = build.sources().stream().map(Source::name).toList().indexOf(place.file());
        checks.put(
            i == lineStart ? code[i] : code[i - 1],
            check(LineCounter.place(source, place.line()), locals));
      }
    }
    checks.forEach(method.instructions::insert);
  }

  /** if (reaches(place)) throw stop(names, values); */
  private static InsnList check(int place, List<LocalVariableNode> locals) {
    MethodNode code = new MethodNode();
    Label on = new Label();
    code.visitLdcInsn(place);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, COUNTER, "reaches", "(I)Z", false);
    code.visitJumpInsn(Opcodes.IFEQ, on);
    code.visitLdcInsn(locals.stream().map(local -> local.name + " ").collect(Collectors.joining()));
    code.visitLdcInsn(locals.size());
    code.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
    for (int i = 0; i < locals.size(); i++) {
      Type type = Type.getType(locals.get(i).desc);
      code.visitInsn(Opcodes.DUP);
      code.visitIntInsn(Opcodes.SIPUSH, i);
      code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), locals.get(i).index);
      if (type.getSort() < Type.ARRAY) {
        String box =
            Type.getInternalName(
                MethodType.fromMethodDescriptorString("()" + type, null).wrap().returnType());
        code.visitMethodInsn(
            Opcodes.INVOKESTATIC, box, "valueOf", "(" + type + ")L" + box + ";", false);
      }
      code.visitInsn(Opcodes.AASTORE);
    }
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        COUNTER,
        "stop",
        "(Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/Error;",
        false);
    code.visitInsn(Opcodes.ATHROW);
    code.visitLabel(on);
    return code.instructions;
  }

  /** Works out the stack's types with the sketch's classes, which cannot be loaded yet. */
  private static final class Hierarchy extends ClassWriter {
    private final Build build;

    Hierarchy(Build build) {
      super(COMPUTE_FRAMES);
      this.build = build;
    }

    private Stream<String> lineage(String name) {
      return Stream.iterate(name, type -> !type.isEmpty(), this::parent);
    }

    private String parent(String name) {
      byte[] own = build.classes().get(name.replace('/', '.'));
      try {
        Class<?> parent =
            own != null
                ? null
                : Class.forName(name.replace('/', '.'), false, Tracer.class.getClassLoader())
                    .getSuperclass();
        return own != null
            ? new ClassReader(own).getSuperName()
            : parent == null ? "" : Type.getInternalName(parent);
      } catch (ClassNotFoundException e) {
        return "";
      }
    }

    @Override
    protected String getCommonSuperClass(String one, String other) {
      List<String> others = lineage(other).toList();
      return lineage(one).filter(others::contains).findFirst().orElse("java/lang/Object");
    }
  }
}
