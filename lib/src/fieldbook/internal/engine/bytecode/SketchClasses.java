package fieldbook.internal.engine.bytecode;

import java.util.stream.Stream;

/** A class loader that has all of a sketch's code. It is the context loader while that runs. */
public interface SketchClasses {
  /** Every class of the sketch's own, loaded but perhaps not initialised. */
  Stream<Class<?>> sketchClasses();

  SideEffects sideEffects();
}
