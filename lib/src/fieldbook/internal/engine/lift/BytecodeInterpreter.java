package fieldbook.internal.engine.lift;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Goes through a method's instructions. At a jump that depends on the point it goes both ways. The
 * run that is farthest behind always moves next, so runs meet again where their ways do, and are
 * merged there. The work then grows with the number of branches, not of paths.
 */
final class BytecodeInterpreter implements org.objectweb.asm.Opcodes {
  /** Makes a call. Any receiver is the first argument. */
  interface Calls {
    @Nullable Object call(
        int opcode,
        Class<?> owner,
        String name,
        String descriptor,
        @Nullable Object[] arguments,
        ExecutionPath path);
  }

  private static final int MOST_INSTRUCTIONS = 1_000_000;

  /** A loop that leaves by a condition on the point adds one of these with each turn. */
  private static final int MOST_CONDITIONS = 300;

  private final Algebra algebra;
  private final NumberInstructions arithmetic;
  private final MoveInstructions operands;
  private final Calls calls;
  private int instructions;

  BytecodeInterpreter(
      Algebra algebra, NumberInstructions arithmetic, SymbolicHeap heap, Calls calls) {
    this.algebra = algebra;
    this.arithmetic = arithmetic;
    operands = new MoveInstructions(algebra, heap);
    this.calls = calls;
  }

  /** Returns the method's result, and leaves its heap with the caller. */
  @Nullable Object walk(MethodCode methodCode, @Nullable Object[] arguments, ExecutionPath caller) {
    if (!methodCode.method.tryCatchBlocks.isEmpty()) {
      Unreadable reason = new Unreadable("has a try block");
      int first =
          methodCode.method.instructions.indexOf(methodCode.method.tryCatchBlocks.get(0).start);
      throw methodCode.isUsers() ? atUsersCall(reason, methodCode, first + 1) : reason;
    }
    ExecutionPath path =
        new ExecutionPath(methodCode.method.maxLocals, methodCode.method.maxStack, caller.heap);
    int self = methodCode.isStatic() ? 0 : 1;
    for (int i = 0, local = 0; i < arguments.length; i++) {
      path.values[local] = arguments[i];
      local += i < self ? 1 : methodCode.parameters[i - self].getSize();
    }
    List<ExecutionPath> waiting = new ArrayList<>();
    int at = 0;
    try {
      for (;
          path.at < methodCode.code.length;
          path = waiting.isEmpty() ? path : next(path, waiting)) {
        at = path.at;
        path.turn = 2 * ++path.at;
        execute(methodCode, at, path, waiting);
      }
    } catch (Unreadable e) {
      throw e.placed || !methodCode.isUsers() ? e : atUsersCall(e, methodCode, at);
    }
    caller.heap = path.heap;
    return path.values[0];
  }

  /** What goes wrong inside a library is told as the call that the user wrote. */
  private static Unreadable atUsersCall(Unreadable reason, MethodCode methodCode, int at) {
    boolean inside =
        methodCode.code[at] instanceof MethodInsnNode
            && reason.getMessage().matches("calls \\w+\\(\\)|writes .*|makes a new .*");
    String name = methodCode.code[at] instanceof MethodInsnNode call ? call.name : "";
    String what =
        !inside || name.equals("<init>")
            ? reason.getMessage()
            : "calls "
                + name
                + "()"
                + (reason.getMessage().startsWith("writes")
                    ? ", which " + reason.getMessage()
                    : "");
    return new Unreadable(methodCode.place(at) + " " + what, true);
  }

  /** The run that is farthest behind, with all the others that are at its place merged into it. */
  private ExecutionPath next(ExecutionPath moved, List<ExecutionPath> waiting) {
    int turn = Integer.MAX_VALUE;
    for (ExecutionPath path : waiting) {
      turn = Math.min(turn, path.turn);
    }
    if (moved.turn < turn) {
      return moved;
    }
    waiting.add(moved);
    int due = turn;
    List<ExecutionPath> met =
        new ArrayList<>(waiting.stream().filter(path -> path.turn == due).toList());
    waiting.removeIf(path -> path.turn == due);
    while (met.size() > 1) {
      // Those that parted last merge first, so that each choice stays as it was written.
      int deepest =
          IntStream.range(0, met.size())
              .boxed()
              .max(Comparator.comparingInt(i -> met.get(i).guard.depth))
              .orElseThrow();
      ExecutionPath path = met.remove(deepest);
      met.stream()
          .max(Comparator.comparingInt(other -> other.guard.sharedWith(path.guard).depth))
          .orElseThrow()
          .merge(path, algebra);
    }
    return met.get(0);
  }

  /** A run that jumps back waits at the loop's end, for the others in the same turn of it. */
  private static void jump(MethodCode methodCode, int from, int target, ExecutionPath path) {
    path.at = target;
    path.turn = target <= from ? 2 * methodCode.loopEnd[target] + 1 : 2 * target;
  }

