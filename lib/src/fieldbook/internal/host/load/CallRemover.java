package fieldbook.internal.host.load;

import fieldbook.internal.engine.bytecode.KnownCall;
import fieldbook.internal.engine.bytecode.KnownCalls;
import fieldbook.internal.engine.bytecode.Lambda;
import fieldbook.internal.engine.bytecode.SideEffectKind;
import fieldbook.internal.engine.bytecode.SketchBytecode;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Takes out of a class every call that is not known to be harmless, so that it can be replayed. */
record CallRemover(SketchBytecode bytecode) implements Opcodes {
  private static final String COUNTER = Type.getInternalName(LineCounter.class);

  void mute(ClassNode type) {
    for (MethodNode method : List.copyOf(type.methods)) {
      for (AbstractInsnNode code : method.instructions.toArray()) {
        if (code instanceof InvokeDynamicInsnNode site && Lambda.isMadeBy(site)) {
          spellOut(new Lambda(type, site), method);
        }
      }
    }
    type.methods.forEach(this::muteCalls);
  }

  /** Turns a method reference such as log::println into a lambda, whose call can be taken out. */
  private void spellOut(Lambda lambda, MethodNode maker) {
    Handle target = lambda.target();
    if (mayRun(target.getOwner(), target.getName(), target.getDesc())) {
      return;
    }
    ClassNode type = lambda.owner();
    MethodNode body = lambda.asMethod("lambda$muted$" + type.methods.size());
    type.methods.add(body);
    boolean inInterface = (type.access & ACC_INTERFACE) != 0;
    lambda.site().bsmArgs[1] =
        new Handle(H_INVOKESTATIC, type.name, body.name, body.desc, inInterface);
    // The compiler checks its object for null, which it is if the call that made it was taken out.
    AbstractInsnNode before = lambda.site().getPrevious();
    if (before != null
        && before.getPrevious() instanceof MethodInsnNode check
        && check.name.equals("requireNonNull")) {
      maker.instructions.remove(check);
    }
  }

  private void muteCalls(MethodNode method) {
    // With no new object waiting for it, a constructor's call is this(...) or super(...).
    int waiting = 0;
    for (AbstractInsnNode code : method.instructions.toArray()) {
      if (code.getOpcode() == NEW) {
        waiting++;
      } else if (code instanceof MethodInsnNode call) {
        boolean constructs = call.name.equals("<init>");
        boolean chains = constructs && waiting == 0;
        waiting -= constructs && !chains ? 1 : 0;
        if (!chains && !mayRun(call.owner, call.name, call.desc)) {
          method.instructions.insertBefore(call, standIn(call));
          method.instructions.remove(call);
        }
      }
    }
  }

  private boolean mayRun(String owner, String name, String descriptor) {
    if (owner.equals(COUNTER)) {
      return true;
    } else if (name.equals("<init>") && bytecode.owns(owner)) {
      return bytecode
          .libraryConstructors(KnownCalls.HARMLESS, owner)
          .allMatch(CallRemover::isHarmless);
    }
    return bytecode
        .libraryCall(KnownCalls.HARMLESS, owner, name, descriptor)
        // The clock and the buttons are the running sketch's, and a replay must leave them be.
        .filter(
            call -> !isHarmless(call) || (call.touch() == SideEffectKind.STEERS && isOurs(owner)))
        .isEmpty();
  }

  private static boolean isOurs(String owner) {
    return owner.startsWith("fieldbook/");
  }

  private static boolean isHarmless(KnownCall call) {
    return call.touch().staysInMemory() || call.touch() == SideEffectKind.LOADS;
  }

  /** Drops a call's arguments, and leaves a zero, an empty text or a null for its result. */
  private static InsnList standIn(MethodInsnNode call) {
    InsnList code = new InsnList();
    Type[] arguments = Type.getArgumentTypes(call.desc);
    for (int i = arguments.length - 1; i >= 0; i--) {
      code.add(new InsnNode(arguments[i].getSize() == 2 ? POP2 : POP));
    }
    boolean constructs = call.name.equals("<init>");
    if (call.getOpcode() != INVOKESTATIC) {
      code.add(new InsnNode(constructs ? POP2 : POP));
    }
    Type result = constructs ? Type.getObjectType(call.owner) : Type.getReturnType(call.desc);
    if (!call.name.matches("print(ln|f)?")) {
      String shown = constructs ? "new " + call.owner.replaceFirst(".*[/$]", "") : call.name;
      code.add(new LdcInsnNode(shown + "()"));
      code.add(new MethodInsnNode(INVOKESTATIC, COUNTER, "leavesOut", "(Ljava/lang/String;)V"));
    }
    code.add(result.equals(Type.getType(String.class)) ? new LdcInsnNode("") : zero(result));
    return code;
  }

  private static InsnNode zero(Type type) {
    return new InsnNode(
        switch (type.getSort()) {
          case Type.VOID -> NOP;
          case Type.OBJECT, Type.ARRAY -> ACONST_NULL;
          case Type.LONG -> LCONST_0;
          case Type.FLOAT -> FCONST_0;
          case Type.DOUBLE -> DCONST_0;
          default -> ICONST_0;
        });
  }
}
