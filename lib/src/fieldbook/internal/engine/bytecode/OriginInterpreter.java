package fieldbook.internal.engine.bytecode;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Tells ASM's analyser the {@link ValueOrigin} of each instruction's result. */
final class OriginInterpreter extends Interpreter<ValueOrigin> implements Opcodes {
  /** It knows which instructions give a long or a double. */
  private static final BasicInterpreter SIZES = new BasicInterpreter();

  private static final BasicValue ANY = BasicValue.REFERENCE_VALUE;

  private final List<ValueOrigin> arguments;
  private final Function<FieldInsnNode, ValueOrigin> fields;
  private final BiFunction<MethodInsnNode, List<ValueOrigin>, ValueOrigin> calls;
  private final boolean trustsArrays;
  private int nextArgument;

  /**
   * @param arguments the method's own, with its object first
   * @param fields where the object in a field came from
   * @param calls the same for the object that a call returns
   * @param trustsArrays whether a new array is taken to hold only new objects
   */
  OriginInterpreter(
      List<ValueOrigin> arguments,
      Function<FieldInsnNode, ValueOrigin> fields,
      BiFunction<MethodInsnNode, List<ValueOrigin>, ValueOrigin> calls,
      boolean trustsArrays) {
    super(ASM9);
    this.arguments = arguments;
    this.fields = fields;
    this.calls = calls;
    this.trustsArrays = trustsArrays;
  }

  private static boolean isObject(Type type) {
    return type.getSort() >= Type.ARRAY;
  }

  static ValueOrigin unknown(Type type) {
    return isObject(type)
        ? ValueOrigin.OTHER
        : type.getSize() == 2 ? ValueOrigin.WIDE_NUMBER : ValueOrigin.NUMBER;
  }

  private static @Nullable ValueOrigin sized(@Nullable BasicValue value) {
    return value == null ? null : unknown(value.getType());
  }

  @Override
  public @Nullable ValueOrigin newValue(@Nullable Type type) {
    return type == null ? ValueOrigin.OTHER : type.getSort() == Type.VOID ? null : unknown(type);
  }

  @Override
  public ValueOrigin newParameterValue(boolean isInstanceMethod, int local, Type type) {
    return arguments.get(nextArgument++);
  }

  @Override
  public @Nullable ValueOrigin newOperation(AbstractInsnNode code) throws AnalyzerException {
    return switch (code.getOpcode()) {
      case NEW, ACONST_NULL -> ValueOrigin.NEW;
      case LDC ->
          ((LdcInsnNode) code).cst instanceof String
              ? ValueOrigin.NEW
              : sized(SIZES.newOperation(code));
      case GETSTATIC -> read((FieldInsnNode) code);
      default -> sized(SIZES.newOperation(code));
    };
  }

  private ValueOrigin read(FieldInsnNode field) {
    Type type = Type.getType(field.desc);
    return isObject(type) ? fields.apply(field) : unknown(type);
  }

  @Override
  public ValueOrigin copyOperation(AbstractInsnNode code, ValueOrigin value) {
    return value.copied();
  }

  @Override
  public @Nullable ValueOrigin unaryOperation(AbstractInsnNode code, ValueOrigin value)
      throws AnalyzerException {
    return switch (code.getOpcode()) {
      case CHECKCAST -> value;
      case NEWARRAY, ANEWARRAY -> ValueOrigin.NEW_ARRAY;
      case GETFIELD -> read((FieldInsnNode) code);
      default -> sized(SIZES.unaryOperation(code, ANY));
    };
  }

  @Override
  public @Nullable ValueOrigin binaryOperation(
      AbstractInsnNode code, ValueOrigin first, ValueOrigin second) throws AnalyzerException {
    return code.getOpcode() == AALOAD && first.kind() == ValueOrigin.Kind.NEW_ARRAY && trustsArrays
        ? ValueOrigin.NEW
        : sized(SIZES.binaryOperation(code, ANY, ANY));
  }

  @Override
  public @Nullable ValueOrigin ternaryOperation(
      AbstractInsnNode code, ValueOrigin array, ValueOrigin index, ValueOrigin value) {
    return null;
  }

  @Override
  public @Nullable ValueOrigin naryOperation(
      AbstractInsnNode code, List<? extends ValueOrigin> values) {
    if (code instanceof MethodInsnNode call) {
      Type result = Type.getReturnType(call.desc);
      return isObject(result) ? calls.apply(call, List.copyOf(values)) : newValue(result);
    } else if (code instanceof InvokeDynamicInsnNode site) {
      return Lambda.isMadeBy(site)
          ? new ValueOrigin(ValueOrigin.Kind.LAMBDA, site)
          : newValue(Type.getReturnType(site.desc));
    }
    return ValueOrigin.NEW_ARRAY;
  }

  @Override
  public void returnOperation(AbstractInsnNode code, ValueOrigin value, ValueOrigin expected) {}

  @Override
  public ValueOrigin merge(ValueOrigin first, ValueOrigin second) {
    return first.or(second);
  }
}
