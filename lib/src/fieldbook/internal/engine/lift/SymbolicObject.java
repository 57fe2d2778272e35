package fieldbook.internal.engine.lift;

/**
 * An object or an array that the formula makes. Its parts lie in an {@link ExecutionPath}'s heap.
 */
final class SymbolicObject {
  final Class<?> type;
  final int first;
  final int length;

  SymbolicObject(Class<?> type, int first, int length) {
    this.type = type;
    this.first = first;
    this.length = length;
  }
}
