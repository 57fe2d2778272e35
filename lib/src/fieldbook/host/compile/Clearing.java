package fieldbook.host.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Tells whether every way through draw() paints over the whole canvas. */
final class Clearing {
  private static final String APPLET = "processing/core/PApplet";

  /** The sketch's methods, by class, name and type. */
  private final Map<String, MethodNode> methods = new HashMap<>();

  private final Map<String, Boolean> known = new HashMap<>();

  private final Map<String, String> parents = new HashMap<>();

  private Clearing() {}

  static boolean isSure(Build build) {
    Clearing clearing = new Clearing();
    for (byte[] bytes : build.classes().values()) {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      clearing.parents.put(type.name, type.superName);
      type.methods.forEach(
          method -> clearing.methods.put(type.name + "." + method.name + method.desc, method));
    }
    List<String> starts = clearing.versions(APPLET, "draw()V", Opcodes.INVOKEVIRTUAL);
    return !starts.isEmpty() && starts.stream().allMatch(clearing::alwaysClears);
  }

  private boolean descends(String type, String ancestor) {
    return type.equals(ancestor)
        || (parents.containsKey(type) && descends(parents.get(type), ancestor));
  }

  /** The sketch's methods that a call on this class may reach: inherited, its own, or overrides. */
  private List<String> versions(String owner, String method, int opcode) {
    boolean exact = opcode == Opcodes.INVOKESPECIAL;
    return parents.keySet().stream()
        .filter(type -> descends(owner, type) || (!exact && descends(type, owner)))
        .map(type -> type + "." + method)
        .filter(methods::containsKey)
        .toList();
  }

  private boolean alwaysClears(String key) {
    if (known.putIfAbsent(key, false) == null && methods.containsKey(key)) {
      known.put(key, !canReturnUncleared(methods.get(key)));
    }
    return known.getOrDefault(key, false);
  }

  private boolean canReturnUncleared(MethodNode method) {
    Set<AbstractInsnNode> seen = new HashSet<>();
    Deque<AbstractInsnNode> ways = new ArrayDeque<>();
    if (method.instructions.size() == 0) {
      return true;
    }
    ways.push(method.instructions.getFirst());
    while (!ways.isEmpty()) {
      AbstractInsnNode at = ways.pop();
      int opcode = at.getOpcode();
      if (!seen.add(at) || (at instanceof MethodInsnNode call && clears(call))) {
        continue;
      } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
        return true;
      } else if (at instanceof TableSwitchInsnNode choice) {
        ways.addAll(choice.labels);
        ways.push(choice.dflt);
      } else if (at instanceof LookupSwitchInsnNode choice) {
        ways.addAll(choice.labels);
        ways.push(choice.dflt);
      } else if (opcode != Opcodes.GOTO && opcode != Opcodes.ATHROW) {
        ways.push(at.getNext());
      }
      if (at instanceof JumpInsnNode jump) {
        ways.push(jump.label);
      }
    }
    return false;
  }

  private boolean clears(MethodInsnNode call) {
    List<String> own = versions(call.owner, call.name + call.desc, call.getOpcode());
    if (!own.isEmpty()) {
      return own.stream().allMatch(this::alwaysClears);
    }
    return (call.name.matches("background|backdrop|clear")
            && (descends(call.owner, APPLET) || call.owner.equals("fieldbook/stage/Stage")))
        || (call.name.equals("show") && call.desc.contains("/Picture;"));
  }
}
