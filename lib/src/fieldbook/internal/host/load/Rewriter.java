package fieldbook.internal.host.load;

import fieldbook.internal.host.compile.Build;
import fieldbook.internal.host.compile.CodeFacts;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import processing.core.PApplet;

/**
 * Changes a sketch's classes as they load, so that its source can stay plain Processing. The sketch
 * extends {@link HostedApplet} in place of PApplet; each loop and recursion asks the {@link
 * Watchdog} whether it may go on; {@link ErrorCollector} hears of what is thrown; and a few calls
 * go to {@link SketchCalls} and {@link OutputCalls}.
 */
final class Rewriter extends ClassVisitor {
  private static final String APPLET = Type.getInternalName(PApplet.class);
  private static final String HOSTED = Type.getInternalName(HostedApplet.class);
  private static final String CALLS = Type.getInternalName(SketchCalls.class);
  private static final Set<String> REDIRECTED =
      Set.of(
          "java/lang/System.exit(I)V",
          "java/lang/Runtime.exit(I)V",
          "java/lang/Runtime.halt(I)V",
          "java/lang/Math.random()D",
          "processing/core/PSurface.setResizable(Z)V",
          "processing/core/PVector.random2D()Lprocessing/core/PVector;",
          "processing/core/PVector.random3D()Lprocessing/core/PVector;");

  private final Build build;
  private final CodeFacts code;
  private final boolean adopt;
  private String className = "";
  private @Nullable String file;

  private Rewriter(ClassWriter writer, Build build, CodeFacts code, boolean adopt) {
    super(Opcodes.ASM9, writer);
    this.build = build;
    this.code = code;
    this.adopt = adopt;
  }

  static byte[] rewrite(Build build, CodeFacts code, String name, byte[] original) {
    ClassNode type = new ClassNode();
    new ClassReader(original).accept(type, ClassReader.EXPAND_FRAMES);
    FactoryMethods.addTo(type, build.root(name) != null);
    ClassWriter writer = new ClassWriter(0);
    type.accept(new Rewriter(writer, build, code, name.equals(build.root(build.mainClass()))));
    return writer.toByteArray();
  }

  @Override
  public void visitSource(String source, String debug) {
    file = source;
    super.visitSource(source, debug);
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    className = name;
    super.visit(version, access, name, signature, adopt ? HOSTED : parent, interfaces);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String type, String signature, String[] exceptions) {
    // Others call a sketch by its public methods and its lambdas. A result has someone to await it.
    boolean entrance =
        ((access & Opcodes.ACC_PUBLIC) != 0 || name.startsWith("lambda$"))
            && type.endsWith(")V")
            && !name.startsWith("<");
    MethodVisitor calls =
        new Redirecting(
            new OutputCalls.Redirecting(
                super.visitMethod(access, name, type, signature, exceptions)),
            adopt,
            name.equals("<init>"));
    MethodVisitor marked =
        new MarkingRandom(calls, className + name, line -> build.problem(file, line, "").source());
    return new Guarding(marked, code.mayRecurse(name, type), entrance);
  }

  /** The stand-in for a call takes the call's object, if it has one, as its first argument. */
  private static String standIn(String owner, String type, boolean isStatic) {
    return isStatic ? type : "(L" + owner + ";" + type.substring(1);
  }

  private static final class Redirecting extends MethodVisitor {
    /** A constructor's first call of PApplet's is to its superclass; any other makes a new one. */
    private boolean superCallAhead;

    private final boolean adopted;

