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
        ExecutionPath run);
  }

  private static final int MOST_INSTRUCTIONS = 1_000_000;

  /** A loop that leaves by a condition on the point adds one of these with each turn. */
  private static final int MOST_CONDITIONS = 300;

  private final Algebra algebra;
  private final Arithmetic arithmetic;
  private final Operands operands;
  private final Calls calls;
  private int instructions;

  BytecodeInterpreter(Algebra algebra, Arithmetic arithmetic, SymbolicHeap heap, Calls calls) {
    this.algebra = algebra;
    this.arithmetic = arithmetic;
    operands = new Operands(algebra, heap);
    this.calls = calls;
  }

  /** Returns the method's result, and leaves its heap with the caller. */
  @Nullable Object walk(MethodCode routine, @Nullable Object[] arguments, ExecutionPath caller) {
    if (!routine.method.tryCatchBlocks.isEmpty()) {
      Unreadable reason = new Unreadable("has a try block");
      int first = routine.method.instructions.indexOf(routine.method.tryCatchBlocks.get(0).start);
      throw routine.isUsers() ? atUsersCall(reason, routine, first + 1) : reason;
    }
    ExecutionPath run =
        new ExecutionPath(routine.method.maxLocals, routine.method.maxStack, caller.heap);
    int self = routine.isStatic() ? 0 : 1;
    for (int i = 0, local = 0; i < arguments.length; i++) {
      run.values[local] = arguments[i];
      local += i < self ? 1 : routine.parameters[i - self].getSize();
    }
    List<ExecutionPath> waiting = new ArrayList<>();
    int at = 0;
    try {
      for (; run.at < routine.code.length; run = waiting.isEmpty() ? run : next(run, waiting)) {
        at = run.at;
        run.turn = 2 * ++run.at;
        execute(routine, at, run, waiting);
      }
    } catch (Unreadable e) {
      throw e.placed || !routine.isUsers() ? e : atUsersCall(e, routine, at);
    }
    caller.heap = run.heap;
    return run.values[0];
  }

  /** What goes wrong inside a library is told as the call that the user wrote. */
  private static Unreadable atUsersCall(Unreadable reason, MethodCode routine, int at) {
    boolean inside =
        routine.code[at] instanceof MethodInsnNode
            && reason.getMessage().matches("calls \\w+\\(\\)|writes .*|makes a new .*");
    String name = routine.code[at] instanceof MethodInsnNode call ? call.name : "";
    String what =
        !inside || name.equals("<init>")
            ? reason.getMessage()
            : "calls "
                + name
                + "()"
                + (reason.getMessage().startsWith("writes")
                    ? ", which " + reason.getMessage()
                    : "");
    return new Unreadable(routine.place(at) + " " + what, true);
  }

  /** The run that is farthest behind, with all the others that are at its place merged into it. */
  private ExecutionPath next(ExecutionPath moved, List<ExecutionPath> waiting) {
    int turn = Integer.MAX_VALUE;
    for (ExecutionPath run : waiting) {
      turn = Math.min(turn, run.turn);
    }
    if (moved.turn < turn) {
      return moved;
    }
    waiting.add(moved);
    int due = turn;
    List<ExecutionPath> met =
        new ArrayList<>(waiting.stream().filter(run -> run.turn == due).toList());
    waiting.removeIf(run -> run.turn == due);
    while (met.size() > 1) {
      // Those that parted last merge first, so that each choice stays as it was written.
      int deepest =
          IntStream.range(0, met.size())
              .boxed()
              .max(Comparator.comparingInt(i -> met.get(i).guard.depth))
              .orElseThrow();
      ExecutionPath run = met.remove(deepest);
      met.stream()
          .max(Comparator.comparingInt(other -> other.guard.sharedWith(run.guard).depth))
          .orElseThrow()
          .merge(run, algebra);
    }
    return met.get(0);
  }

  /** A run that jumps back waits at the loop's end, for the others in the same turn of it. */
  private static void jump(MethodCode routine, int from, int target, ExecutionPath run) {
    run.at = target;
    run.turn = target <= from ? 2 * routine.loopEnd[target] + 1 : 2 * target;
  }

  private void execute(MethodCode routine, int at, ExecutionPath run, List<ExecutionPath> waiting) {
    AbstractInsnNode code = routine.code[at];
    int opcode = code.getOpcode();
    if (opcode <= NOP) {
      return;
    } else if (++instructions > MOST_INSTRUCTIONS) {
      throw new Unreadable("makes the formula too long");
    }
    if (code instanceof VarInsnNode local) {
      if (opcode < ISTORE) {
        run.push(run.values[local.var]);
      } else {
        run.values[local.var] = run.pop();
      }
    } else if (code instanceof IincInsnNode increase) {
      run.values[increase.var] = arithmetic.onInts(Op.ADD, run.values[increase.var], increase.incr);
    } else if (opcode >= IADD && opcode <= DCMPG) {
      run.push(arithmetic.run(opcode, run));
    } else if (code instanceof JumpInsnNode) {
      branch(routine, at, run, waiting);
    } else if (code instanceof MethodInsnNode call) {
      call(routine, at, call, run);
    } else if (code instanceof FieldInsnNode field) {
      operands.access(routine, at, field, run);
    } else if (opcode >= IRETURN && opcode <= RETURN) {
      run.values[0] = opcode == RETURN ? null : run.pop();
      run.top = 1;
      jump(routine, at, routine.code.length, run);
    } else if (opcode >= POP && opcode <= SWAP) {
      Operands.shuffle(opcode, run);
    } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
      choose(routine, at, run, waiting);
    } else {
      operands.runOther(routine, code, run);
    }
  }

  private void branch(MethodCode routine, int at, ExecutionPath run, List<ExecutionPath> waiting) {
    int opcode = routine.code[at].getOpcode();
    Object taken = true;
    if (opcode <= IF_ICMPLE) {
      taken = arithmetic.jumps(opcode, run);
    } else if (opcode != GOTO) {
      Object other = opcode >= IFNULL ? null : run.pop();
      taken =
          Arithmetic.negated(
              algebra.compare(Op.EQUAL, isSame(run.pop(), other), 1),
              opcode == IF_ACMPNE || opcode == IFNONNULL);
    }
    take(taken, routine, at, (Integer) Objects.requireNonNull(routine.resolved[at]), run, waiting);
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
      MethodCode routine,
      int at,
      int target,
      ExecutionPath run,
      List<ExecutionPath> waiting) {
    if (taken instanceof Condition condition) {
      if (run.guard.depth > MOST_CONDITIONS) {
        throw new Unreadable("has a loop that depends on the point");
      }
      waiting.add(run.fork(condition));
      jump(routine, at, target, waiting.get(waiting.size() - 1));
    } else if (taken.equals(true)) {
      jump(routine, at, target, run);
    }
    return taken.equals(true);
  }

  private void choose(MethodCode routine, int at, ExecutionPath run, List<ExecutionPath> waiting) {
    Object key = run.pop();
    LookupSwitchInsnNode cases =
        routine.code[at] instanceof TableSwitchInsnNode table
            ? new LookupSwitchInsnNode(
                table.dflt,
                IntStream.rangeClosed(table.min, table.max).toArray(),
                table.labels.toArray(LabelNode[]::new))
            : (LookupSwitchInsnNode) routine.code[at];
    for (int n = 0; n < cases.keys.size(); n++) {
      int target = routine.method.instructions.indexOf(cases.labels.get(n));
      if (take(
          algebra.compare(Op.EQUAL, key, cases.keys.get(n)), routine, at, target, run, waiting)) {
        return;
      }
    }
    jump(routine, at, routine.method.instructions.indexOf(cases.dflt), run);
  }

  private void call(MethodCode routine, int at, MethodInsnNode call, ExecutionPath run) {
    Class<?> owner =
        routine.resolved[at] instanceof Class<?> known
            ? known
            : Members.type(call.owner, routine.owner);
    routine.resolved[at] = owner;
    int count = Type.getArgumentCount(call.desc) + (call.getOpcode() == INVOKESTATIC ? 0 : 1);
    Object result = calls.call(call.getOpcode(), owner, call.name, call.desc, run.pop(count), run);
    if (!call.desc.endsWith(")V")) {
      run.push(result);
    }
  }
}
