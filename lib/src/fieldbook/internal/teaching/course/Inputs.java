package fieldbook.internal.teaching.course;

import fieldbook.internal.engine.base.BadInput;
import fieldbook.internal.engine.base.Words;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import processing.core.PVector;

/** Chooses what a method is called with, and gives those numbers its parameters' types. */
final class Inputs {
  private static final int AT_LEAST = 300;

  /** Whole numbers with no more combinations than this are all tried. */
  private static final int EXHAUSTIVE = 4096;

  private Inputs() {}

  private static boolean isWhole(Class<?> type) {
    return type.isArray()
        ? isWhole(type.getComponentType())
        : !List.of(float.class, double.class, Float.class, Double.class, PVector.class)
            .contains(type);
  }

  /** The ranges' ends in every combination, their middles, round numbers, and then any. */
  static List<double[]> choose(Probe.Call call, long seed, Class<?>[] types) {
    List<MatchCheck.Argument> arguments = call.arguments();
    List<MatchCheck.Range> ranges = new ArrayList<>();
    BitSet whole = new BitSet();
    for (int i = 0; i < types.length; i++) {
      whole.set(ranges.size(), ranges.size() + arguments.get(i).ranges().size(), isWhole(types[i]));
      ranges.addAll(arguments.get(i).ranges());
    }
    int count = ranges.size();
    List<double[]> inputs = new ArrayList<>();
    double combinations =
        ranges.stream()
            .mapToDouble(range -> range.high() - range.low() + 1)
            .reduce(1, (a, b) -> a * b);
    for (int n = 0;
        whole.cardinality() == count && combinations <= EXHAUSTIVE && n < combinations;
        n++) {
      double[] input = new double[count];
      for (int i = 0, rest = n; i < count; i++) {
        int size = (int) (ranges.get(i).high() - ranges.get(i).low() + 1);
        input[i] = Math.rint(ranges.get(i).low()) + rest % size;
        rest /= size;
      }
      inputs.add(input);
    }
    SplittableRandom dice = new SplittableRandom(seed);
    int corners = 1 << Math.min(count, 8);
    for (int n = 0; n < corners + AT_LEAST; n++) {
      double[] input = new double[count];
      for (int i = 0; i < count; i++) {
        double share =
            n < corners
                ? n >> i % 8 & 1
                : n == corners
                    ? 0.5
                    : n < corners + AT_LEAST / 4
                        ? dice.nextInt(21) / 20.0
                        : dice.nextInt(10_001) / 1e4;
        MatchCheck.Range range = ranges.get(i);
        double value =
            share == 1 ? range.high() : range.low() + share * (range.high() - range.low());
        input[i] = whole.get(i) ? Math.rint(value) : value;
      }
      inputs.add(input);
    }
    return call.inputSet() == InputSet.HANDOUT && whole.cardinality() == count
        ? half(inputs)
        : inputs;
  }

  /**
   * Whole numbers may be so few that the inputs are all there are. A hand-out then has only some.
   */
  private static List<double[]> half(List<double[]> inputs) {
    Set<double[]> distinct = new TreeSet<>(Arrays::compare);
    distinct.addAll(inputs);
    List<double[]> some = new ArrayList<>(distinct);
    // The same half for every seed, or else the runs together would hold them all.
    Collections.shuffle(some, new Random(1));
    return some.stream().limit((some.size() + 1) / 2).sorted(Arrays::compare).toList();
  }

  /** An input as the arguments of a call. */
  static Object[] typed(double[] input, List<MatchCheck.Argument> arguments, Class<?>[] types) {
    Object[] typed = new Object[types.length];
    for (int i = 0, at = 0; i < types.length; i++) {
      double[] numbers = Arrays.copyOfRange(input, at, at + arguments.get(i).ranges().size());
      at += numbers.length;
      typed[i] =
          arguments.get(i).grouped() ? group(numbers, types[i]) : number(numbers[0], types[i]);
    }
    return typed;
  }

  private static Object group(double[] numbers, Class<?> type) {
    if (type == PVector.class && numbers.length <= 3) {
      double[] xyz = Arrays.copyOf(numbers, 3);
      return new PVector((float) xyz[0], (float) xyz[1], (float) xyz[2]);
    } else if (!type.isArray()) {
      throw new BadInput(
          "it takes a "
              + type.getSimpleName()
              + " where the check gives "
              + numbers.length
              + " numbers in brackets");
    }
    Object array = Array.newInstance(type.getComponentType(), numbers.length);
    IntStream.range(0, numbers.length)
        .forEach(i -> Array.set(array, i, number(numbers[i], type.getComponentType())));
    return array;
  }

  private static Object number(double value, Class<?> type) {
    return switch (type.getSimpleName().toLowerCase(Locale.ROOT)) {
      case "float" -> (Object) (float) value;
      case "double" -> value;
      case "int", "integer" -> (int) (long) value;
      case "long" -> (long) value;
      case "short" -> (short) value;
      case "byte" -> (byte) value;
      case "char" -> (char) value;
      case "boolean" -> value != 0;
      default ->
          throw new BadInput(
              "it takes a " + type.getSimpleName() + " where the check gives a number");
    };
  }

  /** The call, as a student would write it. */
  static String text(String method, double[] input, List<MatchCheck.Argument> arguments) {
    Iterator<String> numbers =
        Arrays.stream(input)
            .mapToObj(value -> Words.number(value, value == Math.rint(value) ? 15 : 7))
            .iterator();
    StringJoiner call = new StringJoiner(", ", method + "(", ")");
    for (MatchCheck.Argument argument : arguments) {
      String list =
          argument.ranges().stream().map(any -> numbers.next()).collect(Collectors.joining(", "));
      call.add(argument.grouped() ? "[" + list + "]" : list);
    }
    return call.toString();
  }
}
