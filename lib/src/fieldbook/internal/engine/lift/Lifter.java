package fieldbook.internal.engine.lift;

import fieldbook.internal.engine.lift.Term.Kind;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Turns a function of some floats into a {@link Tape}, by running its bytecode with those as
 * symbols. It changes nothing that the function can see, so the function itself can always serve in
 * its place. This class makes the calls, and {@link BytecodeInterpreter} goes through each method.
 */
public final class Lifter implements BytecodeInterpreter.Calls {
  private static final int DEEPEST = 200;

  private final Algebra algebra = new Algebra();
  private final NumberInstructions arithmetic = new NumberInstructions(algebra);
  private final SymbolicHeap heap = new SymbolicHeap(algebra);
  private final Builtins builtins = new Builtins(algebra, arithmetic, heap);
  private final BytecodeInterpreter interpreter =
      new BytecodeInterpreter(algebra, arithmetic, heap, this);
  private int depth;

  private Lifter() {}

  /**
   * Reads {@code float at(float, ...)} of an object, with the values that its fields have now.
   *
   * @throws Unreadable if the tape might not give just what the method does
   */
  public static Tape lift(Object function, int inputs) {
    Lifter lifter = new Lifter();
    @Nullable Object[] arguments = new Object[inputs + 1];
    Arrays.setAll(arguments, i -> i == 0 ? function : lifter.algebra.input(i - 1));
    try {
      Object result =
          lifter.virtual(
              "at",
              "(" + "F".repeat(inputs) + ")F",
              arguments,
              new ExecutionPath(0, 0, new Object[0]));
      Tape tape = Pruner.used(lifter.algebra.tape, lifter.algebra.step(result));
      if (!lifter.builtins.readsClock) {
        SpotCheck.compare(tape, function, inputs);
      }
      return tape;
    } catch (Unreadable e) {
      throw e.placed ? e : new Unreadable("it " + e.getMessage(), true);
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      // The function's own calls will meet the same, and then it is reported as any mistake is.
      throw new Unreadable("it may throw " + e.getClass().getSimpleName(), true);
    }
  }

  @Override
  public @Nullable Object call(
      int opcode,
      Class<?> owner,
      String name,
      String descriptor,
      @Nullable Object[] arguments,
      ExecutionPath path) {
    if (name.equals("<init>")) {
      return owner == Object.class || owner == Record.class
          ? null
          : enter(MethodCode.of(javasRefused(owner), name, descriptor), arguments, path);
    }
    Method named = MemberLookup.method(owner, name, descriptor);
    boolean fixed =
        opcode == Opcodes.INVOKESTATIC
            || opcode == Opcodes.INVOKESPECIAL
            || Modifier.isPrivate(named.getModifiers());
    return fixed
        ? invoke(named, descriptor, arguments, path)
        : virtual(name, descriptor, arguments, path);
  }

  private static Class<?> javasRefused(Class<?> owner) {
    if (MemberLookup.isJavas(owner)) {
      throw new Unreadable("makes a new " + owner.getSimpleName());
    }
    return owner;
  }

  private @Nullable Object virtual(
      String name, String descriptor, @Nullable Object[] arguments, ExecutionPath path) {
    Object self = arguments[0];
    if (self instanceof ConditionalObject either) {
      return both(either, name, descriptor, arguments, path);
    } else if (self instanceof Builtins.Walk walk) {
      return Builtins.step(walk, name, path);
    } else if (self == null) {
      throw new Unreadable("may use null");
    }
    Class<?> type =
        self instanceof SymbolicObject object
            ? object.type
            : self instanceof Closure closure
                ? closure.type()
                : self instanceof Term ? Number.class : self.getClass();
    Method method = MemberLookup.method(type, name, descriptor);
    if (self instanceof Closure closure && Modifier.isAbstract(method.getModifiers())) {
      return apply(closure, method, arguments, path);
    } else if (Closure.isLambda(method.getDeclaringClass())) {
      return apply(Closure.of(self), method, arguments, path);
    }
    return invoke(method, descriptor, arguments, path);
  }

  /** Makes a call on each of two objects, each in a heap of its own, and joins the results. */
  private @Nullable Object both(
      ConditionalObject either,
      String name,
      String descriptor,
      @Nullable Object[] arguments,
      ExecutionPath path) {
    ExecutionPath second = new ExecutionPath(0, 1, path.heap);
    ExecutionPath first = second.fork(either.condition);
    for (ExecutionPath way : List.of(first, second)) {
      @Nullable Object[] own = arguments.clone();
      own[0] = way == first ? either.then : either.otherwise;
      way.push(virtual(name, descriptor, own, way));
    }
    first.merge(second, algebra);
    path.heap = first.heap;
    return first.pop();
  }

  private @Nullable Object apply(
      Closure closure, Method face, @Nullable Object[] given, ExecutionPath path) {
    List<@Nullable Object> all = new ArrayList<>(closure.captured());
    all.addAll(Arrays.asList(given).subList(1, given.length));
    Type[] wanted = Type.getArgumentTypes(closure.target().getDesc());
    // A method reference may widen its arguments and its result.
    for (int i = 0, at = all.size() - wanted.length; i < wanted.length; i++, at++) {
      all.set(at, widened(all.get(at), wanted[i]));
    }
    // These are ints to the lifter, which would not know what to box them as.
    if (!face.getReturnType().isPrimitive() && closure.target().getDesc().matches(".*\\)[ZCBS]")) {
      throw new Unreadable("boxes the result of " + closure.target().getName() + "()");
    }
    Class<?> owner = MemberLookup.type(closure.target().getOwner(), closure.host());
    Object result =
        call(
            closure.opcode(),
            owner,
            closure.target().getName(),
            closure.target().getDesc(),
            all.toArray(),
            path);
    return widened(result, Type.getType(face.getReturnType()));
  }

  private @Nullable Object widened(@Nullable Object value, Type type) {
    return switch (type.getSort()) {
      case Type.FLOAT -> algebra.convert(value, Kind.FLOAT);
      case Type.DOUBLE -> algebra.convert(value, Kind.DOUBLE);
      case Type.LONG -> algebra.convert(value, Kind.LONG);
      default -> value;
    };
  }

  private @Nullable Object invoke(
      Method method, String descriptor, @Nullable Object[] arguments, ExecutionPath path) {
    if (!Builtins.covers(method)) {
      return enter(
          MethodCode.of(method.getDeclaringClass(), method.getName(), descriptor), arguments, path);
    }
    return Modifier.isStatic(method.getModifiers())
        ? builtins.call(method, null, arguments, path)
        : builtins.call(
            method, arguments[0], Arrays.copyOfRange(arguments, 1, arguments.length), path);
  }

  private @Nullable Object enter(
      MethodCode methodCode, @Nullable Object[] arguments, ExecutionPath caller) {
    if (++depth > DEEPEST) {
      throw new Unreadable("has a recursion that depends on the point, or is too deep");
    }
    Object result = interpreter.walk(methodCode, arguments, caller);
    depth--;
    return result;
  }
}
