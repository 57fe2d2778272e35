package fieldbook.host;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import processing.core.PApplet;

/**
 * Makes two changes to a sketch's classes as they load, so that its source can stay plain
 * Processing. The sketch extends {@link Guest} in place of PApplet; and each loop asks the {@link
 * Watchdog} whether it may go round again.
 */
final class Rewriter extends ClassVisitor {
  private static final String APPLET = Type.getInternalName(PApplet.class);
  private static final String GUEST = Type.getInternalName(Guest.class);

  private final boolean adopt;

  private Rewriter(ClassWriter writer, boolean adopt) {
    super(Opcodes.ASM9, writer);
    this.adopt = adopt;
  }

  static byte[] rewrite(Build build, String name, byte[] original) {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(original)
        .accept(new Rewriter(writer, name.equals(root(build, mainClass(build)))), 0);
    return writer.toByteArray();
  }

  /** The class to run: the one named after the file, or else the first that is a PApplet. */
  static String mainClass(Build build) {
    return build.classes().keySet().stream()
        .filter(name -> !name.contains("$") && root(build, name) != null)
        .filter(
            name ->
                (new ClassReader(build.classes().get(name)).getAccess() & Opcodes.ACC_ABSTRACT)
                    == 0)
        .min(Comparator.comparing(name -> !("." + name).endsWith("." + build.sketch().name())))
        .orElseThrow(
            () ->
                new Mistake(
                    build
                        .sources()
                        .get(0)
                        .problem(0, "there is no class here that extends PApplet")));
  }

  /** Among a class and its ancestors in the sketch, the one that extends PApplet, if any. */
  private static @Nullable String root(Build build, String name) {
    byte[] bytes = build.classes().get(name);
    if (bytes == null) {
      return null;
    }
    String parent = new ClassReader(bytes).getSuperName();
    return parent.equals(APPLET) ? name : root(build, parent.replace('/', '.'));
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    super.visit(version, access, name, signature, adopt ? GUEST : parent, interfaces);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    return new MethodVisitor(
        api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
      private final Set<Label> behind = new HashSet<>();

      /**
       * A constructor's first call of PApplet's is to its superclass; any other makes a new one.
       */
      private boolean superCallAhead = adopt && name.equals("<init>");

      @Override
      public void visitMethodInsn(
          int opcode, String owner, String method, String type, boolean onInterface) {
        boolean superCall = superCallAhead && owner.equals(APPLET) && method.equals("<init>");
        superCallAhead &= !superCall;
        super.visitMethodInsn(opcode, superCall ? GUEST : owner, method, type, onInterface);
      }

      @Override
      public void visitLabel(Label label) {
        behind.add(label);
        super.visitLabel(label);
      }

      @Override
      public void visitJumpInsn(int opcode, Label target) {
        if (behind.contains(target)) {
          super.visitMethodInsn(
              Opcodes.INVOKESTATIC, Type.getInternalName(Watchdog.class), "check", "()V", false);
        }
        super.visitJumpInsn(opcode, target);
      }
    };
  }
}
