package fieldbook.internal.engine.lift;

import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The instructions that only move values about: constants, fields, arrays, objects and the stack.
 */
final class MoveInstructions implements org.objectweb.asm.Opcodes {
  private static final List<Object> CONSTANTS =
      List.of(-1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0.0, 1.0);
  private static final List<Class<?>> ELEMENTS =
      List.of(
          boolean.class,
          char.class,
          float.class,
          double.class,
          byte.class,
          short.class,
          int.class,
          long.class);

  private final Algebra algebra;
  private final SymbolicHeap heap;

  MoveInstructions(Algebra algebra, SymbolicHeap heap) {
    this.algebra = algebra;
    this.heap = heap;
  }

  void access(MethodCode methodCode, int at, FieldInsnNode code, ExecutionPath path) {
    java.lang.reflect.Field field =
        methodCode.resolved[at] instanceof java.lang.reflect.Field known
            ? known
            : MemberLookup.field(MemberLookup.type(code.owner, methodCode.owner), code.name);
    methodCode.resolved[at] = field;
    switch (code.getOpcode()) {
      case GETSTATIC -> path.push(SymbolicHeap.read(field, null));
      case GETFIELD -> path.push(heap.get(path.pop(), field, path));
      case PUTFIELD -> {
        Object value = path.pop();
        heap.put(path.pop(), field, value, path);
      }
      default -> throw new Unreadable("writes to the field " + code.name);
    }
  }

  /** How many of the values under {@code top} make up so many of the JVM's words. */
  private static int span(ExecutionPath path, int top, int words) {
    Term.Kind kind = words == 2 ? Term.Kind.of(path.values[top - 1]) : null;
    return kind == Term.Kind.DOUBLE || kind == Term.Kind.LONG ? 1 : words;
  }

  static void shuffle(int opcode, ExecutionPath path) {
    if (opcode <= POP2) {
      path.top -= span(path, path.top, opcode - POP + 1);
    } else if (opcode == SWAP) {
      Collections.swap(Arrays.asList(path.values), path.top - 1, path.top - 2);
    } else {
      int copied = span(path, path.top, opcode < DUP2 ? 1 : 2);
      int under = path.top - copied - span(path, path.top - copied, (opcode - DUP) % 3);
      System.arraycopy(path.values, under, path.values, under + copied, path.top - under);
      System.arraycopy(path.values, path.top, path.values, under, copied);
      path.top += copied;
    }
  }

  void runOther(MethodCode methodCode, AbstractInsnNode code, ExecutionPath path) {
    int opcode = code.getOpcode();
    if (opcode <= DCONST_1) {
      path.push(opcode == ACONST_NULL ? null : CONSTANTS.get(opcode - ICONST_M1));
    } else if (code instanceof IntInsnNode number) {
      path.push(
          opcode == NEWARRAY
              ? heap.makeArray(ELEMENTS.get(number.operand - T_BOOLEAN), path.pop(), path)
              : (Object) number.operand);
    } else if (code instanceof LdcInsnNode constant
        && (constant.cst instanceof Number || constant.cst instanceof String)) {
      path.push(constant.cst instanceof String text ? text.intern() : constant.cst);
    } else if (opcode >= IALOAD && opcode <= SALOAD) {
      Object index = path.pop();
      path.push(heap.element(path.pop(), index, path));
    } else if (opcode >= IASTORE && opcode <= SASTORE) {
      @Nullable Object[] parts = path.pop(3);
      if (opcode == AASTORE && parts[0] != null) {
        checkElement(parts[0], parts[2]);
      }
      heap.putElement(parts[0], parts[1], parts[2], path);
    } else if (opcode == ARRAYLENGTH) {
      path.push(heap.length(path.pop()));
    } else if (code instanceof TypeInsnNode named) {
      path.push(typed(opcode, MemberLookup.type(named.desc, methodCode.owner), path));
    } else if (code instanceof InvokeDynamicInsnNode site) {
      Class<?> face =
          MemberLookup.type(Type.getReturnType(site.desc).getInternalName(), methodCode.owner);
      path.push(
          new Closure(
              face,
              methodCode.owner,
              Closure.target(site)
                  .orElseThrow(() -> new Unreadable("joins or compares text or records")),
              Arrays.asList(path.pop(Type.getArgumentCount(site.desc)))));
    } else {
      throw new Unreadable(opcode == ATHROW ? "may throw" : "does something that a formula cannot");
    }
  }

  private @Nullable Object typed(int opcode, Class<?> type, ExecutionPath path) {
    if (opcode == NEW) {
      return heap.make(type, path);
    } else if (opcode == ANEWARRAY) {
      return heap.makeArray(type, path.pop(), path);
    }
    Object value = path.pop();
    if (opcode == INSTANCEOF) {
      return isInstance(value, type);
    } else if (!fits(value, type)) {
      throw new Unreadable("may fail a cast");
    }
    return value;
  }

  /** An array may be of a narrower type than the variable that holds it. */
  private void checkElement(@Nullable Object array, @Nullable Object value) {
    if (array instanceof ConditionalObject either) {
      checkElement(either.then, value);
      checkElement(either.otherwise, value);
    } else if (array instanceof SymbolicObject object
        && !fits(value, object.type.getComponentType())) {
      throw new Unreadable("may put an object into an array of another type");
    }
  }

  /** Whether a value is null or of a type, on every way that it can have come. */
  private boolean fits(@Nullable Object value, Class<?> type) {
    return value instanceof ConditionalObject either
        ? fits(either.then, type) && fits(either.otherwise, type)
        : value == null || Objects.equals(isInstance(value, type), 1);
  }

  private @Nullable Object isInstance(@Nullable Object value, Class<?> type) {
    if (value instanceof ConditionalObject either) {
      return algebra.select(
          either.condition, isInstance(either.then, type), isInstance(either.otherwise, type));
    }
    // Of these two, only the interface that they are used by is known.
    boolean sketchy = value instanceof Closure || value instanceof Builtins.Walk;
    Class<?> own =
        value instanceof SymbolicObject object
            ? object.type
            : value instanceof Closure closure
                ? closure.type()
                : value instanceof Builtins.Walk ? Iterator.class : null;
    if (sketchy && own != null && !type.isAssignableFrom(own)) {
      throw new Unreadable("asks for the type of a lambda or an iterator");
    }
    return (own != null
            ? type.isAssignableFrom(own)
            : type.isInstance(value instanceof Term term ? term.kind().box(0) : value))
        ? 1
        : 0;
  }
}
