package fieldbook.internal.engine.bytecode;

import java.util.Set;

/**
 * What the table says of one method or field.
 *
 * @param part the part of its object's state that it sets, adds to or refills; empty for none
 */
public record KnownCall(SideEffectKind touch, String part, Set<Note> notes) {
  public static final KnownCall UNKNOWN = of(SideEffectKind.UNKNOWN);

  /** More that the table can say of a method. It writes these with a plus sign, as in +new. */
  public enum Note {
    /** Its result is a new object, which nothing else holds. */
    NEW,
    /** Its result is the object that it was called on. */
    ITSELF,
    /** It runs the lambdas that it is given at once, or else only in the clock's steps. */
    RUNS,
    /** It does not look at any part of its arguments that a draw() could have set. */
    APART
  }

  static KnownCall of(SideEffectKind touch) {
    return new KnownCall(touch, "", Set.of());
  }

  boolean has(Note note) {
    return notes.contains(note);
  }
}
