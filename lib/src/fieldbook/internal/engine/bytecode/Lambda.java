package fieldbook.internal.engine.bytecode;

import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A place in a class's code that makes a lambda or a method reference. */
public record Lambda(ClassNode owner, InvokeDynamicInsnNode site) implements Opcodes {
  public static boolean isMadeBy(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
  }

  /** The method that it runs. */
  public Handle target() {
    return (Handle) site.bsmArgs[1];
  }

  /** The interface that it implements. */
  String face() {
    return Type.getReturnType(site.desc).getInternalName();
  }

  /** How many of {@link #asMethod}'s arguments it has captured. The rest come with each call. */
  int captured() {
    return Type.getArgumentCount(site.desc);
  }

  /** A static method that does what it does, by an ordinary call. */
  public MethodNode asMethod(String name) {
    Handle target = target();
    boolean constructs = target.getTag() == H_NEWINVOKESPECIAL;
    String descriptor = target.getDesc();
    if (constructs) {
      descriptor = descriptor.replace(")V", ")L" + target.getOwner() + ";");
    } else if (target.getTag() != H_INVOKESTATIC) {
      // A captured object must be declared with just the type that it was captured as.
      Type receiver =
          captured() > 0
              ? Type.getArgumentTypes(site.desc)[0]
              : Type.getObjectType(target.getOwner());
      descriptor = "(" + receiver + descriptor.substring(1);
    }
    MethodNode method =
        new MethodNode(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, name, descriptor, null, null);
    if (constructs) {
      method.visitTypeInsn(NEW, target.getOwner());
      method.visitInsn(DUP);
    }
    for (Type argument : Type.getArgumentTypes(descriptor)) {
      method.visitVarInsn(argument.getOpcode(ILOAD), method.maxLocals);
      method.maxLocals += argument.getSize();
    }
    method.visitMethodInsn(
        opcode(), target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    method.visitInsn(Type.getReturnType(descriptor).getOpcode(IRETURN));
    method.maxStack = method.maxLocals + 2;
    return method;
  }

  private int opcode() {
    return switch (target().getTag()) {
      case H_INVOKESTATIC -> INVOKESTATIC;
      case H_INVOKEVIRTUAL -> INVOKEVIRTUAL;
      case H_INVOKEINTERFACE -> INVOKEINTERFACE;
      default -> INVOKESPECIAL;
    };
  }
}