    Redirecting(MethodVisitor next, boolean adopted, boolean constructor) {
      super(Opcodes.ASM9, next);
      this.adopted = adopted;
      superCallAhead = adopted && constructor;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String method, String type, boolean onInterface) {
      if (REDIRECTED.contains(owner + "." + method + type)) {
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC,
            CALLS,
            method,
            standIn(owner, type, opcode == Opcodes.INVOKESTATIC),
            false);
        return;
      }
      if (owner.equals("java/util/Random") && method.equals("<init>") && type.equals("()V")) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, CALLS, "seed", "()J", false);
        super.visitMethodInsn(opcode, owner, method, "(J)V", false);
        return;
      }
      if (method.equals("runSketch") || (method.equals("main") && owner.equals(APPLET))) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, CALLS, "beforeWindow", "()V", false);
      }
      boolean superCall = superCallAhead && owner.equals(APPLET) && method.equals("<init>");
      superCallAhead &= !superCall;
      // super.exit() and the like must not skip the host's versions.
      boolean inherited =
          opcode == Opcodes.INVOKESPECIAL
              && owner.equals(APPLET)
              && !method.equals("<init>")
              && adopted;
      super.visitMethodInsn(
          opcode, superCall || inherited ? HOSTED : owner, method, type, onInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String type, Handle bootstrap, Object... arguments) {
      super.visitInvokeDynamicInsn(
          name, type, bootstrap, Arrays.stream(arguments).map(Redirecting::redirect).toArray());
    }

    private static Object redirect(Object argument) {
      return argument instanceof Handle call
              && REDIRECTED.contains(call.getOwner() + "." + call.getName() + call.getDesc())
          ? new Handle(
              Opcodes.H_INVOKESTATIC,
              CALLS,
              call.getName(),
              standIn(call.getOwner(), call.getDesc(), call.getTag() == Opcodes.H_INVOKESTATIC),
              false)
          : argument;
    }
  }

  /** Names each call that takes a random number, for the {@link RandomTape}. */
  private static final class MarkingRandom extends MethodVisitor {
    private final String method;
    private final IntFunction<String> lines;
    private int line;
    private int inLine;
    private int inMethod;

    MarkingRandom(MethodVisitor next, String method, IntFunction<String> lines) {
      super(Opcodes.ASM9, next);
      this.method = method;
      this.lines = lines;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      inLine = number == line ? inLine : 0;
      line = number;
      super.visitLineNumber(number, start);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean onInterface) {
      if (name.matches("random.*|choice")
          || (owner.equals("java/util/Random") && name.equals("<init>"))) {
        super.visitLdcInsn(RandomTape.name(lines.apply(line), inLine++, method, inMethod++));
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC,
            Type.getInternalName(RandomTape.class),
            "at",
            "(Ljava/lang/String;)V",
            false);
      }
      super.visitMethodInsn(opcode, owner, name, type, onInterface);
    }
  }

  private static final class Guarding extends MethodVisitor {
    private final Set<Label> behind = new HashSet<>();
    private final Label start = new Label();
    private final boolean entrance;
    private boolean entryCheckDue;

    Guarding(MethodVisitor next, boolean recursive, boolean entrance) {
      super(Opcodes.ASM9, next);
      this.entrance = entrance;
      entryCheckDue = recursive;
    }

    private void call(Class<?> owner, String method, String type) {
      super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(owner), method, type, false);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      super.visitLabel(start);
      if (entryCheckDue) {
        call(Watchdog.class, "checkRecursion", "()V");
      }
    }

    /** The check on entry is blamed on the method's first line. */
    @Override
    public void visitLineNumber(int line, Label label) {
      if (entryCheckDue) {
        entryCheckDue = false;
        super.visitLineNumber(line, start);
      }
      super.visitLineNumber(line, label);
    }

    @Override
    public void visitLabel(Label label) {
      behind.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (behind.contains(target)) {
        call(Watchdog.class, "check", "()V");
      }
      super.visitJumpInsn(opcode, target);
    }

    /** Adds a last handler round the whole method, which reports and throws again. */
    @Override
    public void visitMaxs(int stack, int locals) {
      if (entrance) {
        Label handler = new Label();
        super.visitTryCatchBlock(start, handler, handler, null);
        super.visitLabel(handler);
        super.visitFrame(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
        super.visitInsn(Opcodes.DUP);
        call(ErrorCollector.class, "leaving", "(Ljava/lang/Throwable;)V");
        super.visitInsn(Opcodes.ATHROW);
      }
      super.visitMaxs(stack + 2, locals);
    }
  }
}