  private void execute(
      MethodCode methodCode, int at, ExecutionPath path, List<ExecutionPath> waiting) {
    AbstractInsnNode code = methodCode.code[at];
    int opcode = code.getOpcode();
    if (opcode <= NOP) {
      return;
    } else if (++instructions > MOST_INSTRUCTIONS) {
      throw new Unreadable("makes the formula too long");
    }
    if (code instanceof VarInsnNode local) {
      if (opcode < ISTORE) {
        path.push(path.values[local.var]);
      } else {
        path.values[local.var] = path.pop();
      }
    } else if (code instanceof IincInsnNode increase) {
      path.values[increase.var] =
          arithmetic.onInts(Op.ADD, path.values[increase.var], increase.incr);
    } else if (opcode >= IADD && opcode <= DCMPG) {
      path.push(arithmetic.run(opcode, path));
    } else if (code instanceof JumpInsnNode) {
      branch(methodCode, at, path, waiting);
    } else if (code instanceof MethodInsnNode call) {
      call(methodCode, at, call, path);
    } else if (code instanceof FieldInsnNode field) {
      operands.access(methodCode, at, field, path);
    } else if (opcode >= IRETURN && opcode <= RETURN) {
      path.values[0] = opcode == RETURN ? null : path.pop();
      path.top = 1;
      jump(methodCode, at, methodCode.code.length, path);
    } else if (opcode >= POP && opcode <= SWAP) {
      MoveInstructions.shuffle(opcode, path);
    } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
      choose(methodCode, at, path, waiting);
    } else {
      operands.runOther(methodCode, code, path);
    }
  }

  private void branch(
      MethodCode methodCode, int at, ExecutionPath path, List<ExecutionPath> waiting) {
    int opcode = methodCode.code[at].getOpcode();
    Object taken = true;
    if (opcode <= IF_ICMPLE) {
      taken = arithmetic.jumps(opcode, path);
    } else if (opcode != GOTO) {
      Object other = opcode >= IFNULL ? null : path.pop();
      taken =
          NumberInstructions.negated(
              algebra.compare(Op.EQUAL, isSame(path.pop(), other), 1),
              opcode == IF_ACMPNE || opcode == IFNONNULL);
    }
    take(
        taken,
        methodCode,
        at,
        (Integer) Objects.requireNonNull(methodCode.resolved[at]),
        path,
        waiting);
  }

  private @Nullable Object isSame(@Nullable Object a, @Nullable Object b) {
    if (a instanceof ConditionalObject either) {
      return algebra.select(either.condition, isSame(either.then, b), isSame(either.otherwise, b));
    } else if (b instanceof ConditionalObject) {
      return isSame(b, a);
    } else if (Term.Kind.of(a) != null && Term.Kind.of(b) != null) {
      throw new Unreadable("compares boxed numbers with ==");
    } else if (a != null && b != null && (a instanceof Closure || b instanceof Closure)) {
      throw new Unreadable("compares lambdas with ==");
    }
    return a == b ? 1 : 0;
  }

  /** Returns whether this run itself has jumped. */
  private boolean take(
      Object taken,
      MethodCode methodCode,
      int at,
      int target,
      ExecutionPath path,
      List<ExecutionPath> waiting) {
    if (taken instanceof Condition condition) {
      if (path.guard.depth > MOST_CONDITIONS) {
        throw new Unreadable("has a loop that depends on the point");
      }
      waiting.add(path.fork(condition));
      jump(methodCode, at, target, waiting.get(waiting.size() - 1));
    } else if (taken.equals(true)) {
      jump(methodCode, at, target, path);
    }
    return taken.equals(true);
  }

  private void choose(
      MethodCode methodCode, int at, ExecutionPath path, List<ExecutionPath> waiting) {
    Object key = path.pop();
    LookupSwitchInsnNode cases =
        methodCode.code[at] instanceof TableSwitchInsnNode table
            ? new LookupSwitchInsnNode(
                table.dflt,
                IntStream.rangeClosed(table.min, table.max).toArray(),
                table.labels.toArray(LabelNode[]::new))
            : (LookupSwitchInsnNode) methodCode.code[at];
    for (int n = 0; n < cases.keys.size(); n++) {
      int target = methodCode.method.instructions.indexOf(cases.labels.get(n));
      if (take(
          algebra.compare(Op.EQUAL, key, cases.keys.get(n)),
          methodCode,
          at,
          target,
          path,
          waiting)) {
        return;
      }
    }
    jump(methodCode, at, methodCode.method.instructions.indexOf(cases.dflt), path);
  }

  private void call(MethodCode methodCode, int at, MethodInsnNode call, ExecutionPath path) {
    Class<?> owner =
        methodCode.resolved[at] instanceof Class<?> known
            ? known
            : MemberLookup.type(call.owner, methodCode.owner);
    methodCode.resolved[at] = owner;
    int count = Type.getArgumentCount(call.desc) + (call.getOpcode() == INVOKESTATIC ? 0 : 1);
    Object result =
        calls.call(call.getOpcode(), owner, call.name, call.desc, path.pop(count), path);
    if (!call.desc.endsWith(")V")) {
      path.push(result);
    }
  }
}
