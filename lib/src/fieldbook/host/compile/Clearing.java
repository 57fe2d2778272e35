package fieldbook.host.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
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
  /** The sketch's methods, by class, name and type. */
  private final Map<String, MethodNode> methods = new HashMap<>();

  private final Map<String, Boolean> known = new HashMap<>();

  private Clearing() {}

  static boolean isSure(Build build) {
    Clearing clearing = new Clearing();
    List<String> starts = new ArrayList<>();
    for (byte[] bytes : build.classes().values()) {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      type.methods.forEach(
          method -> clearing.methods.put(type.name + "." + method.name + method.desc, method));
      if (type.superName.equals("processing/core/PApplet")) {
        starts.add(type.name + ".draw()V");
      }
    }
    return !starts.isEmpty() && starts.stream().allMatch(clearing::alwaysClears);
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
    String key = call.owner + "." + call.name + call.desc;
    if (methods.containsKey(key)) {
      return alwaysClears(key);
    }
    return (call.name.matches("background|backdrop|clear")
            && call.owner.matches("[^/]*|processing/core/PApplet|fieldbook/stage/Stage"))
        || (call.name.equals("show") && call.desc.contains("/Picture;"));
  }
}
