package fieldbook.internal.engine.bytecode;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a piece of code can read and change, of the state that was there before it ran. */
final class Footprint {
  /** Stands for the type and the holder of the canvas and its style. */
  static final String SKETCH = "the sketch";

  /** The same for the fields of the sketch's class, and for static fields. */
  static final String FIELDS = "the fields";

  /**
   * A part of some object's state.
   *
   * @param name empty for every part
   * @param holder the sketch's field that holds the object; empty if that is not known
   */
  record Part(String type, String name, String holder) {}

  /** A reading of a part, and the names of that object's parts that had surely been set by then. */
  record Need(Part part, Set<String> covered) {
    Need after(Set<Part> set) {
      Stream<String> more =
          set.stream().filter(one -> one.holder().equals(part.holder())).map(Part::name);
      return new Need(part, Stream.concat(covered.stream(), more).collect(Collectors.toSet()));
    }
  }

  final Set<Need> needs = new HashSet<>();
  final Set<Part> maySet = new HashSet<>();

  /** The parts that it sets on every way through it. */
  final Set<Part> surelySet = new HashSet<>();

  /** What its calls and writes touch, leaving out the changes to objects that it has made. */
  final Set<SideEffectKind> touches = EnumSet.noneOf(SideEffectKind.class);

  /** The lambdas that it hands to a call that only runs them at once or in the clock's steps. */
  final Set<Lambda> handedOver = new HashSet<>();

  /** The other lambdas that it makes. Any code may call those, at any time. */
  final Set<Lambda> escaping = new HashSet<>();

  /** Whether it puts an older object into an array that it has made. */
  boolean mixesArrays;

  /** Null until it is seen to return something. */
  @Nullable ValueOrigin result;

  static Footprint unknown() {
    Footprint footprint = new Footprint();
    footprint.touches.add(SideEffectKind.UNKNOWN);
    footprint.result = ValueOrigin.OTHER;
    return footprint;
  }

  void need(Part part) {
    needs.add(new Need(part, Set.of()));
  }

  void set(Part part) {
    maySet.add(part);
    if (!part.holder().isEmpty()) {
      surelySet.add(part);
    }
  }

  void returns(ValueOrigin origin) {
    result = result == null ? origin : result.or(origin);
  }

  /** Takes in code that may run once these parts have been set. */
  void add(Footprint other, Set<Part> alreadySet) {
    other.needs.forEach(need -> needs.add(need.after(alreadySet)));
    maySet.addAll(other.maySet);
    touches.addAll(other.touches);
    handedOver.addAll(other.handedOver);
    escaping.addAll(other.escaping);
    mixesArrays |= other.mixesArrays;
  }

  void add(Footprint other) {
    add(other, Set.of());
  }
}
