package fieldbook.internal.engine.lift;

import org.jspecify.annotations.Nullable;

/** One of two objects, by a condition that depends on the point. It is equal only to itself. */
final class ConditionalObject {
  final Condition condition;
  final @Nullable Object then;
  final @Nullable Object otherwise;

  ConditionalObject(Condition condition, @Nullable Object then, @Nullable Object otherwise) {
    this.condition = condition;
    this.then = then;
    this.otherwise = otherwise;
  }
}
