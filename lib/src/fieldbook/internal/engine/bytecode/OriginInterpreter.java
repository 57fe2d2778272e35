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

/** Tells ASM's analyser the {@link Origin} of each instruction's result. */
final class OriginInterpreter extends Interpreter<Origin> implements Opcodes {
  /** It knows which instructions give a long or a double. */
  private static final BasicInterpreter SIZES = new BasicInterpreter();

  private static final BasicValue ANY = BasicValue.REFERENCE_VALUE;

  private final List<Origin> arguments;
  private final Function<FieldInsnNode, Origin> fields;
  private final BiFunction<MethodInsnNode, List<Origin>, Origin> calls;
  private final boolean trustsArrays;
  private int nextArgument;

  /**
   * @param arguments the method's own, with its object first
   * @param fields where the object in a field came from
   * @param calls the same for the object that a call returns
   * @param trustsArrays whether a new array is taken to hold only new objects
   */
  OriginInterpreter(
      List<Origin> arguments,
      Function<FieldInsnNode, Origin> fields,
      BiFunction<MethodInsnNode, List<Origin>, Origin> calls,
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

  static Origin unknown(Type type) {
    return isObject(type) ? Origin.OTHER : type.getSize() == 2 ? Origin.WIDE_NUMBER : Origin.NUMBER;
  }

  private static @Nullable Origin sized(@Nullable BasicValue value) {
    return value == null ? null : unknown(value.getType());
  }

  @Override
  public @Nullable Origin newValue(@Nullable Type type) {
    return type == null ? Origin.OTHER : type.getSort() == Type.VOID ? null : unknown(type);
  }

  @Override
  public Origin newParameterValue(boolean isInstanceMethod, int local, Type type) {
    return arguments.get(nextArgument++);
  }

  @Override
  public @Nullable Origin newOperation(AbstractInsnNode code) throws AnalyzerException {
    return switch (code.getOpcode()) {
      case NEW, ACONST_NULL -> Origin.NEW;
      case LDC ->
          ((LdcInsnNode) code).cst instanceof String ? Origin.NEW : sized(SIZES.newOperation(code));
      case GETSTATIC -> read((FieldInsnNode) code);
      default -> sized(SIZES.newOperation(code));
    };
  }

  private Origin read(FieldInsnNode field) {
    Type type = Type.getType(field.desc);
    return isObject(type) ? fields.apply(field) : unknown(type);
  }

  @Override
  public Origin copyOperation(AbstractInsnNode code, Origin value) {
    return value.copied();
  }

  @Override
  public @Nullable Origin unaryOperation(AbstractInsnNode code, Origin value)
      throws AnalyzerException {
    return switch (code.getOpcode()) {
      case CHECKCAST -> value;
      case NEWARRAY, ANEWARRAY -> Origin.NEW_ARRAY;
      case GETFIELD -> read((FieldInsnNode) code);
      default -> sized(SIZES.unaryOperation(code, ANY));
    };
  }

  @Override
  public @Nullable Origin binaryOperation(AbstractInsnNode code, Origin first, Origin second)
      throws AnalyzerException {
    return code.getOpcode() == AALOAD && first.kind() == Origin.Kind.NEW_ARRAY && trustsArrays
        ? Origin.NEW
        : sized(SIZES.binaryOperation(code, ANY, ANY));
  }

  @Override
  public @Nullable Origin ternaryOperation(
      AbstractInsnNode code, Origin array, Origin index, Origin value) {
    return null;
  }

  @Override
  public @Nullable Origin naryOperation(AbstractInsnNode code, List<? extends Origin> values) {
    if (code instanceof MethodInsnNode call) {
      Type result = Type.getReturnType(call.desc);
      return isObject(result) ? calls.apply(call, List.copyOf(values)) : newValue(result);
    } else if (code instanceof InvokeDynamicInsnNode site) {
      return Lambda.isMadeBy(site)
          ? new Origin(Origin.Kind.LAMBDA, site)
          : newValue(Type.getReturnType(site.desc));
    }
    return Origin.NEW_ARRAY;
  }

  @Override
  public void returnOperation(AbstractInsnNode code, Origin value, Origin expected) {}

  @Override
  public Origin merge(Origin first, Origin second) {
    return first.or(second);
  }
}
